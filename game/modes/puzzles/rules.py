"""A puzzle is a game whose rays were all fired before the player sat down."""

from collections.abc import Iterable
from itertools import accumulate, chain
from typing import NamedTuple

from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Move
from game.engine.setup import Origin, Setup


class Merits(NamedTuple):
    """What a solved puzzle earns a star for, besides being solved."""

    without_hints: bool
    without_slips: bool
    """Whether no marble ever stood on a wrong square, except in pencil."""

    @property
    def stars(self) -> int:
        return 1 + sum(self)


def start_puzzle(molecule: Molecule, ports: Iterable[int], moves: Iterable[Move] = ()) -> Game:
    clues = (Fire(molecule.grid.valid_port(port)) for port in ports)
    return Game.start(Setup(molecule, origin=Origin.PUZZLE), chain(clues, moves))


def is_complete(game: Game) -> bool:
    """Whether every marble is down and every peg explained, as only the one answer allows."""
    fits = all(game.guess.fire(ray.entry) == ray for ray in game.rays)
    return fits and not game.worksheet.in_tray


def merits_of(game: Game) -> Merits:
    atoms = game.setup.molecule.atoms
    positions = accumulate(game.moves, Game.after, initial=Game.start(game.setup))
    inked = (each.worksheet.inked or each.marks for each in positions)
    return Merits(not game.hints, all(marks.marbles <= atoms for marks in inked))
