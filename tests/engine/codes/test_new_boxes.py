"""Codes for the hexagon, an unknown count and large grids, and Tatham's game IDs."""

from random import Random

import pytest

from game.engine import Grid, HexGrid, Molecule, from_code, to_code
from game.engine.atom_counts import counts_in
from game.engine.chance import draw
from game.engine.codes.molecules import Uncounted, code_of, to_challenge_code
from game.engine.codes.pasted import held_in
from game.engine.codes.puzzles import Riddle, to_puzzle_code
from game.engine.codes.symbols import SYMBOLS, CodeError, CodeFault
from tests.helpers.cases import FAIR, load, solved

SIZES = [(HexGrid(3), 5), (HexGrid(6), range(2, 9)), (Grid(), range(3, 7)), (Grid(20, 20), 15)]
*IDS, TOO_SMALL, TOO_FULL = load("tatham.json")


@pytest.mark.parametrize(("grid", "told"), SIZES, ids=str)
def test_every_kind_of_code_gives_back_what_it_was_given(grid, told):
    lengths = set()
    for count in counts_in(told):
        molecule = draw(grid, count, Random(count))
        code = code_of(molecule, told)
        lengths.add(len(code))
        assert code.startswith("NB") and from_code(code) == molecule
        held = held_in(f"try {code.lower()}, it is hard")
        assert held == (molecule if told == count else Uncounted(molecule, told))
        setup = held_in(to_challenge_code(solved(molecule, atom_count=told)))
        assert (setup.molecule, setup.atom_count, setup.challenge.score) == (molecule, told, 0)
    assert len(lengths) == 1  # or the length would give the count away
    riddle = Riddle(grid, told, (molecule.fire(1),))
    assert held_in(to_puzzle_code(riddle)) == riddle


def test_old_boxes_keep_their_codes():
    assert to_code(FAIR).startswith("B884-")


def test_every_slip_of_one_symbol_is_caught():
    code = code_of(FAIR, range(3, 7)).replace("-", "")
    for nth, symbol in ((nth, each) for nth in range(len(code)) for each in SYMBOLS):
        if symbol != code[nth]:
            with pytest.raises(CodeError):
                from_code(code[:nth] + symbol + code[nth + 1 :])


@pytest.mark.parametrize("case", IDS, ids=lambda case: case["id"][:12])
@pytest.mark.parametrize(
    "message",
    ["{}", " {}\n", "Try {} and be done", "“{}”.", "https://example.org/blackbox.html#{}"],
)
def test_a_game_id_opens_alone_or_inside_a_message(case, message):
    molecule = Molecule(Grid(case["rows"], case["cols"]), case["atoms"])
    ranges = {"w8h8m3M6": range(3, 7), "w10h10m4M10": range(4, 11)}
    told = ranges.get(case["id"].partition(":")[0])
    for written in (case["id"], case["id"].replace(":", "%3A")):
        assert held_in(message.format(written)) == (Uncounted(molecule, told) if told else molecule)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (TOO_SMALL["id"], CodeFault.ID_SIZE),
        (TOO_FULL["id"], CodeFault.ID_ATOMS),
        ("w8h8m5M5#123456789", CodeFault.ONLY_A_SEED),
        ("https://example.org/blackbox.html#w8h8m5M5%23123", CodeFault.ONLY_A_SEED),
        ("w8h8m5M5", CodeFault.ONLY_A_SIZE),
        ("w8h8m5M5:", CodeFault.ID_MISTYPED),
        ("w8h8m6M3:" + IDS[0]["id"][9:], CodeFault.ID_MISTYPED),
        (IDS[0]["id"][:-1], CodeFault.ID_MISTYPED),
        (IDS[0]["id"][:-1] + "0", CodeFault.ID_MISTYPED),
        (f"{IDS[0]['id']} or {to_code(FAIR)}", CodeFault.SEVERAL_CODES),
    ],
)
def test_a_bad_game_id_is_refused_with_its_cause(text, fault):
    with pytest.raises(CodeError) as caught:
        held_in(text)
    assert caught.value.fault is fault
