"""Photo mode's one panel."""

from functools import lru_cache

from tidegrid.app.hud.overlays import OPEN_MENU
from tidegrid.app.photo.actions import HOUR_BAR
from tidegrid.core.arrays import Size
from tidegrid.input.bindings import BindingLabels
from tidegrid.ui import CENTRE, END, Box, Button, LayoutArea, Meter, Panel, Text, Widget
from tidegrid.ui.parts import push_button, row, slot, time_of_day
from tidegrid.ui.style import GOLD, MUTED, PANEL, PRIMARY, SMALL

WIDTH, PADDING, GAP = 308, 8, 4
TOUCH_HINT = "Drag to turn • Two fingers move and zoom • Three raise • A tap brings this back"


@lru_cache(maxsize=4)
def photo_panel(
    area: LayoutArea, size: Size, climate: tuple[float, str] | None, legend: BindingLabels | None
) -> Panel:
    """`climate` is the hour and the weather, if the game has them. With no legend, it is touch."""
    rows: list[Widget] = []
    if climate:
        hour, weather = climate
        bar = Button("Hour", HOUR_BAR, Meter(hour / 24, 178, GOLD, height=6), reach=(8, 16))
        button = push_button("Weather", "weather", 66, text=weather.capitalize())
        rows.append(row(slot(time_of_day(hour), 44, 0), bar, button, gap=10))
    sizer = push_button("Size", "size", 96, text="{}×{}".format(*size))
    rows.append(row(push_button("Take photo", "take", WIDTH - 100, PRIMARY), sizer, gap=GAP))
    others = ("Reset", "reset"), ("Hide", "hide"), ("Menu", OPEN_MENU), ("Leave", "leave")
    rows.append(row(*(push_button(*each, (WIDTH - 3 * GAP) / 4) for each in others), gap=GAP))
    hint = _hint(legend, climate is not None) if legend else TOUCH_HINT
    rows.append(Text(hint, SMALL, MUTED, align=CENTRE, break_after="•"))
    box = Box(tuple(rows), gap=GAP, align=CENTRE, padding=(PADDING, PADDING), skin=PANEL)
    across = END if area.width > area.height else CENTRE
    return Panel("photo", (across, END), box, max_width=WIDTH + 2 * PADDING + 2)


def _hint(legend: BindingLabels, has_climate: bool) -> str:
    def names(*actions: str) -> str:
        """The directions of one stick, or of the D-pad, are named once."""
        each = [legend.name(action) for action in actions]
        controls = {name.rpartition(" ")[0] for name in each}
        if len(each) > 1 and len(controls) == 1 and "" not in controls:
            return controls.pop()
        if len(each) == len("".join(each)) > 2:
            return "".join(each)
        # Between signs, a slash would read as one more key.
        return ("/" if all(name[-1:].isalnum() for name in each) else " and ").join(each)

    is_pad = legend.device == "gamepad"
    parts = [
        f"{names('turn_left', 'turn_right')} turns" if is_pad else "Drag turns",
        f"{names('pan_ahead', 'pan_left', 'pan_back', 'pan_right')} moves",
        f"{names('zoom_in', 'zoom_out')} zooms" if is_pad else "Wheel zooms",
        f"{names('rise', 'sink')} height",
        f"{names('reset')} resets",
        *([f"{names('earlier', 'later')} hour"] if has_climate else []),
        *([f"{names('weather')} weather"] if has_climate else []),
        f"{names('size')} size",
        f"{names('take')} takes it",
        f"{names('hide')} hides this",
        f"{names('leave')} leaves" if is_pad else "Esc leaves",
    ]
    return " • ".join(parts)
