"""Letters from a friend who has no data folder."""

from random import Random

from game.engine.chance import draw
from game.engine.codes.letters import Letter, Terms
from game.engine.game import Game
from game.engine.moves import CheckMarbles, PlaceMarks
from game.engine.setup import Origin, Variant


def first_letter(molecule, name="Ana", terms=None):
    terms = terms or Terms(Variant(molecule.grid, len(molecule.atoms)))
    return Letter(4711, 77, 0, name, terms, 0, None, molecule)


def reply_to(letter, name="Ben", sender=88, moves=(), hidden=None):
    """The answer of one who makes these moves, then finds the atoms, and hides others."""
    variant, turn = letter.terms.variant, letter.turn + 1
    found = PlaceMarks(letter.hidden.atoms, frozenset()), CheckMarbles()
    hunt = Game.start(variant.hiding(letter.hidden, Origin.MATCH), moves)
    hunt = hunt if hunt.is_over else hunt.after(found[0]).after(found[1])
    hidden = hidden or draw(*variant.size, Random(sender))
    is_last = turn == letter.terms.round_count
    ids = letter.match_id, sender, letter.sender
    return Letter(*ids, name, letter.terms, turn, hunt, None if is_last else hidden)


def a_wrong_check(molecule):
    """The moves of a check with one marble off."""
    stray = min(set(molecule.grid.squares) - molecule.atoms)
    return PlaceMarks(molecule.atoms ^ {stray, max(molecule.atoms)}, frozenset()), CheckMarbles()
