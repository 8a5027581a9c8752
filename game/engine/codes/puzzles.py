"""Puzzles as codes that hold the clues and not the answer. The format is in docs/data.md."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.arguments import each_of
from game.engine.atom_counts import AtomCount
from game.engine.codes.molecules import Uncounted, challenge_in, molecule_in_code
from game.engine.codes.symbols import (
    CHALLENGE,
    GROUP,
    PUZZLE,
    SYMBOLS,
    CodeError,
    CodeFault,
    checked_body,
    header_length,
    kind_of,
    number_in,
    read_header,
    sealed,
    spell,
    symbols_of,
)
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Setup
from game.engine.shapes.shape import Shape, valid_grid


@dataclass(frozen=True, slots=True, init=False)
class Riddle:
    """What a puzzle shows the player. Nothing here says that it has an answer."""

    grid: Shape
    atom_count: AtomCount
    rays: tuple[Ray, ...]
    """The clues in port order, each from its lower port, so the same pegs make equal riddles."""

    def __init__(self, grid: Shape, atom_count: AtomCount, rays: Iterable[Ray]) -> None:
        object.__setattr__(self, "grid", valid_grid(grid))
        object.__setattr__(self, "atom_count", grid.valid_atom_count(atom_count))
        clues = {_from_lower_port(grid, ray) for ray in each_of(rays, "rays", "Ray")}
        pegs = [port for ray in clues for port in ray.ports]
        if len(set(pegs)) < len(pegs):
            raise ValueError(f"port {max(pegs, key=pegs.count)} cannot have two results")
        object.__setattr__(self, "rays", tuple(sorted(clues, key=lambda ray: ray.entry)))


def to_puzzle_code(riddle: Riddle) -> str:
    possible, number = _possible_rays(riddle.grid), 0
    for ray in reversed(riddle.rays):
        number = number * len(possible) + possible.index(ray) + 1
    groups = 1
    while number >= 32 ** (groups * GROUP - 1):
        groups += 1
    body = SYMBOLS[groups] + spell(number, groups * GROUP - 1)
    return sealed(PUZZLE, riddle.grid, riddle.atom_count, body)


def read_code(code: str) -> Molecule | Uncounted | Setup | Riddle:
    """What the code of a molecule, a challenge or a puzzle holds."""
    symbols = symbols_of(code)
    if kind_of(symbols) == CHALLENGE:
        return challenge_in(symbols)
    return _riddle_in(symbols) if kind_of(symbols) == PUZZLE else molecule_in_code(symbols)


def _riddle_in(symbols: str) -> Riddle:
    grid, atom_count = read_header(symbols, PUZZLE)
    groups = max(1, number_in(symbols[header_length(symbols) :][:1]))
    number = number_in(checked_body(symbols, groups * GROUP)[1:])
    possible, rays = _possible_rays(grid), []
    while number:
        number, index = divmod(number - 1, len(possible))
        rays.append(possible[index])
    try:
        riddle = Riddle(grid, atom_count, rays)
    except ValueError as error:
        raise CodeError(CodeFault.NO_CLUES) from error
    if symbols_of(to_puzzle_code(riddle)) != symbols:  # a puzzle has only one code
        raise CodeError(CodeFault.NO_CLUES)
    return riddle


def _possible_rays(grid: Shape) -> list[Ray]:
    return [Ray(entry, end) for entry in grid.ports for end in (None, *grid.ports[entry - 1 :])]


def _from_lower_port(grid: Shape, ray: object) -> Ray:
    if not isinstance(ray, Ray):
        raise ValueError(f"expected a Ray, not {ray!r}")
    ports = sorted(map(grid.valid_port, ray.ports))
    return Ray(ports[0], None if ray.is_absorbed else ports[-1])
