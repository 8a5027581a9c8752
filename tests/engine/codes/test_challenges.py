import pytest

from game.engine import from_code
from game.engine.codes.molecules import to_challenge_code
from game.engine.codes.pasted import held_in
from game.engine.codes.runs import RunChallenge
from game.engine.codes.symbols import SYMBOLS, CodeError
from game.engine.game import Game
from game.engine.moves import Fire, GiveUp, SeeHint
from game.engine.ranking import lead_over
from game.engine.setup import Challenge, Lid, Origin, Scoring, Setup
from tests.helpers.cases import FAIR, solved

CODE = "X884-JDVE-4002-HS3V"


def test_a_released_code_keeps_its_meaning():
    game = solved(FAIR, map(Fire, (1, 2)))
    assert to_challenge_code(game) == CODE
    assert held_in(f"beat this!! {CODE.lower()} :)").challenge == Challenge(2, True, False)
    assert from_code(CODE) == FAIR


def test_it_carries_the_sender_s_rules_and_result():
    rules = FAIR, Scoring.BOARD_GAME, Lid.GLASS
    game = Game.start(Setup(*rules), [SeeHint(), GiveUp()])
    wanted = Setup(*rules, Origin.CODE, challenge=Challenge(20, is_solved=False, had_hints=True))
    assert held_in(to_challenge_code(game)) == wanted


def test_a_score_cannot_be_edited():
    for symbol in SYMBOLS.replace("2", ""):
        with pytest.raises(CodeError, match="mistyped"):
            held_in(CODE.replace("4002", f"400{symbol}"))


@pytest.mark.parametrize(
    ("score", "is_solved", "lead"), [(3, True, 1), (2, True, 0), (1, True, -1), (1, False, 1)]
)
def test_who_won(score, is_solved, lead):
    assert lead_over(Challenge(score, is_solved, False), solved(FAIR, map(Fire, (1, 2)))) == lead


def test_a_run_s_code_is_not_called_mistyped():
    with pytest.raises(ValueError, match="a run's code: it holds a seed, and no molecule"):
        from_code(RunChallenge(5, 1, 900).code)
