"""A rulebook: the figures, twists and relics of one kind of run, from `assets/rulebooks/`."""

from datetime import date
from enum import Enum
from functools import cache
from typing import NamedTuple

from msgspec import Struct, toml
from msgspec.structs import replace

from game.assets import asset_path
from game.engine.codes.runs import RULEBOOK_NUMBERS
from game.modes.run.parts import Gives, Part

SEEDS = 10**9  # few enough digits to read out; the daily runs' seeds come after these


class Tool(Enum):
    """A thing to spend."""

    TRACER = "tracer"
    PEEK = "peek"


class Family(Enum):
    """The kind of play that a relic pays for."""

    REFLECTIONS = "reflections"
    LONG_PATHS = "long paths"
    ABSORPTIONS = "absorptions"
    CROSSINGS = "crossings"
    FEW_RAYS = "few rays"


class Rule(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A twist, a relic or a kit. Its name and line are in English, and translated when shown."""

    name: str
    line: str
    parts: tuple[Part, ...]
    emblem: tuple[str, ...]
    """The strokes on its coin, as `graphics/icons.py` reads them."""

    def gives(self, *gifts: Gives) -> bool:
        return any(part.gives in gifts for part in self.parts)


class Twist(Rule, frozen=True):
    """A rule that holds for one box."""

    pay: int
    """What it adds to the energy that solving its box gives back."""
    is_a_help: bool = False
    on_the_lid: tuple[str, ...] = ()
    """Any strokes that it draws across the lid."""


class Boss(Twist, frozen=True):
    """A twist with a name of its own, whose box is passed only with enough points."""

    toughness: float = 1
    """Its share of the rulebook's quota."""


class Relic(Rule, frozen=True):
    """A rule that lasts for as long as the player holds it."""

    family: Family | None = None
    unlocked_by: int = 0
    """The points that its family must have earned, over all runs, before it is offered."""


class Kit(Rule, frozen=True):
    """A rule that is chosen before a run, and lasts to its end."""

    unlocked_by: int
    """How many boxes must have been passed in one run."""


class Outfit(NamedTuple):
    """What a run sets out with. By default it has no kit, and may meet every relic."""

    kit: Kit | None = None
    locked: tuple[Relic, ...] = ()
    """The relics that are never offered."""


FOR_EVERYONE = Outfit()


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The rules of one kind of run, at one tier of difficulty."""

    name: str
    """What a stored run calls it. It also seeds every deal and shuffle."""
    number: int
    """What a run's code calls it."""
    first_day: date
    """From this day, until a later rulebook's, it is the one for the daily run."""
    energy: int
    """What a run starts with, which is also the most that it can hold."""
    least_energy: int
    """What the gauge is brought up to after a box, so that the next is no blind guess."""
    atom_points: int
    points_an_energy: int
    has_a_multiplier: bool = False
    """Whether atoms pay once more for each box in a row that is solved at the first check."""
    energy_a_tier: int
    atom_points_a_tier: int
    quota_percent_a_tier: int = 0
    uses: dict[Tool, int]
    """How many uses a tool has when it is won."""
    goal: int
    """How many boxes win a run."""
    boss_every: int
    quotas: tuple[int, ...] = ()
    """The points that the run must have after each boss."""
    boxes_with_a_relic: tuple[int, ...] = ()
    """Those whose cards carry a relic in place of a tool."""
    relics_on_offer: int = 0
    """How many there are to choose from after each box."""
    most_relics: int | None = None
    energy_for_passing: int = 0
    twists_alternate: bool = False
    """Whether odd and even boxes have twists of their own, so that none comes twice running."""
    sizes: tuple[tuple[tuple[int, int, int, int], ...], ...]
    twists: tuple[Twist, ...]
    bosses: tuple[Boss, ...] = ()
    """Without any, a boss's box has two twists instead."""
    relics: tuple[Relic, ...]
    kits: tuple[Kit, ...] = ()
    tier: int = 0

    def at_tier(self, tier: int) -> "Rulebook":
        harder = tier - self.tier
        energy = self.energy + harder * self.energy_a_tier
        points = self.atom_points + harder * self.atom_points_a_tier
        return replace(self, tier=tier, energy=energy, atom_points=points)

    def is_a_boss(self, number: int) -> bool:
        return number % self.boss_every == 0

    @property
    def rules(self) -> tuple[Rule, ...]:
        return *self.twists, *self.bosses, *self.relics, *self.kits

    @property
    def lockable(self) -> tuple[Relic, ...]:
        return tuple(relic for relic in self.relics if relic.unlocked_by)

    def outfit(self, kit: int, locked: int) -> Outfit:
        """The outfit that a code or a stored run gives by number. Raises ValueError."""
        if kit > len(self.kits) or locked >> len(self.lockable):
            raise ValueError(f"the rulebook {self.name!r} has no such kit or relic")
        relics = (relic for nth, relic in enumerate(self.lockable) if locked >> nth & 1)
        return Outfit((None, *self.kits)[kit], tuple(relics))

    def numbers_of(self, outfit: Outfit) -> tuple[int, int]:
        locked = sum(1 << self.lockable.index(relic) for relic in outfit.locked)
        return (None, *self.kits).index(outfit.kit), locked


@cache
def rulebooks() -> dict[str, Rulebook]:
    """Every rulebook by its name, oldest first."""
    files = asset_path("rulebooks").glob("*.toml")
    books = [toml.decode(file.read_bytes(), type=Rulebook) for file in files]
    names, numbers = {book.name for book in books}, {book.number for book in books}
    if not len(books) == len(names) == len(numbers.intersection(RULEBOOK_NUMBERS)):
        raise ValueError(f"each rulebook needs its own name, and number in {RULEBOOK_NUMBERS}")
    return {book.name: book for book in sorted(books, key=lambda book: book.first_day)}


def latest_rulebook() -> Rulebook:
    """The one for new runs."""
    return [*rulebooks().values()][-1]


def rulebook_on(day: date) -> Rulebook:
    return [book for book in rulebooks().values() if book.first_day <= day][-1]


def daily_seed(day: date) -> int:
    return SEEDS + day.toordinal()


def day_of(seed: int) -> date | None:
    return date.fromordinal(seed - SEEDS) if 0 < seed - SEEDS <= date.max.toordinal() else None
