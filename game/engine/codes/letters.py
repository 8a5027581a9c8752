"""A letter is one turn of a match by message, as a code. The format is in docs/data.md."""

import re
import unicodedata
from functools import lru_cache
from math import ceil
from zlib import crc32

from msgspec import Struct

from game.engine.atom_counts import between, fewest, most
from game.engine.codes.molecules import molecule_ranked, rank_of
from game.engine.codes.symbols import (
    GROUP,
    SYMBOLS,
    CodeError,
    CodeFault,
    grouped,
    number_in,
    spell,
)
from game.engine.game import Game, Outcome
from game.engine.molecule import Molecule
from game.engine.moves import CheckMarbles, Fire, GiveUp, IllegalMove, Move, PlaceMarks, SeeHint
from game.engine.rays import Ray
from game.engine.setup import Lid, Origin, Scoring, Setup, Variant
from game.engine.shapes.shape import Square
from game.engine.shapes.sizes import molecule_count, shape_of

VERSION = "F2"
"""Later versions are to keep the F, the length and the check digits where they are."""
MATCH_IDS, PLAYER_IDS = 2**30, 2**25
MOST_CHECKS = 100
"""In one hunt, so that any hunt fits in a letter."""

_CHECK_DIGITS = slice(4, 11)
_TURN, _BODY = 11, 12  # where they start
_LONGEST_NAME = 16
_ALPHABETS = 0x80, 0x800, 0x10000, 0x110000
_MOST_STEPS = 255
_CHECK, _GIVE_UP, _FIRST_PORT = 0, 1, 2


class Terms(Struct, frozen=True):
    """What both players of a match play by."""

    variant: Variant
    round_count: int = 2
    allows_hints: bool = False
    allows_twins: bool = False


class Letter(Struct, frozen=True):
    """What one player sends: their hunt in one round, and their molecule for the next."""

    match_id: int
    sender: int
    addressee: int
    """0 in a first letter, which anyone may answer."""
    name: str
    terms: Terms
    turn: int
    """The number of the round that was sought, which is 0 in the first letter."""
    hunt: Game | None
    hidden: Molecule | None
    """None in the last letter."""


class _Digits:
    """One number whose digits each have a base of their own, the least significant first."""

    def __init__(self, number: int = 0) -> None:
        self.number, self.span = number, 1

    def put(self, digit: int, base: int) -> None:
        self.number += self.span * digit
        self.span *= base

    def take(self, base: int) -> int:
        self.number, digit = divmod(self.number, base)
        return digit

    def put_squares(self, squares: frozenset[Square], variant: Variant) -> None:
        self.put(rank_of(Molecule(variant.grid, squares), 0), _ways_to_fill(variant))

    def take_squares(self, variant: Variant) -> Molecule:
        return molecule_ranked(variant.grid, self.take(_ways_to_fill(variant)), 0)


def to_letter_code(letter: Letter) -> str:
    digits, variant = _Digits(), letter.terms.variant
    _put_name(digits, letter.name)
    _put_terms(digits, letter.terms)
    if letter.hunt:
        _put_hunt(digits, letter.hunt)
    if letter.hidden:
        digits.put_squares(letter.hidden.atoms, variant)
    digits.put(letter.addressee, PLAYER_IDS)
    digits.put(letter.sender, PLAYER_IDS)
    digits.put(letter.match_id, MATCH_IDS)
    groups = ceil(digits.span.bit_length() / (5 * GROUP))
    return sealed_letter(letter.turn, spell(digits.number, groups * GROUP))


def sealed_letter(turn: int, body: str, version: str = VERSION) -> str:
    head, rest = version + spell((_BODY + len(body)) // GROUP, 2), SYMBOLS[turn] + body
    return grouped(head + _check_digits(head + rest) + rest)


def whole_letter_at(symbols: str, start: int) -> str | None:
    """The letter of any version that begins here, if it has its length and its check digits."""
    code = symbols[start : start + GROUP * number_in(symbols[start + 2 : start + 4])]
    checked = code[: _CHECK_DIGITS.start] + code[_CHECK_DIGITS.stop :]
    return code if len(code) > _BODY and code[_CHECK_DIGITS] == _check_digits(checked) else None


def is_a_reply(code: str) -> bool:
    return code[_TURN] != "0"


@lru_cache(128)  # a letter is read once when it is pasted, and again from its match's moves
def letter_in(code: str) -> Letter:
    """The letter in a code, with or without its dashes. Raises CodeError."""
    symbols = code.replace("-", "")
    if not re.fullmatch(f"[{SYMBOLS}]+", symbols) or whole_letter_at(symbols, 0) != symbols:
        raise CodeError(CodeFault.LETTER_DAMAGED)
    if not symbols.startswith(VERSION):
        raise CodeError(CodeFault.LETTER_NEWER)
    try:
        return _read(SYMBOLS.index(symbols[_TURN]), _Digits(number_in(symbols[_BODY:])))
    except CodeError:
        raise
    except ValueError as error:
        raise CodeError(CodeFault.LETTER_SENSELESS) from error


def _read(turn: int, digits: _Digits) -> Letter:
    name, terms = _take_name(digits), _take_terms(digits)
    hunt = _take_hunt(digits, terms) if turn else None
    hidden = _take_setup(digits, terms.variant).molecule if turn < terms.round_count else None
    addressee, sender = digits.take(PLAYER_IDS), digits.take(PLAYER_IDS)
    match_id = digits.take(MATCH_IDS)
    if digits.number or turn > terms.round_count or not sender or bool(addressee) != bool(turn):
        raise ValueError("no match has such a letter")
    return Letter(match_id, sender, addressee, name, terms, turn, hunt, hidden)


def _put_name(digits: _Digits, name: str) -> None:
    points = [*map(ord, name[:_LONGEST_NAME])]
    alphabet = next(each for each in _ALPHABETS if each > max(points, default=0))
    digits.put(len(points), _LONGEST_NAME + 1)
    digits.put(_ALPHABETS.index(alphabet), len(_ALPHABETS))
    for point in points:
        digits.put(point, alphabet)


def _take_name(digits: _Digits) -> str:
    """The name as one line, without the characters that are no text."""
    length, alphabet = digits.take(_LONGEST_NAME + 1), _ALPHABETS[digits.take(len(_ALPHABETS))]
    chars = (chr(digits.take(alphabet)) for _ in range(length))
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in chars)
    return " ".join(text.split())


