"""The menu, and the choice of size and scoring."""

from game.engine.atom_counts import AtomCount
from game.engine.game import Outcome
from game.engine.setup import Lid, Scoring, Variant
from game.modes.match.head_to_head import MatchFacts
from game.modes.run.top_ten import Placing
from game.modes.tutorial.progress import Subject
from game.storage.records import Entry
from game.text import common
from game.text.language import Counted, Phrase, dotted

TAGLINE = Phrase("Eric Solomon’s game of hidden atoms")
_ATOMS_TO_FIND = Phrase("Atoms to find: {count}")
_UNKNOWN_COUNT = Phrase("Atoms to find: any of {least} to {most}")
LIDS = {
    Lid.CLOSED: Phrase("Closed lid:\ndeduce the paths"),
    Lid.GLASS: Phrase("Glass lid:\nsee the paths"),
}
CONTINUE = Phrase("Continue")
DAILY = Phrase("Daily")
TUTORIAL = Phrase("Tutorial")
CHANGE_BOX = Phrase("Change the size or the scoring")
THE_BOX = Phrase("The box")
CHANGE = Phrase("change the box")
TUTORIAL_TIP = Phrase("Learn on the board, in five minutes")
INVITATIONS = {
    Subject.BASICS: Phrase("New? Start here"),
    Subject.HEXAGON: Phrase("The hexagon’s rules"),
    Subject.UNKNOWN_COUNT: Phrase("An unknown count"),
}
LESSONS_DONE = Phrase("{done} of {count} lessons")
DAILY_TIP = Phrase("Everyone gets the same box today")
MATCH_TIP = Phrase(
    "Take turns to hide and to seek, with the computer, or a friend here or far away"
)
HIDE_AND_SEEK = Phrase("Friend or computer")
MATCH_WAITS = Phrase("Match unfinished")
MATCHES_PLAYED = Counted("{count} match", "{count} matches")
PRACTICE_TIP = Phrase("Move the atoms, and watch what the rays do")
LID_OFF = Phrase("With the lid off")
QUIT = Phrase("Quit")

OTHER_SIZE = Phrase("Other", "a size of box")
SIDE = Phrase("Cells on each side")
ROWS = Phrase("Rows: {count}")
COLUMNS = Phrase("Columns: {count}")
LEARN_THE_HEXAGON = Phrase("Rays turn differently here: learn how")
SCORING_MEANINGS = {
    Scoring.STANDARD: Phrase(
        "A ray costs 1. Check again and again, at {penalty} for each wrong marble."
    ),
    Scoring.BOARD_GAME: Phrase("A peg costs 1, so a deflection costs 2. One check wins or loses."),
}

PUZZLES = Phrase("Puzzles")
PUZZLES_TIP = Phrase("The pegs are given, and every atom can be deduced")
KINDS_OF_PUZZLE = Phrase("Campaign, Training")
PUZZLES_SOLVED = Counted("{count} solved", "{count} solved")
TWO_PLAYERS = Phrase("Two players")
PRACTICE = Phrase("Practice")
RECORDS = Phrase("Records")
ENTER_CODE = Phrase("Enter a code")
SETTINGS = Phrase("Settings")
RULES = Phrase("Rules and keys")
RUN = Phrase("Run")
RUN_TIP = Phrase("Ten boxes with twists, on one supply of energy")
_HOW_FAR = Phrase("Ten boxes to win")
BEST_RUN = Phrase("Best: {points}")
_RUN_WAITS = Phrase("Go on with box {number}")

_NEW_TODAY = Phrase("A new box today")
_STREAK = Counted("{count}-day streak", "{count}-day streak")
_A_MATCH = Phrase("{first} against {second}")
_SO_FAR = Phrase("{game} · score {score}")


def unfinished(entry: Entry) -> str:
    if match := entry.facts(MatchFacts):
        return _A_MATCH(first=match.names[0], second=match.names[1])
    name = common.game_name(entry.variant, entry.origin, entry.day)
    return name if entry.score is None else _SO_FAR(game=name, score=entry.score)


def atoms_to_find(atom_count: AtomCount) -> str:
    if isinstance(atom_count, range):
        return _UNKNOWN_COUNT(least=atom_count[0], most=atom_count[-1])
    return _ATOMS_TO_FIND(count=atom_count)


def box_name(variant: Variant) -> str:
    scoring = common.SCORINGS[variant.scoring]() if variant.scoring.has_one_check else ""
    return dotted(common.grid_name(variant.grid), scoring)


def daily_progress(attempt: Entry | None, streak: int) -> str:
    if attempt and not attempt.has_moves:
        attempt = None
    if streak and (attempt is None or attempt.outcome is Outcome.SOLVED):
        return _STREAK(streak)
    return common.OUTCOMES[attempt.outcome]() if attempt else _NEW_TODAY()


def run_progress(waiting: Placing | None, best: Placing | None) -> str:
    if waiting:
        return _RUN_WAITS(number=waiting.facts.box)
    return BEST_RUN(points=best.points) if best else _HOW_FAR()
