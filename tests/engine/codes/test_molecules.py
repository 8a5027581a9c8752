from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import Grid, Molecule, from_code, to_code
from game.engine.codes.pasted import code_in
from game.engine.codes.symbols import CodeError, _checksum
from tests.helpers.cases import FAIR, molecules

CODE = to_code(FAIR)
SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@given(molecules())
def test_a_code_holds_its_molecule(molecule):
    assert from_code(to_code(molecule)) == molecule


def test_released_codes_never_change():
    assert CODE == "B884-JDVE-BD2Z"
    assert from_code("BACA-Q7WH-QHDK-4SW9-BV7M") == Molecule(
        Grid(10, 12), [(n, n + 2) for n in range(10)]
    )


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " – "),
        CODE.replace("-", "\u2011"),
        CODE.replace("-", "\u2212"),
        CODE.replace("-", "\u00a0"),
        CODE.replace("-", "-\r\n"),
        CODE.replace("B", "\u0412"),
        f"“{CODE}”.",
        f"\ufeff`{CODE}`\u200b\n",
        "".join(chr(ord(char) + 0xFEE0) for char in CODE),
    ],
)
def test_a_code_as_people_paste_it(typed):
    assert from_code(typed) == FAIR


@given(molecules())
@settings(max_examples=20)
def test_letters_that_look_like_digits(molecule):
    assert from_code(to_code(molecule).replace("0", "O").replace("1", "l")) == molecule


@given(molecules())
@settings(max_examples=15)
def test_no_slip_of_the_hand_opens_another_game(molecule):
    code = to_code(molecule).replace("-", "")
    slips = {code[:n] for n in range(len(code))} | {code[n:] for n in range(1, len(code))}
    for n in range(len(code)):
        slips |= {code[:n] + symbol + code[n + 1 :] for symbol in ["", *SYMBOLS]}
        slips.add(code[:n] + code[n : n + 2][::-1] + code[n + 2 :])
        slips.add(code[: n + 1] + code[n:])
    for slip in slips - {code}:
        with pytest.raises(ValueError, match="the code"):
            from_code(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        (CODE[:-2], "cut off: it has 10 characters"),
        (CODE + "7", "too long"),
        (CODE[:-1] + "U", "no code contains 'U'"),
        (CODE[:5] + "2222" + CODE[9:], "checksum"),
        ("C" + CODE[1:], "newer version"),
        ("BGG4-0000-0000", "newer version: no code for 16×16 starts with BGG4"),
        ("B8840000" + _checksum("B8840000"), "holds no molecule"),
        ("B" * 2001, "too long for a code"),
        (None, "must be text"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        from_code(text)


def test_only_a_molecule_within_a_games_limits_has_a_code():
    for atoms in ([], Grid().squares[:9]):
        with pytest.raises(ValueError, match="from 1 to 8"):
            to_code(Molecule(Grid(), atoms))


@pytest.mark.parametrize(
    "message",
    [
        f"Black Box daily 2026-12-25: solved, score 9\nCode: {CODE}",
        f"Beat-this! {CODE.lower()} is a hard one",
        f"Best-of-three? code {CODE.replace('-', ' ')}",
        f"try {CODE.replace('-', '')}, then tell me",
        f"try {CODE.replace('-', '–')} now",
    ],
)
def test_a_code_is_found_inside_a_message(message):
    assert from_code(code_in(message)) == FAIR


def test_a_bad_code_inside_a_message_keeps_its_cause():
    with pytest.raises(ValueError, match="cut off"):
        from_code(code_in(f"Black Box: solved, score 9\nCode: {CODE[:-3]}"))


@given(st.text() | st.text(SYMBOLS + "- ", max_size=20).map("B884".__add__))
@settings(max_examples=1000)
def test_any_text_gives_a_molecule_or_a_code_error(text):
    with suppress(CodeError):
        molecule = from_code(code_in(text))
        assert from_code(to_code(molecule)) == molecule
