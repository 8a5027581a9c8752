"""What the records say of runs: the best of them, and what is open to play."""

from collections import Counter
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from msgspec import field

from game.engine.codes.runs import HARDEST_TIER
from game.modes.run.rulebook import Relic, Rulebook, daily_seed, rulebook_on
from game.storage.formats import Kind, Stored
from game.storage.records import Entry, Records

if TYPE_CHECKING:  # the menu's first frame needs this file, and not a run's rules
    from game.modes.run.run import Run

PLACES = 10


class RunFacts(Stored, frozen=True, tag="run"):
    """What lists show of a run, besides its points."""

    box: int
    name: str = ""
    tier: int = 0
    is_won: bool = False
    rulebook: str = "road"
    boxes_passed: int = 0
    earned: dict[str, int] = field(default_factory=dict)
    """The points that each family's relics earned, by its name in a rulebook."""

    @staticmethod
    def of(run: "Run") -> "RunFacts":
        earned, book = Counter[str](), run.book
        for payment in (payment for box in run.boxes for payment in box.payments):
            if isinstance(payment.cause, Relic) and payment.cause.family:
                earned[payment.cause.family.value] += payment.points
        reached = len(run.boxes), run.name, book.tier, run.is_won
        return RunFacts(*reached, book.name, run.boxes_passed, dict(earned))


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


def top_ten(records: Records, rulebook: str) -> tuple[Placing, ...]:
    """The best runs by one rulebook, since another's points do not compare."""
    ranked = map(Placing.of, records.highest(Kind.RUN))
    return tuple(each for each in ranked if each.facts.rulebook == rulebook)[:PLACES]


def best_runs(records: Records) -> list[Placing]:
    """Each rulebook's top ten, the latest played first, and then the runs whose rules are gone."""
    books = (facts.rulebook for facts in records.facts_by_row(Kind.RUN, RunFacts).values())
    tops = [each for book in dict.fromkeys(books) for each in top_ten(records, book)]
    return tops + past_runs(records)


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
