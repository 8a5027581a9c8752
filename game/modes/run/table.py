"""The table of the best runs."""

from typing import NamedTuple

from game.modes.kinds import Kind
from game.storage.records import Entry, Records

PLACES = 10


class Placing(NamedTuple):
    """A line of the table of runs."""

    entry: Entry
    name: str
    box: int

    @staticmethod
    def of(entry: Entry) -> "Placing":
        match entry.details:
            case {"name": str(name), "box": int(box)}:
                return Placing(entry, name, box)
        return Placing(entry, "", 0)

    @property
    def points(self) -> int:
        return self.entry.score or 0


def table_of(records: Records) -> tuple[Placing, ...]:
    return tuple(map(Placing.of, records.highest(Kind.RUN, PLACES)))
