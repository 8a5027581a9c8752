"""A scene's animation clock. Every picture is a function of it, so skipping is only a jump."""

from bisect import insort
from collections.abc import Callable
from math import inf, pi, sin

LONG_AGO = -inf


class Timeline:
    """An animation clock, and the sounds cued on it. It stands still while nothing is due."""

    def __init__(
        self,
        rate: Callable[[], float],
        play_sound: Callable[[str, float], None],
        is_calm: bool = False,
    ) -> None:
        """Make a clock that runs at `rate` times real time. At 0, all ends as it begins."""
        self._rate = rate
        self._play_sound = play_sound
        self._cues: list[tuple[float, str, float]] = []
        self.is_calm = is_calm
        """Whether what is only for show stands still: sparks, shaking, bouncing and confetti."""
        self._until = 0.0
        self.now = 0.0
        self.shown = 0.0
        """The time that a frame shows: `now`, plus the part of a step that has passed since."""

    @property
    def is_running(self) -> bool:
        return self.now < self._until or bool(self._cues)

    @property
    def is_instant(self) -> bool:
        return not self._rate()

    def run_until(self, time: float) -> None:
        self._until = max(self._until, time)

    def cue(self, sound: str, time: float, pan: float = 0) -> None:
        """Play a sound at a time. `pan` runs from -1 on the left to 1 on the right."""
        insort(self._cues, (time, sound, pan))
        self.run_until(time)

    def advance(self, seconds: float) -> None:
        self.now = self._ahead(seconds)
        while self._cues and self._cues[0][0] <= self.now:
            self._play_sound(*self._cues.pop(0)[1:])

    def interpolate(self, seconds: float) -> None:
        if self.is_instant:
            self.skip()
        self.shown = self._ahead(seconds)

    def skip(self) -> None:
        """Jump to the end. Only the last sound is played, since it tells the outcome."""
        self._cues = self._cues[-1:]
        self.now = self._until
        self.advance(0)

    def progress(self, start: float, duration: float) -> float:
        """How far an animation has got: 0 until `start`, and 1 once `duration` has passed."""
        if self.shown >= start + duration:
            return 1
        return max(0, (self.shown - start) / duration)

    def _ahead(self, seconds: float) -> float:
        return min(self._until, self.now + seconds * self._rate())


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def drop_height(progress: float) -> float:
    """The height of a piece that falls from 1, and then makes one small bounce."""
    if progress < 0.45:
        return 1 - (progress / 0.45) ** 2
    return 0.22 * sin(pi * (progress - 0.45) / 0.55)
