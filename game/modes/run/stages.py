"""A stage: one box of a run as it is offered, before it is dealt."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.engine.atom_counts import between, most
from game.engine.chance import shuffled
from game.engine.molecule import Molecule
from game.engine.setup import Lid, Origin, Setup, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.square import Grid
from game.modes.run.parts import Gives, Part
from game.modes.run.rulebook import Relic, Rulebook, Tool, Twist

_SQUARES_FOR_THE_FULL_HEXAGON = 50


class Stage(Struct, frozen=True, dict=True):
    key: str
    """What deals its molecule, and places its twists."""
    variant: Variant
    refill: int
    """The energy that solving it gives back."""
    twists: tuple[Twist, ...] = ()
    reward: Relic | Tool | None = None
    """What else solving it wins."""

    @cached_property
    def jammed(self) -> frozenset[int]:
        ports = shuffled(self.variant.grid.ports, Random(f"{self.key} jam"))
        return frozenset(ports[: sum(self._sizes_of(Gives.JAMMED_PORTS))])

    @property
    def ration(self) -> int | None:
        """The most rays that can be fired, if there is a limit."""
        return min(self._sizes_of(Gives.RATION), default=None)

    def hiding(self, molecule: Molecule) -> Setup:
        setup = replace(self.variant.hiding(molecule, Origin.RUN), jammed=self.jammed)
        grid, ports = setup.grid, shuffled(setup.grid.ports, Random(f"{self.key} give"))
        for count in self._sizes_of(Gives.OLD_PEGS):
            distinct = dict.fromkeys(min(molecule.fire(port).ports) for port in ports)
            setup = replace(setup, given_ports=tuple(distinct)[:count])
        if self._sizes_of(Gives.STRIP_OF_GLASS):
            longest = max(ports, key=lambda port: len(grid.line(port)))
            setup = replace(setup, given_squares=tuple(grid.line(longest)))
        return setup

    def _sizes_of(self, gives: Gives) -> list[int]:
        return [part.size(self.variant) for part in _parts_of(self.twists) if part.gives is gives]


def stages_for(book: Rulebook, seed: int, number: int) -> tuple[Stage, ...]:
    """The stages to choose from for a box. The first box has only one."""
    road = f"{book.name} {seed}"
    chance = Random(f"{road} offer {number}")
    sizes = shuffled(book.sizes[:number][-1], chance)
    twist_count = 0 if number == 1 else 2 if book.is_a_boss(number) else 1
    twists, rewards = _twists(book, road, number), _rewards(book, road, number, chance)
    stages = []
    for nth in range(1 if number == 1 else 2):
        rows, cols, atom_count, refill = sizes[nth % len(sizes)]
        own = tuple(islice(twists, twist_count))
        variant = reshaped(Variant(Grid(rows, cols), atom_count), own)
        refill = max(1, refill + sum(twist.pay for twist in own))
        key = f"{road} box {number} choice {nth}"
        stages.append(Stage(key, variant, refill, own, rewards[nth]))
    return tuple(stages)


def reshaped(variant: Variant, twists: Iterable[Twist]) -> Variant:
    for part in _parts_of(twists):
        if part.gives is Gives.HEXAGON:
            is_small = variant.grid.area < _SQUARES_FOR_THE_FULL_HEXAGON
            variant = replace(variant, grid=HexGrid(4 if is_small else 5))
        elif part.gives is Gives.GLASS_LID:
            variant = replace(variant, lid=Lid.GLASS)
        elif part.gives is Gives.RANGE_OF_ATOMS:
            count, each_way = most(variant.atom_count), part.size(variant)
            variant = replace(variant, atom_count=between(count - each_way, count + each_way))
    return variant


def _parts_of(twists: Iterable[Twist]) -> Iterator[Part]:
    return (part for twist in twists for part in twist.parts)


def _twists(book: Rulebook, road: str, number: int) -> Iterator[Twist]:
    """A box's twists, in order. Two boxes in a row draw from opposite ends of one shuffle."""
    pair, is_second = divmod(number, 2)
    twists = shuffled(book.twists, Random(f"{road} twists {pair}"))
    return reversed(twists) if is_second else iter(twists)


def _rewards(book: Rulebook, road: str, number: int, chance: Random) -> Sequence[Relic | Tool]:
    if number not in book.boxes_with_a_relic:
        return shuffled(book.uses, chance)
    first = 2 * book.boxes_with_a_relic.index(number)  # no relic is offered twice
    return shuffled(book.relics, Random(f"{road} relics"))[first : first + 2]
