"""A puzzle is a game whose rays were all fired before the player sat down."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate, chain
from typing import NamedTuple

from msgspec import Struct

from game.engine.atom_counts import AtomCount, fewest, most
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Move
from game.engine.setup import Origin, Setup
from game.engine.shapes.shape import Square

HINT_TRIES = 2
"""The tries that a hint takes."""


class Merits(NamedTuple):
    """What a solved puzzle earns a star for, besides being solved."""

    without_hints: bool
    within_tries: bool

    @property
    def stars(self) -> int:
        return 1 + sum(self)


class Attempt(Struct, frozen=True):
    """How a puzzle has gone so far. A marble on a new square takes a try, in pencil too."""

    tried: frozenset[Square] = frozenset()
    first_slip: frozenset[Square] | None = None
    """The marbles at the first hint or wrong marble. It is a secret until the puzzle is solved."""

    def after(self, game: Game) -> "Attempt":
        marbles, slip = game.marks.marbles, self.first_slip
        if slip is None and (game.hints or marbles - game.setup.molecule.atoms):
            slip = marbles
        return Attempt(self.tried | marbles, slip)

    def tries_left(self, game: Game) -> int:
        """Below 0 once the third star is lost. It does not tell which marbles are right."""
        atom_count = most(game.setup.atom_count)
        return atom_count + max(1, atom_count // 2) - len(self.tried) - HINT_TRIES * game.hints

    def is_out_of_tries(self, game: Game) -> bool:
        """Whether too few are left for the marbles, even if each square that was tried is right."""
        untried = fewest(game.setup.atom_count) - len(self.tried)
        return self.tries_left(game) < max(0, untried)


def start_puzzle(
    molecule: Molecule, atom_count: AtomCount, ports: Iterable[int], moves: Iterable[Move] = ()
) -> Game:
    clues = (Fire(molecule.grid.valid_port(port)) for port in ports)
    return Game.start(
        Setup(molecule, origin=Origin.PUZZLE, atom_count=atom_count), chain(clues, moves)
    )


def is_complete(game: Game) -> bool:
    """Whether enough marbles are down and every peg explained, as only the one answer allows."""
    fits = all(game.guess.fire(ray.entry) == ray for ray in game.rays)
    return fits and not game.to_place


def attempt_at(game: Game) -> Attempt:
    positions = accumulate(game.moves, Game.after, initial=Game.start(game.setup))
    return reduce(Attempt.after, positions, Attempt())
