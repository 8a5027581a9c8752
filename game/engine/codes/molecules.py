"""Molecules as short codes, alone or with a score to beat. The format is in docs/data.md."""

from bisect import bisect_right
from functools import partial
from math import comb
from typing import NamedTuple

from game.engine.atom_counts import AtomCount, fewest
from game.engine.codes.symbols import (
    CHALLENGE,
    GROUP,
    MOLECULE,
    PUZZLE,
    RUN,
    CodeError,
    CodeFault,
    checked_body,
    has_its_checksum,
    kind_of,
    number_in,
    read_header,
    sealed,
    spell,
    symbols_of,
)
from game.engine.game import Game
from game.engine.molecule import Molecule, valid_molecule
from game.engine.setup import Challenge, Lid, Origin, Scoring, Setup
from game.engine.shapes.shape import Shape
from game.engine.shapes.sizes import molecule_count

# Odd, so that multiplying by it can be undone. It hides the atoms from a glance, no more.
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC835
_MOST_SCORE = 32 ** (GROUP - 1) - 1


class Uncounted(NamedTuple):
    """A molecule of which the player is told only a range of counts."""

    molecule: Molecule
    atom_count: range


def to_code(molecule: Molecule) -> str:
    """The code of a molecule within a game's limits."""
    return code_of(molecule, len(valid_molecule(molecule).atoms))


def code_of(molecule: Molecule, atom_count: AtomCount) -> str:
    """The code of a molecule and the count that is told. Its look does not show the true count."""
    return sealed(MOLECULE, molecule.grid, atom_count, _spelt(molecule, atom_count))


def to_challenge_code(game: Game) -> str:
    """The code of a finished game's molecule, rules and result."""
    setup = game.setup
    facts = setup.scoring.has_one_check, setup.lid is Lid.GLASS, game.is_solved, game.hints > 0
    flags = sum(fact << bit for bit, fact in enumerate(facts))
    result = spell(flags, 1) + spell(min(game.score, _MOST_SCORE), GROUP - 1)
    body = _spelt(setup.molecule, setup.atom_count) + result
    return sealed(CHALLENGE, setup.grid, setup.atom_count, body)


def from_code(code: str) -> Molecule:
    """The molecule in a code. Case, spacing, dashes, quotes and invisible marks do not matter."""
    symbols = symbols_of(code)
    if kind_of(symbols) == PUZZLE and has_its_checksum(symbols):
        raise CodeError(CodeFault.IS_PUZZLE)
    if kind_of(symbols) == RUN and has_its_checksum(symbols):
        raise CodeError(CodeFault.IS_RUN)
    held = challenge_in(symbols) if kind_of(symbols) == CHALLENGE else molecule_in_code(symbols)
    return held if isinstance(held, Molecule) else held.molecule


def hidden_in(code: str) -> tuple[Molecule, AtomCount]:
    """The molecule in a molecule's code, and the count that its player is told."""
    held = molecule_in_code(symbols_of(code))
    return (held, len(held.atoms)) if isinstance(held, Molecule) else held


def molecule_in_code(symbols: str) -> Molecule | Uncounted:
    grid, atom_count = read_header(symbols, MOLECULE)
    molecule = _molecule(grid, atom_count, checked_body(symbols, _body_length(grid, atom_count)))
    return Uncounted(molecule, atom_count) if isinstance(atom_count, range) else molecule


def challenge_in(symbols: str) -> Setup:
    """The game that a challenge's code asks for, under the sender's rules."""
    grid, atom_count = read_header(symbols, CHALLENGE)
    body = checked_body(symbols, _body_length(grid, atom_count) + GROUP)
    flags, score = number_in(body[-GROUP]), number_in(body[1 - GROUP :])
    has_one_check, is_glass, is_solved, had_hints = (bool(flags >> bit & 1) for bit in range(4))
    return Setup(
        _molecule(grid, atom_count, body[:-GROUP]),
        Scoring.BOARD_GAME if has_one_check else Scoring.STANDARD,
        Lid.GLASS if is_glass else Lid.CLOSED,
        Origin.CODE,
        atom_count=atom_count,
        challenge=Challenge(score, is_solved, had_hints),
    )


def rank_of(molecule: Molecule, least: int) -> int:
    """A molecule's place among all that have at least so many atoms. Fewer atoms come first."""
    indices = sorted(map(molecule.grid.index, molecule.atoms))
    rank = molecule_count(molecule.grid, range(least, len(indices)))
    return rank + sum(comb(index, nth) for nth, index in enumerate(indices, start=1))


def molecule_ranked(grid: Shape, rank: int, least: int) -> Molecule:
    count, atoms = least, []
    while rank >= comb(grid.area, count):
        rank, count = rank - comb(grid.area, count), count + 1
    for nth in range(count, 0, -1):
        index = bisect_right(range(grid.area), rank, key=partial(_choose, nth)) - 1
        rank -= comb(index, nth)
        atoms.append(grid.squares[index])
    return Molecule(grid, atoms)


def _choose(count: int, among: int) -> int:
    return comb(among, count)


def _spelt(molecule: Molecule, atom_count: AtomCount) -> str:
    length = _body_length(molecule.grid, atom_count)
    return spell((rank_of(molecule, fewest(atom_count)) + 1) * _SCRAMBLE % 32**length, length)


def _molecule(grid: Shape, atom_count: AtomCount, body: str) -> Molecule:
    modulus = 32 ** len(body)
    rank = number_in(body) * pow(_SCRAMBLE, -1, modulus) % modulus - 1
    if not 0 <= rank < molecule_count(grid, atom_count):
        raise CodeError(CodeFault.NO_MOLECULE)
    return molecule_ranked(grid, rank, fewest(atom_count))


def _body_length(grid: Shape, atom_count: AtomCount) -> int:
    length = GROUP
    while 32**length <= molecule_count(grid, atom_count):
        length += GROUP
    return length
