"""What the records say of runs: the tables of the best, and what is open to play."""

from datetime import date
from typing import NamedTuple

from game.engine.codes.runs import HARDEST_STEP
from game.modes.kinds import Kind
from game.modes.run.rulebooks import daily_seed
from game.storage.records import Entry, Records

PLACES = 10


class Placing(NamedTuple):
    """A line of the table of runs."""

    entry: Entry
    name: str
    box: int
    step: int = 0

    @staticmethod
    def of(entry: Entry) -> "Placing":
        match entry.details:
            case {"name": str(name), "box": int(box)}:
                step = entry.details.get("step")
                return Placing(entry, name, box, step if isinstance(step, int) else 0)
        return Placing(entry, "", 0)

    @property
    def points(self) -> int:
        return self.entry.score or 0


def table_of(records: Records, kind: Kind = Kind.ROAD) -> tuple[Placing, ...]:
    return tuple(map(Placing.of, records.highest(kind, PLACES)))


def unfinished_run(records: Records) -> Entry | None:
    return records.latest_unfinished(Kind.ROAD, Kind.RUN)


def hardest_open_step(records: Records) -> int:
    """A win opens the next step."""
    won = (Placing.of(each) for each in records.played(Kind.ROAD) if each.details.get("won"))
    return min(HARDEST_STEP, max((each.step + 1 for each in won), default=0))


def stored_code(kind: Kind, seed: int) -> str:
    """What a run is stored under, so that a second run on the same boxes is noticed."""
    return f"{kind} {seed}"


def todays_attempt(records: Records, day: date) -> Entry | None:
    return next(iter(records.with_code(stored_code(Kind.ROAD, daily_seed(day)))), None)
