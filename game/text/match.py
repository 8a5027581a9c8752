"""The words of a match between two players."""

from game.engine.game import Outcome
from game.engine.setup import Challenge
from game.engine.targets import target
from game.modes.lid_off.arranging import Fairness
from game.modes.lid_on.debrief import Aftermath, Round
from game.modes.match.head_to_head import HeadToHead
from game.modes.match.rules import Match
from game.modes.match.views import HidingView
from game.text import common
from game.text.language import Counted, Phrase, dotted, sentences
from game.text.prompts import Prompt

PLAYER = Phrase("Player {number}")
HIDES_FIRST = Phrase("Hides first")
SEEKS_FIRST = Phrase("Seeks first")
NAMES_MUST_DIFFER = Phrase("The two names must differ.")
THE_COMPUTER = Phrase("Computer")
FRIEND_HERE = Phrase("A friend here")
FRIEND_FAR_AWAY = Phrase("A friend far away")
RIVAL = Phrase("Rival")
OPPONENTS = {
    "novice": Phrase("Novice", "a computer rival"),
    "regular": Phrase("Regular", "a computer rival"),
    "ace": Phrase("Ace", "a computer rival"),
}
ABOUT_OPPONENTS = {
    "novice": Phrase("It falls into traps, and checks too soon."),
    "regular": Phrase("It reads the pegs with care, and plays to the target."),
    "ace": Phrase("It counts every molecule, and never guesses."),
}
YOU = Phrase("You", "the player, against the computer")
WHO_STARTS = {0: Phrase("I seek first"), 1: Phrase("I hide first")}
"""By the rival's seat."""
COPY_FOR_A_FRIEND = Phrase("Copy a code for a friend")
YOUR_MOLECULE = Phrase("Your molecule")
YOUR_FRIEND = Phrase("Your friend")
THE_COACH = Phrase("The coach")
PLAYING_BLIND = Phrase("without seeing the atoms")
YOU_HID_IT = Phrase("You hid these atoms, so there is nothing for you to find. Lower is better.")
HIDE_ANOTHER = Phrase("Hide one for a match")
ROUNDS = Phrase("Rounds")
OPPONENT = Phrase("Opponent")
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

TAKE_ON = Phrase("Next: the {name}", "the next rival")
NEXT_RIVAL = Phrase("Take on the next rival")
ROUNDS_SHOWN = Phrase("Which rounds")
_TWO_ROUNDS = Phrase("Rounds {first} and {second}")
_SOUGHT = Phrase("{name}: {score}", "a seeker, and their score")
_SEEKS_NEXT = Phrase("{name} seeks next.")
_HAS_TO_BEAT = Phrase("{name} seeks next, and has {score} to beat.")
_SCORED_BEFORE = Phrase("{name} scored {score} in the round before.")
_IS_LEVEL = {False: Phrase("The match is level."), True: Phrase("The match is a draw.")}
_YOU_LEAD = {False: Phrase("You are ahead."), True: Phrase("You win the match!")}
_LEADS = {False: Phrase("{name} is ahead."), True: Phrase("{name} wins the match.")}
_HOW_HARD = (
    Phrase("It is an easy one: the Regular takes about {score}, and the target is {target}."),
    Phrase("It is middling: the Regular takes about {score}, and the target is {target}."),
    Phrase("It is a hard one: the Regular takes about {score}, and the target is {target}."),
)
_EASY, _HARD = 0.9, 1.1  # of the target; about a fifth of deals lie beyond each
_NOT_SOLVED = Phrase("Not solved")
_HEAD_TO_HEAD = Phrase("You have won {won}, drawn {drawn} and lost {lost}.")
_PLACE = Prompt(
    Counted(
        "Click a square to put down {count} more atom.",
        "Click a square to put down {count} more atoms.",
    ),
    Counted(
        "Use the arrows and Space to put down {count} more atom.",
        "Use the arrows and Space to put down {count} more atoms.",
    ),
    Counted(
        "Press A on a square to put down {count} more atom.",
        "Press A on a square to put down {count} more atoms.",
    ),
    Counted(
        "Tap a square to put down {count} more atom.",
        "Tap a square to put down {count} more atoms.",
    ),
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
    Fairness.FAIR: Phrase("No other layout gives the same pegs, so it is fair."),
}


def round_name(round_: Round) -> str:
    return common.ROUND(number=round_.number, count=round_.count)


def called(name: str) -> str:
    """A friend far away need not give a name."""
    return name or YOUR_FRIEND()


def seat_name(match: Match, seat: int) -> str:
    return YOU() if seat == match.you else called(match.seats[seat].name)


def round_caption(round_: Round) -> str:
    who = YOU_SEEK() if round_.is_yours else SEEKS(name=called(round_.seeker))
    return dotted(round_name(round_), who)


def who_hides(round_: Round) -> str:
    return HIDES(name=round_.hider) if round_.is_yours is None else YOU_HIDE()


def who_won(match: Match) -> str:
    if match.leader is None:
        return DRAW()
    return YOU_WIN() if match.leader == match.you else WINS(name=seat_name(match, match.leader))


def two_rounds(first: int) -> str:
    return _TWO_ROUNDS(first=first, second=first + 1)


def under_a_board(match: Match, nth: int) -> str:
    """Who sought in a round, counted from 0, and how they did."""
    game, name = match.rounds[nth], seat_name(match, 1 - nth % 2)
    return dotted(_SOUGHT(name=name, score=game.score), "" if game.is_solved else _NOT_SOLVED())


def aftermath(round_: Round, after: Aftermath) -> str:
    """What a round that has just ended means for its match."""
    hider, is_last = called(round_.hider), round_.number == round_.count
    if after.earlier_score is None:
        if after.to_beat and after.to_beat.is_solved:
            return _HAS_TO_BEAT(name=hider, score=after.to_beat.score)
        return _SEEKS_NEXT(name=hider)
    lead = _LEADS[is_last](name=round_.seeker if after.lead > 0 else hider)
    if after.lead == 0 or (after.lead > 0 and round_.is_yours):
        lead = (_YOU_LEAD if after.lead else _IS_LEVEL)[is_last]()
    return sentences(_SCORED_BEFORE(name=hider, score=after.earlier_score), lead)


def how_they_did(result: Challenge) -> str:
    ending = common.OUTCOMES[Outcome.SOLVED] if result.is_solved else _NOT_SOLVED
    return dotted(ending(), WITH_HINTS() if result.had_hints else "")


def record_against(record: HeadToHead) -> str:
    return _HEAD_TO_HEAD(**record._asdict()) if any(record) else ""


def what_follows(round_: Round) -> str:
    return FINAL_SCORE() if round_.number == round_.count else NEXT_ROUND()


def hiding_advice(view: HidingView) -> str:
    if left := view.board.to_place:
        return sentences(_PLACE.now(left), _MAY_FIRE())
    if view.is_cheating:
        return _CHEATING()
    return sentences(_how_hard(view), _FAIRNESS[view.fairness]())


def _how_hard(view: HidingView) -> str:
    if view.usual_score is None:
        return ""
    aim = target(view.variant)
    share = view.usual_score / aim
    return _HOW_HARD[(share >= _EASY) + (share > _HARD)](score=round(view.usual_score), target=aim)
