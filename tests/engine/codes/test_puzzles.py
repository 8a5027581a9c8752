from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import Grid, Ray, from_code, to_code
from game.engine.codes.pasted import held_in
from game.engine.codes.puzzles import Riddle, to_puzzle_code
from game.engine.codes.symbols import SYMBOLS, CodeError, CodeFault, sealed, spell
from game.text.codes import fault
from tests.helpers.cases import FAIR, molecules

RIDDLE = Riddle(Grid(6, 6), 2, [Ray(9, 10), Ray(12, 17), Ray(1, None), Ray(24, 24)])
CODE = to_puzzle_code(RIDDLE)


@given(molecules(), st.data())
def test_a_code_holds_its_clues(molecule, data):
    ports = data.draw(st.sets(st.sampled_from(molecule.grid.ports)))
    for fired in (ports, molecule.grid.ports):
        riddle = Riddle(molecule.grid, len(molecule.atoms), map(molecule.fire, fired))
        assert held_in(to_puzzle_code(riddle)) == riddle


def test_released_codes_never_change():
    assert CODE == "P662-2A94-7END-1ZF3"


def test_the_order_and_direction_of_rays_do_not_matter():
    assert Riddle(Grid(6, 6), 2, [Ray(24, 24), Ray(17, 12), Ray(10, 9), Ray(1, None)]) == RIDDLE


@pytest.mark.parametrize(
    ("rays", "cause"),
    [([Ray(1, 2), Ray(2, None)], "port 2"), ([Ray(1, 33)], "not 33"), ([(1, 2)], "a Ray")],
)
def test_a_riddle_has_only_pegs_that_a_board_can_show(rays, cause):
    with pytest.raises(ValueError, match=cause):
        Riddle(Grid(), 4, rays)


@pytest.mark.parametrize("held", [RIDDLE, FAIR])
@pytest.mark.parametrize(
    "pasted",
    [
        lambda code: f"“{code.lower()}”.",
        lambda code: code.replace("-", " – ").replace("P", "\u0420").replace("0", "O"),
        lambda code: f"Black Box puzzle 3: solved\nCode: {code}",
        lambda code: f"Please-beat this puzzle! code {code.replace('-', ' ')}",
        lambda code: f"play {code.replace('-', '')}, then tell me",
    ],
)
def test_either_kind_is_found_in_pasted_text(held, pasted):
    assert held_in(pasted(CODE if held is RIDDLE else to_code(FAIR))) == held


def test_no_slip_of_the_hand_opens_another_puzzle():
    code = CODE.replace("-", "")
    slips = {code[:n] for n in range(len(code))}
    for n in range(len(code)):
        slips |= {code[:n] + symbol + code[n + 1 :] for symbol in ["", *SYMBOLS]}
        slips.add(code[:n] + code[n : n + 2][::-1] + code[n + 2 :])
    for slip in slips - {code}:
        with pytest.raises(CodeError):
            held_in(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Puzzle solved\nCode: {CODE[:-3]}", CodeFault.CUT_OFF),
        (CODE[:4], CodeFault.CUT_OFF),
        (CODE + "7", CodeFault.TOO_LONG),
        (CODE[:-4] + "2222", CodeFault.MISTYPED),
        ("PGG4-1000-0000", CodeFault.BAD_SIZE),
        (sealed("P", Grid(), 4, "1" + spell(2 * 560 + 1, 3)), CodeFault.NO_CLUES),  # 1 has two pegs
        (sealed("P", Grid(), 4, "2" + spell(1, 7)), CodeFault.NO_CLUES),  # padded
        (None, CodeFault.NOT_TEXT),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(CodeError) as raised:
        held_in(text)
    assert raised.value.fault is cause


def test_from_code_says_that_it_was_given_a_puzzle():
    with pytest.raises(ValueError, match="is a puzzle code"):
        from_code(CODE)


ONLY_FOR_PROGRAMS = CodeFault.NOT_TEXT, CodeFault.IS_PUZZLE, CodeFault.IS_RUN


@pytest.mark.parametrize("cause", [each for each in CodeFault if each not in ONLY_FOR_PROGRAMS])
def test_every_fault_has_a_sentence(cause):
    numbers = dict.fromkeys(("least", "most", "length", "needed", "rows", "cols", "atoms"), 2)
    words = {"symbol": "U", "start": "C", "first": "A", "second": "B", "grid": "8×8"}
    assert fault(CodeError(cause, **numbers, **words))


@given(st.text(SYMBOLS, min_size=7, max_size=7))
@settings(max_examples=200)
def test_any_body_gives_its_own_riddle_or_a_code_error(body):
    code = sealed("P", Grid(5, 7), 3, "2" + body)
    with suppress(CodeError):
        assert to_puzzle_code(held_in(code)) == code
