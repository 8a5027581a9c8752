"""The streak of dailies."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.engine.game import Outcome
from game.modes.puzzles.missed_patterns import Missed
from game.storage.records import Entry


class GameFacts(Missed, frozen=True, tag="game"):
    """What lists need to know of a game, besides its result."""

    is_late: bool = False
    """Whether it is a daily that was played after its day."""


class Week(NamedTuple):
    """The seven days that end with a daily's own, and the streak."""

    kept: Mapping[date, bool]
    """Whether each day, earliest first, keeps the streak."""
    streak: int

    @staticmethod
    def ending(last: date, attempts: Mapping[date, Entry], today: date) -> "Week":
        days = (last - timedelta(days=ago) for ago in reversed(range(7)))
        return Week(
            {day: keeps_the_streak(attempts.get(day)) for day in days}, streak(attempts, today)
        )


def streak(attempts: Mapping[date, Entry], today: date) -> int:
    """Days in a row solved on the day, at first sight. An unfinished today breaks nothing."""

    is_open = today not in attempts or attempts[today].outcome is Outcome.PLAYING
    last, days = today - timedelta(days=is_open), 0
    while keeps_the_streak(attempts.get(last - timedelta(days=days))):
        days += 1
    return days


def keeps_the_streak(attempt: Entry | None) -> bool:
    if attempt is None or attempt.outcome is not Outcome.SOLVED:
        return False
    return not (attempt.was_seen or was_late(attempt))


def was_late(attempt: Entry) -> bool:
    return (attempt.facts(GameFacts) or GameFacts()).is_late
