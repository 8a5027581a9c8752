"""One box of a run: its game, its clock, and the energy that it took and gave."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.game import Game
from game.modes.run.rule import RunRule
from game.modes.run.stages import Stage


class Jolt(NamedTuple):
    """A change of energy, or of nothing but what is known, and the rule that caused it, if any."""

    energy: int
    cause: RunRule | None = None


class Box(Struct, frozen=True):
    stage: Stage
    game: Game
    multiplier: int
    atom_points: int
    seconds_left: int
    bonus: int = 0
    """The points for solving it, besides those for its atoms."""
    refill: int = 0
    jolts: tuple[Jolt, ...] = ()

    @property
    def points_an_atom(self) -> int:
        return self.atom_points * self.multiplier

    @property
    def points(self) -> int:
        """The points that it pays when the lid comes off."""
        game = self.game
        found = len(game.marks.marbles & game.answer.atoms) if game.is_over else 0
        return self.points_an_atom * found + self.bonus

    @property
    def is_solved_at_once(self) -> bool:
        return self.game.is_solved and len(self.game.checks) == 1
