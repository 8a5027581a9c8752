"""The words of a game in progress."""

from collections.abc import Callable

from game.engine.atom_counts import unknown
from game.engine.game import Check
from game.engine.ranking import most_for, stars
from game.engine.rays import Ray
from game.engine.setup import PENALTY, Challenge, Scoring, Variant
from game.engine.targets import target
from game.modes.on_the_board.events import CheckFailed
from game.modes.on_the_board.view import Aid, Board, MarkingTool, Tally
from game.text.language import Counted, Phrase, sentences
from game.text.prompts import Prompt

LOWER_IS_BETTER = Phrase("Lower is better")
_TARGET = Phrase("Target: {score} or less")
_TO_BEAT = Phrase("To beat: {score}")
_JUST_SOLVE_IT = Phrase("To win: solve it")
_WITH_HINTS = Phrase("With hints: no stars")
SCORE = Phrase("Score")
_PAST_THE_TARGET = {2: Phrase("Two stars: {score} or less"), 1: Phrase("One star for solving it")}
_LADDER = Phrase(
    "Solve it for one star. Score {two} or less for two, and {three} or less for three."
)

CHECK = Phrase("Check")
_EACH_WRONG = Phrase("+{penalty} for each wrong marble")
_WRONG_OR_MISSING = Phrase("+{penalty} for a wrong or missing marble")
DAILY_IS_ONCE = Phrase("This is your one attempt at this day’s box.")
FINAL_CHECK = Phrase("Final check")
HINTS_UNRANK = Phrase("costs this game’s stars")
TOOLS = {
    MarkingTool.MARBLE: Phrase("Marble", "a marking tool: one short word"),
    MarkingTool.CROSS: Phrase("Cross", "a marking tool: one short word"),
    MarkingTool.MAYBE: Phrase("Maybe", "a marking tool: one short word"),
    MarkingTool.LINK: Phrase("One of", "a marking tool: one short word"),
    MarkingTool.LOCK: Phrase("Lock", "a marking tool: one short word"),
}
TOOL_USES = {
    MarkingTool.CROSS: Phrase("Cross out squares that hold no atom (X). You can drag over many."),
    MarkingTool.MAYBE: Phrase("Mark squares as maybe (?)"),
    MarkingTool.LINK: Phrase("Link squares, one of which has an atom: pick each of them (J)"),
    MarkingTool.LOCK: Phrase("Lock a marble that you have proved, so that nothing moves it (L)"),
}
LINKING = Phrase("Pick the other squares. To finish, pick one of them again.")
MARK_ONE_OF = Phrase("Mark “one of these”")
MARK_AS_MAYBE = Phrase("Mark it as maybe")
MAY_BE_DEEPER = Phrase("Not always right: two atoms deeper in can also turn a ray back.")
CLEAR_MARKS = Phrase("Clear all marks")
TRY = Phrase("Pencil")
TRY_TIP = Phrase("Try an idea in pencil")
_NEW_AIDS = {
    Aid.MAYBE: Phrase("A new tool, “Maybe”: mark a square that you suspect, without a marble."),
    Aid.LINK: Phrase("A new tool, “One of”: note that one of a few squares has an atom."),
    Aid.LOCK: Phrase("A new tool, “Lock”: keep a marble in place once you are sure of it."),
    Aid.PENCIL: Phrase("A new tool, “Pencil”: try another idea, and rub it out again."),
    Aid.QUESTIONS: Phrase("New: you can also ask about any square, or see the odds of each."),
}
_PENCIL_IN_A_PUZZLE = Phrase(
    "A new tool, “Pencil”: its marbles are free to take back, but earn no ticks."
)
KEEP = Phrase("Keep")
KEEP_TIP = Phrase("Keep the pencilled marks")
DROP = Phrase("Rub out")
DROP_TIP = Phrase("Go back to the marks from before the pencil")
MUTE = Phrase("Mute")
UNMUTE = Phrase("Sound on", "a button")
GIVE_UP = Phrase("Give up")
ASK_GIVE_UP = Phrase("Give up?")
GIVING_UP_COSTS = Phrase(
    "The atoms are shown, and each one without a marble on it costs {penalty}."
)
NEW_GAME = Phrase("New game")
ASK_NEW_GAME = Phrase("Start a new game?")
NEW_GAME_GIVES_UP = Phrase(
    "This game will count as given up. To keep it for later, go to the main menu instead."
)

_FIND = Counted("Find the {count} atom under the lid.", "Find the {count} atoms under the lid.")
_FIND_ALL = Phrase("There are {least} to {most} atoms under the lid. Find them all.")
SEEN_BEFORE = Phrase("You have met this molecule before, so it will not count.")

DEALING = Phrase("Dealing…")
PROVING = Phrase("The coach is proving that this box has only one answer.")
REOPENING = Phrase("Opening a long game…")
TRY_AGAIN = Phrase("Try again")

