"""Practice, with the lid off."""

from game.engine.moves import Refusal
from game.modes.lid_off.arranging import Fairness
from game.modes.lid_off.puzzle_making import PuzzleMakingView
from game.text import common, puzzles
from game.text.language import Phrase, sentences
from game.text.prompts import Prompt
from game.text.refusals import REFUSALS

STEPS = Phrase("Take rays one step at a time")
FIRE_ALL = Phrase("Fire all")
CLEAR_PEGS = Phrase("Clear pegs")
CLEAR_ATOMS = Phrase("Clear atoms")
SHOW_TWIN = Phrase("Show twin")
HIDE_TWIN = Phrase("Hide twin")
LET_SOMEONE_SEEK = Phrase("Close the lid for a seeker")
MAKE_PUZZLE = Phrase("Make a puzzle")
PICK_PEGS = Phrase("Or have the pegs picked")
BACK_TO_PRACTICE = Phrase("Back to Practice")
NO_PUZZLE_YET = Phrase("The pegs must leave exactly one answer.")
_HOW = Phrase("Pick a port to put its peg in, or to take it out.")
_THINKING = Phrase("Looking for other answers…")
_SECOND_ANSWER = Phrase("These pegs leave more than one answer. Another is see-through.")
_TOO_OPEN = Phrase("With these pegs I cannot tell how many answers there are.")
_ONE_ANSWER = Phrase("There is one answer. The grade is {grade}: {name}.")
_BEYOND = Phrase("There is one answer, and it is harder than any grade.")
_NOT_FOUND = Phrase(
    "I found no pegs that make these atoms “{name}”. Try another grade, or move an atom."
)
NEXT_STEP = Phrase("Pick its port again to take the next step.")
WELCOME = Prompt(
    Phrase("Click a square to put down or lift an atom. Then fire any port."),
    Phrase("Use the arrows and Space to put down or lift an atom. Then fire any port."),
    Phrase("Press A on a square to put down or lift an atom. LB and RB go round the ports."),
    Phrase("Tap a square to put down or lift an atom. Then fire any port."),
)
TWIN_IS_RINGED = Phrase("Its twin differs at the ringed squares, yet gives the same pegs.")
FAIRNESS = {
    Fairness.THINKING: Phrase("Looking for a twin…"),
    Fairness.FAILED: common.STOPPED,
    Fairness.HAS_TWIN: Phrase(
        "Not fair: it has a twin, another layout that gives the same pegs at every port."
    ),
    Fairness.FAIR: Phrase("Fair: no other layout gives the same pegs."),
    Fairness.TOO_CROWDED: Phrase("Too crowded to tell whether it is fair."),
}


def on_the_pegs(view: PuzzleMakingView) -> str:
    judgement, grid = view.judgement, view.board.grid
    if not 1 <= len(view.board.marks.marbles) <= grid.max_atoms:
        return REFUSALS[Refusal.CANNOT_BE_HIDDEN](most=grid.max_atoms)
    if view.grade_not_found:
        return _NOT_FOUND(name=puzzles.GRADES[view.grade_not_found]())
    if judgement is None:
        return common.STOPPED() if view.has_failed else _THINKING()
    if not judgement.is_a_puzzle:
        return sentences(_SECOND_ANSWER() if judgement.is_proved else _TOO_OPEN(), _HOW())
    grade = judgement.grade
    return _ONE_ANSWER(grade=grade, name=puzzles.GRADES[grade]()) if grade else _BEYOND()
