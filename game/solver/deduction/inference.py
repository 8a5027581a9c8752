"""One use of a technique, with all that is needed to draw it or to try it again."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from game.engine.game import Result
from game.solver.deduction.clues import NOTHING, Clue, Known


class Technique(Enum):
    """The ways to settle a square. They fall into the four grades."""

    DOORSTEP = auto()
    SIGHTING = auto()
    FOLLOW = auto()
    ROUTES = auto()
    CHECK = auto()
    ZONES = auto()
    LEFTOVERS = auto()
    WHAT_IF = auto()


class Inference(NamedTuple):
    """One piece of reasoning: a technique, the clues that it uses, and what it settles."""

    technique: Technique
    clues: tuple[Clue, ...]
    settles: Known
    """The squares that it settles. Nothing, if it shows that what is known cannot be so."""
    looked: int
    """The squares that it rests on. No other had any bearing on it."""
    parts: tuple[int, ...] = ()
    """A follow's squares in the order settled, the new atoms of each route, or the zones."""
    uses_count: bool = False
    dead_ends: tuple[int, ...] = ()
    """The new atoms of each try at a route that failed."""
    chain: tuple["Inference", ...] = ()
    """A what-if's inferences, and then the one that breaks."""

    @property
    def is_broken(self) -> bool:
        return self.settles == NOTHING

    @property
    def results(self) -> tuple[Result, ...]:
        inner = (result for inference in self.chain for result in inference.results)
        return tuple(dict.fromkeys((*(clue.result for clue in self.clues), *inner)))


def settled_by(inferences: Iterable[Inference], known: Known = NOTHING) -> Known:
    """What is known after these inferences."""
    return reduce(Known.plus, (inference.settles for inference in inferences), known)
