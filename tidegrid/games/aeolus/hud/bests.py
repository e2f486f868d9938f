"""The wording of personal bests."""

from tidegrid.games.aeolus.files.medals import Result
from tidegrid.games.aeolus.sim.trial import Measure
from tidegrid.ui import Text, minutes, style

FORMATS: dict[Measure, str] = {"lead": "{:+.0f}", "health": "{:.0f}%"}


def best_text(measure: Measure, figure: float) -> str:
    return (
        minutes(figure) if measure == "seconds" else FORMATS.get(measure, "{:.0f}").format(figure)
    )


def best_line(result: Result | None, temper: str | None = None) -> Text | None:
    """How a win compares. `temper` is the one that he opened a match in."""
    if not result:
        return None
    best = best_text(result.measure, result.best)
    against = f" from {temper.upper()}" if temper else ""
    if result.best == result.before:
        return Text(f"Your best{against}: {best}", style.BODY, style.MUTED)
    was = "" if result.before is None else f" (it was {best_text(result.measure, result.before)})"
    return Text(f"A new best{against}: {best}{was}", style.BODY, style.GOLD, "Semibold")
