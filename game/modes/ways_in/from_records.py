"""Opening what was stored. A way to play that is saved needs one line here."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.modes.match.far_match import FarMatch
from game.modes.match.mode import MatchMode
from game.modes.mode import Mode, Services
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.drills import Drill
from game.modes.puzzles.endless import Endless
from game.modes.puzzles.mode import PuzzleMode
from game.modes.puzzles.training import Training
from game.modes.run.mode import RunMode
from game.modes.run.rulebook import daily_seed, rulebook_on
from game.modes.run.top_ten import daily_attempt
from game.modes.solo.daily import Daily
from game.modes.solo.mode import Solo
from game.modes.ways_in.reopening import Reopening
from game.storage.formats import Kind
from game.storage.saves import Save, restored

KINDS: dict[str, Callable[[Services, Save], Mode]] = {
    Kind.SOLO: Solo,
    Kind.DAILY: Daily,
    Kind.MATCH: MatchMode,
    Kind.FAR_MATCH: FarMatch,
    Kind.PART: Solo,
    Kind.PUZZLE: PuzzleMode,
    Kind.CAMPAIGN: Campaign,
    Kind.ENDLESS: Endless,
    Kind.TRAINING: Training,
    Kind.DRILL: Drill,
    Kind.RUN: RunMode,
}
_LONG = 1000  # moves, which take some tens of milliseconds to replay


def open_row(services: Services, row: int) -> Mode | None:
    """The way to play that a row holds, or None if it is gone or does not replay.

    A row that does not replay is left as it is.
    """
    return restored(services.database, row, partial(_mode_of, services))


def reopen(services: Services, row: int) -> Mode | None:
    """Like `open_row`, but a long record is left to replay while the window goes on answering."""
    save, restore = Save.open(services.database, row), partial(_mode_of, services)
    if save is None:
        return None
    return Reopening(save, restore) if save.move_count > _LONG else save.restored(restore)


def _mode_of(services: Services, save: Save) -> Mode:
    if save.kind not in KINDS:
        raise ValueError(f"a record of the kind {save.kind!r} cannot be played")
    return KINDS[save.kind](services, save)


def latest_unfinished(services: Services) -> Mode | None:
    modes = (reopen(services, entry.row) for entry in services.records.unfinished())
    return next(filter(None, modes), None)


def daily(services: Services, day: date) -> Mode:
    """A day's daily: the first attempt, finished or not, or else a new one."""
    attempt = services.records.first_attempts().get(day)
    return (attempt and reopen(services, attempt.row)) or Daily.deal_for(services, day)


def daily_run(services: Services) -> Mode:
    """Today's run: the first attempt, finished or not, or else a new one."""
    today = services.today()
    entry = daily_attempt(services.records, today)
    if mode := entry and reopen(services, entry.row):
        return mode
    return RunMode.begin(services, daily_seed(today), book=rulebook_on(today))
