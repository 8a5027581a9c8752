"""The words of a match between two players."""

from game.engine.game import Outcome
from game.engine.setup import Challenge
from game.modes.lid_off.arranging import Fairness
from game.modes.lid_on.debrief import Round
from game.modes.match.head_to_head import HeadToHead
from game.modes.match.views import HidingView
from game.text import common
from game.text.language import Counted, Phrase, dotted, sentences

PLAYER = Phrase("Player {number}")
HIDES_FIRST = Phrase("Hides first")
SEEKS_FIRST = Phrase("Seeks first")
NAMES_MUST_DIFFER = Phrase("The two names must differ.")
A_FRIEND = Phrase("Friend")
OPPONENTS = {
    "novice": Phrase("Novice", "a computer rival"),
    "regular": Phrase("Regular", "a computer rival"),
    "ace": Phrase("Ace", "a computer rival"),
}
ABOUT_OPPONENTS = {
    "novice": Phrase("The computer. It falls into traps, and checks too soon."),
    "regular": Phrase("The computer. It reads the pegs with care, and plays to the target."),
    "ace": Phrase("The computer. It counts every molecule, and plays for par."),
}
YOU = Phrase("You", "the player, against the computer")
WHO_STARTS = {0: Phrase("I seek first"), 1: Phrase("I hide first")}
"""By the rival's seat."""
FOR_A_FRIEND = Phrase("Hide atoms for a friend")
FOR_A_FRIEND_TIP = Phrase("Place the atoms yourself, and send their code")
COPY_FOR_A_FRIEND = Phrase("Copy a code for a friend")
YOUR_MOLECULE = Phrase("Your molecule")
YOUR_FRIEND = Phrase("Your friend")
THE_COACH = Phrase("The coach")
PLAYING_BLIND = Phrase("without seeing the atoms")
YOU_HID_IT = Phrase("You hid these atoms, so there is nothing for you to find. Lower is better.")
HIDE_ANOTHER = Phrase("Hide another")
ROUNDS = Phrase("Rounds")
OPPONENT = Phrase("Opponent: a friend, or the computer")
WHO_WINS = Phrase("More boxes solved wins, and then the lower score.")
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

YOU_HIDE = Phrase("You hide")
YOU_SEEK = Phrase("You seek")
YOU_WIN = Phrase("You win!")

_NOT_SOLVED = Phrase("Not solved")
_HEAD_TO_HEAD = Phrase("You have won {won}, drawn {drawn} and lost {lost}.")
_FAIR_TO_SEND = Phrase(
    "No other layout gives the same pegs, so it is fair. Copy its code, and send it."
)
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
    Fairness.FAILED: common.STOPPED,
    Fairness.HAS_TWIN: Phrase(
        "It has a twin, which differs at the ringed squares. Marbles on either will win."
    ),
    Fairness.TOO_CROWDED: Phrase(
        "The coach cannot tell whether it has a twin. If it has, marbles on either will win."
    ),
    Fairness.FAIR: Phrase(
        "No other layout gives the same pegs, so it is fair. Close the lid when you are ready."
    ),
}


def round_name(round_: Round) -> str:
    return common.ROUND(number=round_.number, count=round_.count)


def round_caption(round_: Round) -> str:
    is_yours = round_.seeker == round_.you
    return dotted(round_name(round_), YOU_SEEK() if is_yours else SEEKS(name=round_.seeker))


def who_hides(view: HidingView) -> str:
    if view.round is None:
        return FOR_A_FRIEND()
    return YOU_HIDE() if view.round.you else HIDES(name=view.hider)


def how_they_did(result: Challenge) -> str:
    ending = common.OUTCOMES[Outcome.SOLVED] if result.is_solved else _NOT_SOLVED
    return dotted(ending(), WITH_HINTS() if result.had_hints else "")


def record_against(record: HeadToHead) -> str:
    return _HEAD_TO_HEAD(**record._asdict()) if any(record) else ""


def what_follows(round_: Round) -> str:
    return FINAL_SCORE() if round_.number == round_.count else NEXT_ROUND()


def hiding_advice(view: HidingView, uses_keyboard: bool) -> str:
    if left := view.board.to_place:
        return sentences((_PLACE_BY_KEYS if uses_keyboard else _PLACE_BY_MOUSE)(left), _MAY_FIRE())
    if view.round is None and view.fairness is Fairness.FAIR:
        return _FAIR_TO_SEND()
    return _CHEATING() if view.is_cheating else _FAIRNESS[view.fairness]()
