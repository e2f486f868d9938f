"""Keeps stray input from making a destructive choice, in a menu or on the HUD."""

from tidegrid.ui.hud import Prompt

DELAY_SECONDS = 0.6  # longer than a double click
SUDDEN_DELAY_SECONDS = 0.9  # a player who is busy takes longer to notice a new screen
REFUSED = "refused"  # the topic of the notice that explains a refusal
MOVE_POINTS = 8  # more than a hand drifts between two clicks


class InputGuard:
    """A filter that refuses accidental presses on a prompt.

    A prompt is a panel that has a destructive button, or that appeared unasked.

    A new prompt starts a delay, and so does each press that is refused, so that hammering never
    gets through. The mouse must also have moved before it can press a destructive button.
    """

    def __init__(self) -> None:
        self.prompt = Prompt()
        self.serial = 0  # rises with each new prompt
        self._seconds_left = 0.0
        self._pointer: complex | None = None  # points
        self._anchor: complex | None = None  # where it was when the prompt appeared
        self.pointer_has_moved = False

    @property
    def waiting(self) -> bool:
        return self._seconds_left > 0 and bool(self.prompt.buttons)

    def watch(self, prompt: Prompt) -> bool:
        """Takes the prompt now on screen. Returns whether it is a new one."""
        if new := prompt != self.prompt:
            self.prompt = prompt
            self.restart()
        return new

    def restart(self) -> None:
        self.serial += 1
        self._start_delay()
        self._anchor, self.pointer_has_moved = self._pointer, False

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def track(self, pointer: complex, is_motion: bool) -> None:
        """Records the pointer's position, and whether it has moved since the prompt appeared.

        A window that opens under a resting mouse gets a false motion event, which must not count.
        """
        self._pointer = pointer
        if self._anchor is None:
            self._anchor, self.pointer_has_moved = pointer, is_motion and not self.waiting
        self.pointer_has_moved |= abs(pointer - self._anchor) > MOVE_POINTS

    def admits_key(self) -> bool:
        return self._decide(not self.waiting)

    def admits_pointer(self, action: str, is_mouse: bool) -> bool:
        if action not in self.prompt.buttons:
            return True
        if action in self.prompt.destructive:
            return self._decide(not self.waiting and (self.pointer_has_moved or not is_mouse))
        aimed = self.pointer_has_moved and not self.prompt.unprompted
        return self._decide(not self.waiting or aimed)

    def _start_delay(self) -> None:
        self._seconds_left = SUDDEN_DELAY_SECONDS if self.prompt.unprompted else DELAY_SECONDS

    def _decide(self, admitted: bool) -> bool:
        """Returns `admitted`. A refusal during the delay restarts the delay."""
        if self.waiting and not admitted:
            self._start_delay()
        return admitted
