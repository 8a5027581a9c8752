"""The words of a match between two players."""

from game.modes.arranging import Fairness
from game.modes.debrief import Round
from game.modes.match.views import HandOver, HidingView, RoundView
from game.text import common
from game.text.language import Counted, Phrase, dotted, sentences

PLAYER = Phrase("Player {number}")
HIDES_FIRST = Phrase("Hides first")
SEEKS_FIRST = Phrase("Seeks first")
ABOUT = Phrase(
    "Take turns to hide and to seek. "
    "Solve more boxes than your rival, or as many with a lower score."
)
NAMES_MUST_DIFFER = Phrase("The two names must differ.")
ROUNDS = Phrase("Rounds")
MORE_OPTIONS = Phrase("More options")
ALLOW_HINTS = Phrase("Allow hints")
ALLOW_TWINS = Phrase("Allow twins: if another layout gives the same pegs, finding either wins")
START = Phrase("Start")

ASK_NEW = Phrase("Start a new match?")
ONLY_IN_HISTORY = Phrase("{match} is unfinished. It will then go on only from History, in Records.")

HIDES = Phrase("{name} hides")
SEEKS = Phrase("{name} seeks")
WINS = Phrase("{name} wins")
DRAW = Phrase("A draw")
LOOK_AWAY = Phrase("{name}, look away now.")
HAS_HIDDEN = Phrase("{name} has hidden the atoms. Hand over the screen.")
READY_TO_HIDE = Phrase("Ready to hide")
READY_TO_SEEK = Phrase("Ready to seek")
REMATCH = Phrase("Rematch")
NEXT_ROUND = Phrase("Next round")
FINAL_SCORE = Phrase("Final score")
SOLVED = Phrase("{count} solved")
TOTAL = Phrase("Score", "a player’s total in a match")
WITH_HINTS = Phrase("with hints")
CLOSE_LID = Phrase("Close the lid")

_LEVEL = Phrase("You solved as many boxes as each other, with the same score.")
_SOLVED_MORE = Phrase("{name} solved more boxes.")
_SCORED_LESS = Phrase("You solved as many boxes as each other, and {name} has the lower score.")
_TO_WIN = Phrase("To win: {score} or less")
_PLACE_BY_KEYS = Counted(
    "Use the arrows and Space to put down {count} more atom.",
    "Use the arrows and Space to put down {count} more atoms.",
)
_PLACE_BY_MOUSE = Counted(
    "Click a square to put down {count} more atom.",
    "Click a square to put down {count} more atoms.",
)
_MAY_FIRE = Phrase("You may fire rays to try your atoms out.")
_CHEATING = Phrase(
    "That is cheating: no ray can tell it from its twin, which differs at the ringed squares. "
    "Move an atom."
)
_FAIRNESS = {
    Fairness.THINKING: Phrase("Looking for a twin…"),
    Fairness.FAILED: Phrase(
        "The solver stopped before it had checked for a twin. Close the lid to try again."
    ),
    Fairness.HAS_TWIN: Phrase(
        "It has a twin, which differs at the ringed squares. Marbles on either will win."
    ),
    Fairness.TOO_CROWDED: Phrase(
        "The solver cannot tell whether it has a twin. If it has, marbles on either will win."
    ),
    Fairness.FAIR: Phrase(
        "No other layout gives the same pegs, so it is fair. Close the lid when you are ready."
    ),
}


def round_name(round_: Round) -> str:
    return common.ROUND(number=round_.number, count=round_.count)


def round_caption(round_: Round) -> str:
    return dotted(round_name(round_), SEEKS(name=round_.seeker))


def why_it_ended_so(view: HandOver) -> str:
    first, second = view.seats
    if view.leader is None:
        return _LEVEL()
    return (_SCORED_LESS if first.solved == second.solved else _SOLVED_MORE)(name=view.leader)


def target(view: RoundView) -> str:
    """The line that gives the score needed to win, while that can still be met."""
    most = view.score_to_win
    return _TO_WIN(score=most) if most is not None and view.tally.score <= most else ""


def hiding_advice(view: HidingView, uses_keyboard: bool) -> str:
    if left := view.board.in_tray:
        return sentences((_PLACE_BY_KEYS if uses_keyboard else _PLACE_BY_MOUSE)(left), _MAY_FIRE())
    return _CHEATING() if view.is_cheating else _FAIRNESS[view.fairness]()
