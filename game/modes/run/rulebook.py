"""A rulebook: the figures, twists and relics of one kind of run, from `assets/rulebooks/`."""

from datetime import date
from enum import Enum
from functools import cache

from msgspec import Struct, toml
from msgspec.structs import replace

from game.assets import asset_path
from game.engine.codes.runs import RULEBOOK_NUMBERS
from game.modes.run.parts import Part

SEEDS = 10**9  # few enough digits to read out; the daily runs' seeds come after these


class Tool(Enum):
    """A thing to spend."""

    TRACER = "tracer"
    PEEK = "peek"


class Rule(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A twist or a relic. Its name and its line are in English, and translated when shown."""

    name: str
    line: str
    parts: tuple[Part, ...]
    emblem: tuple[str, ...]
    """The strokes on its coin, as `graphics/icons.py` reads them."""


class Twist(Rule, frozen=True):
    """A rule that holds for one box."""

    pay: int
    """What it adds to the energy that solving its box gives back."""
    on_the_lid: tuple[str, ...] = ()
    """Any strokes that it draws across the lid."""


class Relic(Rule, frozen=True):
    """A rule that lasts the run."""


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    """The rules of one kind of run, at one tier of difficulty."""

    name: str
    """What a stored run calls it. It also seeds every deal and shuffle."""
    number: int
    """What a run's code calls it."""
    first_day: date
    """From this day, until a later rulebook's, it is the one for new runs and the daily run."""
    energy: int
    """What a run starts with, which is also the most that it can hold."""
    least_energy: int
    """What the gauge is brought up to after a box, so that the next is no blind guess."""
    atom_points: int
    points_an_energy: int
    energy_a_tier: int
    atom_points_a_tier: int
    uses: dict[Tool, int]
    """How many uses a tool has when it is won."""
    goal: int
    """How many boxes win a run."""
    boss_every: int
    boxes_with_a_relic: tuple[int, ...]
    sizes: tuple[tuple[tuple[int, int, int, int], ...], ...]
    twists: tuple[Twist, ...]
    relics: tuple[Relic, ...]
    tier: int = 0

    def at_tier(self, tier: int) -> "Rulebook":
        harder = tier - self.tier
        energy = self.energy + harder * self.energy_a_tier
        points = self.atom_points + harder * self.atom_points_a_tier
        return replace(self, tier=tier, energy=energy, atom_points=points)

    def is_a_boss(self, number: int) -> bool:
        return number % self.boss_every == 0


@cache
def rulebooks() -> dict[str, Rulebook]:
    """Every rulebook by its name, oldest first."""
    files = asset_path("rulebooks").glob("*.toml")
    books = [toml.decode(file.read_bytes(), type=Rulebook) for file in files]
    names, numbers = {book.name for book in books}, {book.number for book in books}
    if not len(books) == len(names) == len(numbers.intersection(RULEBOOK_NUMBERS)):
        raise ValueError(f"each rulebook needs its own name, and number in {RULEBOOK_NUMBERS}")
    return {book.name: book for book in sorted(books, key=lambda book: book.first_day)}


def rulebook_on(day: date) -> Rulebook:
    return [book for book in rulebooks().values() if book.first_day <= day][-1]


def daily_seed(day: date) -> int:
    return SEEDS + day.toordinal()


def day_of(seed: int) -> date | None:
    return date.fromordinal(seed - SEEDS) if 0 < seed - SEEDS <= date.max.toordinal() else None
