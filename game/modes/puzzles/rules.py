"""A puzzle is a game whose rays were all fired before the player sat down."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from msgspec import Struct

from game.engine.atom_counts import AtomCount
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import Fire
from game.engine.setup import Origin, Setup
from game.engine.shapes.shape import Square

MAY_TAKE_BACK = 1
"""So that a slip of the hand does not cost the third star."""


class Merits(NamedTuple):
    """What a solved puzzle earns a star for, besides being solved."""

    without_hints: bool
    without_guessing: bool

    @property
    def stars(self) -> int:
        return 1 + sum(self)


class Attempt(Struct, frozen=True):
    """How a puzzle has gone so far. Marbles in pencil are no part of it."""

    tried: frozenset[Square] = frozenset()
    """Every square that has had a marble."""
    first_slip: frozenset[Square] | None = None
    """The marbles at the first hint or wrong marble. It is a secret until the puzzle is solved."""

    def after(self, game: Game) -> "Attempt":
        marbles, slip = in_ink(game).atoms, self.first_slip
        if slip is None and (game.hints or marbles - game.setup.molecule.atoms):
            slip = marbles
        return Attempt(self.tried | marbles, slip)

    def taken_back(self, game: Game) -> int:
        """How many marbles were lifted and not put back. It does not tell which were wrong."""
        return len(self.tried - in_ink(game).atoms)


def in_ink(game: Game) -> Molecule:
    """The marbles, as they stood before any pencil."""
    return Molecule(game.setup.grid, (game.worksheet.inked or game.marks).marbles)


def start_puzzle(molecule: Molecule, atom_count: AtomCount, ports: Iterable[int]) -> Game:
    clues = (Fire(molecule.grid.valid_port(port)) for port in ports)
    return Game.start(Setup(molecule, origin=Origin.PUZZLE, atom_count=atom_count), clues)


def is_complete(game: Game) -> bool:
    """Whether enough marbles are down and every peg explained, as only the one answer allows."""
    if game.worksheet.inked is not None:
        return False
    fits = all(game.guess.fire(ray.entry) == ray for ray in game.rays)
    return fits and not game.to_place


def attempt_at(game: Game) -> Attempt:
    positions = accumulate(game.moves, Game.after, initial=Game.start(game.setup))
    return reduce(Attempt.after, positions, Attempt())
