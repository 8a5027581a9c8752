"""The types of stored values that every way to play shares, and their JSON."""

from datetime import date
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct, json

from game.engine.atom_counts import between, written
from game.engine.codes.molecules import code_of, hidden_in
from game.engine.setup import Challenge, Lid, Origin, Scoring, Setup, Variant
from game.engine.shapes.sizes import shape_of


class Kind(StrEnum):
    """The kinds of stored record. Each is the name under which a way to play is saved."""

    SOLO = auto()
    DAILY = auto()
    MATCH = auto()
    FAR_MATCH = "far match"
    """A match by message."""
    PART = auto()
    """A game that was part of something larger: a round of a match, or a box of a past run."""
    PUZZLE = auto()
    CAMPAIGN = auto()
    ENDLESS = auto()
    TRAINING = auto()
    DRILL = auto()
    RUN = auto()
    PAST_RUN = "past run"
    """The points and the name of a run by rules that the game no longer has."""
    HIDDEN = auto()
    """A molecule whose code the player gave away. It has no moves, and nothing lists it."""


RANKED_KINDS = Kind.SOLO, Kind.DAILY
"""The kinds that share the best scores."""


UNREADABLE = (ValueError, RecursionError)
"""What reading raises for a value that makes no sense. msgspec's errors are ValueErrors."""

Points = Annotated[int, Meta(ge=0, le=10**9)]


class Stored(Struct, frozen=True, omit_defaults=True):
    """A record's start, or the facts about it that lists show. Each subclass has its own tag."""


class GameStart(Stored, frozen=True, tag="game"):
    """A game's setup, as it is stored."""

    code: str
    scoring: Scoring
    lid: Lid
    origin: Origin
    day: date | None = None
    challenge: Challenge | None = None

    @staticmethod
    def of(setup: Setup) -> "GameStart":
        code = code_of(setup.molecule, setup.atom_count)
        return GameStart(code, setup.scoring, setup.lid, setup.origin, setup.day, setup.challenge)

    def setup(self) -> Setup:
        molecule, atom_count = hidden_in(self.code)
        rules = self.scoring, _hiding(self.lid)
        return Setup(molecule, *rules, self.origin, self.day, atom_count, self.challenge)


def as_json(value: object) -> str:
    """Sets are put in order, so that two windows write the same move alike."""
    return json.encode(value, order="deterministic").decode()


def write_variant(variant: Variant) -> str:
    size = "/".join(map(str, (*variant.grid.dimensions, written(variant.atom_count))))
    return f"{size}/{variant.scoring.value}/{variant.lid.value}"


@lru_cache(64)
def read_variant(text: str) -> Variant:
    *dimensions, atom_count, scoring, lid = text.split("/")
    grid, counts = shape_of([*map(int, dimensions)]), [*map(int, atom_count.split("-"))]
    told = grid.valid_atom_count(between(counts[0], counts[-1]))
    return Variant(grid, told, Scoring(scoring), _hiding(Lid(lid)))


def _hiding(lid: Lid) -> Lid:
    if lid is Lid.OFF:
        raise ValueError("a game cannot have its lid off")
    return lid
