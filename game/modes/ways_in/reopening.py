"""The wait while a long record is replayed, a few moves in each timestep."""

import gc
from collections.abc import Callable

from game.engine.moves import IllegalMove, Move, Refusal
from game.modes.mode import Event, Mode, Next, View
from game.storage.saves import Save, StillReplaying

_MOVES_A_TICK = 120  # about half of a timestep, which leaves the rest for input and drawing


class ReopeningView(View, frozen=True):
    share_done: float = 0
    has_failed: bool = False


class Reopening(Mode):
    """The mode that replays a record, and then hands over to the one that plays it."""

    def __init__(self, save: Save, restore: Callable[[Save], Mode]) -> None:
        self._save, self._restore, self._view = save, restore, ReopeningView()
        save.moves_at_a_time = _MOVES_A_TICK

    @property
    def view(self) -> ReopeningView:
        return self._view

    def play(self, move: Move) -> list[Event]:
        raise IllegalMove(Refusal.NOT_HERE)

    def tick(self, seconds: float) -> list[Event]:
        if not self._view.share_done:
            gc.unfreeze()  # what is frozen is never freed, so each replay thaws the last one's
            gc.collect()
        gc.freeze()  # a long history is no garbage, and looking through it takes many frames
        try:
            mode = self._save.restored(self._restore)
        except StillReplaying as paused:
            self._view = ReopeningView(paused.share_done)
            return []
        self._view = ReopeningView(1, has_failed=mode is None)
        return [Next(mode)] if mode else []
