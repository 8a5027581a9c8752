"""The relics and kits that a player has unlocked. It follows from what their runs earned."""

from collections import Counter
from math import inf
from typing import NamedTuple

from game.modes.run.rulebook import Kit, Outfit, Relic, Rulebook
from game.modes.run.top_ten import RunFacts
from game.storage.formats import Kind
from game.storage.records import Records


class RelicCollection(NamedTuple):
    book: Rulebook
    earned: Counter[str]
    """The points that each family has earned, over all runs."""
    furthest: int
    """The most boxes that were passed in one run."""

    @staticmethod
    def of(records: Records, book: Rulebook, before: float = inf) -> "RelicCollection":
        """As it is now, or as it was before the run in a row."""
        stored = records.facts_by_row(Kind.RUN, RunFacts)
        runs = [facts for row, facts in stored.items() if row < before]
        earned = sum((Counter(each.earned) for each in runs), Counter[str]())
        return RelicCollection(book, earned, max((each.boxes_passed for each in runs), default=0))

    def progress(self, thing: Relic | Kit) -> int:
        """How much there is so far of what unlocks it."""
        if isinstance(thing, Kit):
            return self.furthest
        return self.earned[thing.family.value] if thing.family else 0

    def has(self, thing: Relic | Kit) -> bool:
        return self.progress(thing) >= thing.unlocked_by

    @property
    def things(self) -> tuple[Relic | Kit, ...]:
        return *self.book.relics, *self.book.kits

    @property
    def unlocked(self) -> tuple[Relic | Kit, ...]:
        return tuple(filter(self.has, self.things))

    def outfit(self, kit: Kit | None = None) -> Outfit:
        return Outfit(kit, tuple(relic for relic in self.book.relics if not self.has(relic)))


def unlocked_by(records: Records, book: Rulebook, row: int) -> tuple[Relic | Kit, ...]:
    """What the run in a row has added to the collection."""
    before, after = (RelicCollection.of(records, book, each) for each in (row, row + 1))
    return tuple(thing for thing in after.unlocked if not before.has(thing))
