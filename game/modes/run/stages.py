"""A stage: one box of a run as it is offered, before it is dealt."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import cycle, islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.engine.atom_counts import between, most
from game.engine.chance import shuffled
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.setup import Lid, Origin, Setup, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Square
from game.engine.shapes.square import Grid
from game.modes.run.occasions import Occasion, When
from game.modes.run.parts import Gives, Part
from game.modes.run.rulebook import Boss, Relic, Rulebook, Tool, Twist

_SQUARES_FOR_THE_FULL_HEXAGON = 50
_RISE_OF_A_QUOTA = 3  # from boss to boss, once the rulebook's own have run out


class Stage(Struct, frozen=True, dict=True):
    key: str
    """What deals its molecule, and places its twists."""
    variant: Variant
    refill: int
    """The energy that solving it gives back."""
    twists: tuple[Twist, ...] = ()
    reward: Relic | Tool | None = None
    """What else solving it wins."""
    quota: int = 0
    """The points that the run must have when this box has been counted."""

    @property
    def boss(self) -> Boss | None:
        return next((twist for twist in self.twists if isinstance(twist, Boss)), None)

    @cached_property
    def jammed(self) -> frozenset[int]:
        ports = shuffled(self.variant.grid.ports, Random(f"{self.key} jam"))
        return frozenset(ports[: sum(self._sizes_of(Gives.JAMMED_PORTS))])

    @property
    def ration(self) -> int | None:
        """The most rays that can be fired, if there is a limit."""
        return min(self._sizes_of(Gives.RATION), default=None)

    @property
    def strip(self) -> tuple[Square, ...]:
        """The squares that lie under a strip of glass."""
        grid = self.variant.grid
        longest = max(map(grid.line, self._ports_to_give), key=len)
        return tuple(longest) if self._sizes_of(Gives.STRIP_OF_GLASS) else ()

    @property
    def old_ports(self) -> list[int]:
        """Where the old pegs will stand, as far as that is known before the deal."""
        return self._ports_to_give[: sum(self._sizes_of(Gives.OLD_PEGS))]

    def first_extra_fares(self) -> dict[int, int]:
        """What its twists add to the fares of the first ray. No atom has a say in that."""
        grid = self.variant.grid
        blank = Game.start(Setup(Molecule(grid, grid.squares[:1])))
        extras = {
            port: sum(
                part.size(self.variant, Occasion(blank, port))
                for part in _parts_of(self.twists)
                if part.is_due(When.FIRING, Occasion(blank, port))
            )
            for port in grid.ports
        }
        return {port: extra for port, extra in extras.items() if extra}

    def hiding(self, molecule: Molecule) -> Setup:
        distinct = dict.fromkeys(min(molecule.fire(port).ports) for port in self._ports_to_give)
        return replace(
            self.variant.hiding(molecule, Origin.RUN),
            jammed=self.jammed,
            given_ports=tuple(distinct)[: len(self.old_ports)],
            given_squares=self.strip,
        )

    @cached_property
    def _ports_to_give(self) -> list[int]:
        return shuffled(self.variant.grid.ports, Random(f"{self.key} give"))

    def _sizes_of(self, gives: Gives) -> list[int]:
        return [part.size(self.variant) for part in _parts_of(self.twists) if part.gives is gives]


def stages_for(book: Rulebook, seed: int, number: int) -> tuple[Stage, ...]:
    """The stages to choose from for a box. The first box has only one, and so has a named boss."""
    road = f"{book.name} {seed}"
    chance = Random(f"{road} offer {number}")
    sizes = shuffled(book.sizes[:number][-1], chance)
    rewards, stages = _rewards(book, road, number, chance), []
    for nth, twists in enumerate(_twists_of_each_stage(book, road, number)):
        rows, cols, atom_count, refill = sizes[nth % len(sizes)]
        variant = reshaped(Variant(Grid(rows, cols), atom_count), twists)
        refill = max(1, refill + sum(twist.pay for twist in twists))
        stage = Stage(f"{road} box {number} choice {nth}", variant, refill, twists, rewards[nth])
        stages.append(replace(stage, quota=_quota(book, stage.boss, number)))
    return tuple(stages)


def bosses_of(book: Rulebook, seed: int, number: int) -> dict[int, Stage]:
    """The named bosses on the stretch of road that a box is on, by their boxes' numbers."""
    first = (number - 1) // book.goal * book.goal + 1
    numbers = filter(book.is_a_boss, range(first, first + book.goal)) if book.bosses else ()
    return {each: stages_for(book, seed, each)[0] for each in numbers}


def reshaped(variant: Variant, twists: Iterable[Twist]) -> Variant:
    for part in _parts_of(twists):
        if part.gives is Gives.HEXAGON:
            is_small = variant.grid.area < _SQUARES_FOR_THE_FULL_HEXAGON
            variant = replace(variant, grid=HexGrid(4 if is_small else 5))
        elif part.gives is Gives.GLASS_LID:
            variant = replace(variant, lid=Lid.GLASS)
        elif part.gives is Gives.MORE_ATOMS:
            variant = replace(variant, atom_count=most(variant.atom_count) + part.size(variant))
        elif part.gives is Gives.RANGE_OF_ATOMS:
            count, each_way = most(variant.atom_count), part.size(variant)
            variant = replace(variant, atom_count=between(count - each_way, count + each_way))
    return variant


def _parts_of(twists: Iterable[Twist]) -> Iterator[Part]:
    return (part for twist in twists for part in twist.parts)


def _twists_of_each_stage(book: Rulebook, road: str, number: int) -> list[tuple[Twist, ...]]:
    if number == 1:
        return [()]
    if book.is_a_boss(number) and book.bosses:
        bosses = shuffled(book.bosses, Random(f"{road} bosses"))
        return [(bosses[number // book.boss_every % len(bosses)],)]
    twists, count = _twists(book, road, number), 2 if book.is_a_boss(number) else 1
    return [tuple(islice(twists, count)) for _ in range(2)]


def _twists(book: Rulebook, road: str, number: int) -> Iterator[Twist]:
    """A box's twists, in order. Each pair of boxes shares a shuffle, or else the twists do."""
    pair, is_second = divmod(number, 2)
    if book.twists_alternate:
        half = shuffled(book.twists, Random(f"{road} twists"))[is_second::2]
        return islice(cycle(half), 2 * pair, None)
    twists = shuffled(book.twists, Random(f"{road} twists {pair}"))
    return reversed(twists) if is_second else iter(twists)


def _quota(book: Rulebook, boss: Boss | None, number: int) -> int:
    if not boss:
        return 0
    quotas, nth = book.quotas, number // book.boss_every
    usual = quotas[:nth][-1] * _RISE_OF_A_QUOTA ** max(0, nth - len(quotas))
    harder = 1 + book.tier * book.quota_percent_a_tier / 100
    return int(round(usual * harder * boss.toughness, -2))


def _rewards(book: Rulebook, road: str, number: int, chance: Random) -> Sequence[Relic | Tool]:
    if number not in book.boxes_with_a_relic:
        return shuffled(book.uses, chance)
    first = 2 * book.boxes_with_a_relic.index(number)  # no relic is offered twice
    return shuffled(book.relics, Random(f"{road} relics"))[first : first + 2]