_SPENT = {
    Scoring.STANDARD: Counted("{count} ray", "{count} rays"),
    Scoring.BOARD_GAME: Counted("{count} peg", "{count} pegs"),
}
_WITH_PENALTY = Phrase("{spent} + {penalty} penalty")
_FIRE = Prompt(
    Phrase("Click a brass button to fire a ray."),
    Phrase("To fire a ray, type a port’s number and press Enter."),
    Phrase("To fire a ray, go to a port with LB or RB, and press A."),
    Phrase("To fire a ray, tap a brass button twice."),
)
_PLACE = Prompt(
    Phrase("Fire more rays, or click a square to put down a marble."),
    Phrase("Fire more rays, or press Space on a square to put down a marble."),
    Phrase("Fire more rays, or press A on a square to put down a marble."),
    Phrase("Fire more rays, or tap a square to put down a marble."),
)
_MOVE_MARBLES = Phrase("Move the marbles until every peg has a tick.")
_EXPLAIN_PEGS = Phrase("Explain each peg that has a “!”, or fire another ray.")
_ON_YOUR_OWN = Phrase("Fire another ray, or put down your marbles and check.")
_IN_PENCIL = Phrase("Marks are in pencil now, until you keep them or rub them out.")
_EXPLAINED = Counted(
    "Your marbles explain {done} of {count} ray.", "Your marbles explain {done} of {count} rays."
)
_RAYS_DISAGREE = Counted("{count} ray does not fit", "{count} rays do not fit")
_CHECK_DISAGREES = Phrase("an earlier check rules this out")
_FIRE_ON = Counted(
    "Fire more rays: {count} marble to place.", "Fire more rays: {count} marbles to place."
)
_MAY_BE_MORE = Phrase("Every peg has a tick, but more atoms may lie where no ray has been.")
_ONE_CHECK = Phrase("All ticked, but other squares may fit too, and you get one check.")
_ALL_TICKED = Phrase("Every peg has a tick, but that is no proof: other squares may fit too.")

_ONLY_MARBLE_WRONG = Phrase("The marble is wrong.")
_MARBLES_RIGHT = Counted(
    "{count} of {total} marbles is right.", "{count} of {total} marbles are right."
)
_ATOMS_REMAIN = Phrase("Every marble is right, but there is more to find.")
_PLAY_ON = Phrase("Ticks are no proof: fire more rays before you check again.")
_COSTS = Phrase("The mistake costs {points}.")
_PAID_ALREADY = Phrase("You have paid for this check already.")


def score_sum(tally: Tally) -> str:
    """What the plate calls its figure, or how that adds up if a penalty is in it."""
    spent = _SPENT[tally.scoring](tally.ray_points)
    return _WITH_PENALTY(spent=spent, penalty=tally.penalty) if tally.penalty else SCORE()


def next_aim(score: int, variant: Variant) -> str:
    """The line on the plate of a game that can earn stars. It moves on as each is lost."""
    earned = stars(score, variant)
    return _PAST_THE_TARGET.get(earned, _TARGET)(score=most_for(earned, variant))


def ladder(variant: Variant) -> str:
    return _LADDER(two=most_for(2, variant), three=most_for(3, variant))


def stake(board: Board) -> str:
    return (_WRONG_OR_MISSING if unknown(board.atom_count) else _EACH_WRONG)(penalty=PENALTY)


def aim(variant: Variant, challenge: Challenge | None, hints: int) -> str:
    """The line on the score plate that says what to play for."""
    if challenge and not challenge.had_other_rules:
        return to_beat(challenge)
    return _WITH_HINTS() if hints else _TARGET(score=target(variant))


def to_beat(challenge: Challenge | None) -> str:
    return (
        _TO_BEAT(score=challenge.score) if challenge and challenge.is_solved else _JUST_SOLVE_IT()
    )


def task(board: Board) -> str:
    if isinstance(told := board.atom_count, range):
        return _FIND_ALL(least=told[0], most=told[-1])
    return _FIND(told)


def next_step(board: Board, scoring: Scoring, is_bare: bool) -> str:
    if board.inked is not None:
        return _IN_PENCIL()
    if not board.rays:
        return _FIRE.now()
    if is_bare:
        return _ON_YOUR_OWN()
    if board.is_all_explained and board.in_tray:
        return _FIRE_ON(board.to_place) if board.to_place else _MAY_BE_MORE()
    if board.is_all_explained and board.contradicted_checks:
        return _PLAY_ON()
    if board.is_all_explained:
        return _ONE_CHECK() if scoring.has_one_check else _ALL_TICKED()
    if not board.marks.marbles:
        return _PLACE.now()
    return _EXPLAIN_PEGS() if board.in_tray else _MOVE_MARBLES()


def introduction(aid: Aid, board: Board) -> str:
    return _PENCIL_IN_A_PUZZLE() if aid is Aid.PENCIL and not board.can_fire else _NEW_AIDS[aid]()


def explained(board: Board) -> str:
    is_unjudged = board.inked is not None and not board.can_fire
    if board.is_all_explained or is_unjudged or not board.marks.marbles:
        return ""
    return _EXPLAINED(len(board.rays), done=len(board.explained or ()))


def doubt_of_check(board: Board, has_landed: Callable[[Ray], bool]) -> str:
    if count := sum(map(has_landed, board.contradicted)):
        return _RAYS_DISAGREE(count)
    return _CHECK_DISAGREES() if board.contradicted_checks else ""


def check_verdict(failed: CheckFailed) -> str:
    cost = _PAID_ALREADY() if failed.is_repeat else _COSTS(points=failed.check.penalty)
    return sentences(how_many_right(failed.check), cost)


def how_many_right(check: Check) -> str:
    if check.is_short:
        return _ATOMS_REMAIN()
    total = len(check.marbles)
    return _ONLY_MARBLE_WRONG() if total == 1 else _MARBLES_RIGHT(check.right, total=total)