def _put_terms(digits: _Digits, terms: Terms) -> None:
    variant, count = terms.variant, terms.variant.atom_count
    for figure in (*(*variant.grid.dimensions, 0)[:2], fewest(count), most(count)):
        digits.put(figure, 32)
    rules = variant.scoring.has_one_check, variant.lid is Lid.GLASS
    for flag in (*rules, terms.allows_hints, terms.allows_twins):
        digits.put(flag, 2)
    digits.put(terms.round_count // 2 - 1, 4)


def _take_terms(digits: _Digits) -> Terms:
    rows, cols, least, greatest = (digits.take(32) for _ in range(4))
    has_one_check, is_glass, allows_hints, allows_twins = (bool(digits.take(2)) for _ in range(4))
    grid = shape_of([rows, cols] if cols else [rows])
    variant = Variant(
        grid,
        grid.valid_atom_count(between(least, greatest)),
        Scoring.BOARD_GAME if has_one_check else Scoring.STANDARD,
        Lid.GLASS if is_glass else Lid.CLOSED,
    )
    return Terms(variant, 2 * digits.take(4) + 2, allows_hints, allows_twins)


def _take_setup(digits: _Digits, variant: Variant) -> Setup:
    return variant.hiding(digits.take_squares(variant), Origin.MATCH)


def _put_hunt(digits: _Digits, game: Game) -> None:
    """Only what was paid for travels: the rays, the checks, and any giving up."""
    variant, has_given_up = game.setup.variant, game.outcome is Outcome.GAVE_UP
    kinds = _FIRST_PORT + len(variant.grid.ports)
    digits.put_squares(game.setup.molecule.atoms, variant)
    digits.put(game.hints > 0, 2)
    digits.put(len(game.results) + has_given_up, _MOST_STEPS + 1)
    for result in game.results:
        if isinstance(result, Ray):
            digits.put(_FIRST_PORT + result.entry - 1, kinds)
        else:
            digits.put(_CHECK, kinds)
            digits.put_squares(result.marbles, variant)
    if has_given_up:
        digits.put(_GIVE_UP, kinds)
        digits.put_squares(game.marks.marbles, variant)


def _take_hunt(digits: _Digits, terms: Terms) -> Game:
    """The hunt, played again by the rules. Its score is whatever that comes to."""
    variant = terms.variant
    setup = _take_setup(digits, variant)
    moves: list[Move] = [SeeHint()] * digits.take(2)
    steps = digits.take(_MOST_STEPS + 1)
    for _ in range(steps):
        kind = digits.take(_FIRST_PORT + len(variant.grid.ports))
        if kind >= _FIRST_PORT:
            moves.append(Fire(kind - _FIRST_PORT + 1))
        else:
            moves.append(PlaceMarks(digits.take_squares(variant).atoms, frozenset()))
            moves.append(CheckMarbles() if kind == _CHECK else GiveUp())
    try:
        game = Game.start(setup, moves)
    except IllegalMove as error:
        raise CodeError(CodeFault.FOUL_HUNT) from error
    has_repeats = len(game.results) + (game.outcome is Outcome.GAVE_UP) != steps
    has_too_much = len(game.checks) > MOST_CHECKS or (game.hints and not terms.allows_hints)
    if has_repeats or has_too_much or not game.is_over:
        raise CodeError(CodeFault.FOUL_HUNT)
    return game


def _ways_to_fill(variant: Variant) -> int:
    return molecule_count(variant.grid, range(most(variant.atom_count) + 1))


def _check_digits(symbols: str) -> str:
    return spell(crc32(symbols.encode()), _CHECK_DIGITS.stop - _CHECK_DIGITS.start)
