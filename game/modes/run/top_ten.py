"""What the records say of runs: the best of them, and what is open to play."""

from datetime import date
from typing import NamedTuple

from game.engine.codes.runs import HARDEST_TIER
from game.modes.run.rulebook import Rulebook, daily_seed, rulebook_on
from game.storage.formats import Kind, Stored
from game.storage.records import Entry, Records

PLACES = 10


class RunFacts(Stored, frozen=True, tag="run"):
    """What lists show of a run, besides its points."""

    box: int
    name: str = ""
    tier: int = 0
    is_won: bool = False


class Placing(NamedTuple):
    """A run, as a line of a list."""

    entry: Entry
    facts: RunFacts

    @staticmethod
    def of(entry: Entry) -> "Placing":
        return Placing(entry, entry.facts(RunFacts) or RunFacts(0))

    @property
    def points(self) -> int:
        return self.entry.score or 0


def top_ten(records: Records) -> tuple[Placing, ...]:
    return tuple(map(Placing.of, records.highest(Kind.RUN, PLACES)))


def past_runs(records: Records) -> list[Placing]:
    """The runs of which only the results are left, best first."""
    placings = map(Placing.of, records.played(Kind.PAST_RUN))
    return sorted(placings, key=lambda placing: -placing.points)


def hardest_open_tier(records: Records) -> int:
    """A win opens the next tier."""
    runs = (Placing.of(entry).facts for entry in records.played(Kind.RUN))
    return min(HARDEST_TIER, max((each.tier + 1 for each in runs if each.is_won), default=0))


def road_code(book: Rulebook, seed: int) -> str:
    """What a run is stored under, so that a second run on the same boxes is noticed."""
    return f"{book.name} {seed}"


def daily_attempt(records: Records, day: date) -> Entry | None:
    return next(iter(records.with_code(road_code(rulebook_on(day), daily_seed(day)))), None)
