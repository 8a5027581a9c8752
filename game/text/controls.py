"""Names for the controls that show none, and for what lies on the board's squares and ports."""

from game.engine.setup import Lid
from game.engine.shapes.shape import Square
from game.modes.on_the_board.view import Board, MarkingTool
from game.text.language import Phrase, dotted
from game.text.play import TOOLS

BOARD = Phrase("Board", "the squares and ports")
PEG = Phrase("Peg at port {port}")
EXPLAINED = Phrase("Your marbles explain this peg.")
_ATOM = Phrase("Atom", "on a square")
_EMPTY = Phrase("Empty", "a square that has been shown to hold no atom")
TRAY = Phrase("Tray")
ABOUT_THE_TRAY = {
    False: Phrase("The pieces that are still to be put down."),
    True: Phrase("The pieces that are still to be put down. One with a “?” may not be needed."),
}
ABOUT_A_CHECK = Phrase("An earlier check, of the ringed squares.")
CHECKS = Phrase("Checks", "the list of those that were made")
SHOW_CHECK = Phrase("Show a check’s marbles")
MARKING_TOOL = Phrase("Marking tool")

CROSS_OUT = Phrase("Cross out a square or a line")
PICK_TO_CROSS_OUT = Phrase("Pick a square to cross out, or a port to cross out its line.")
MAYBE = Phrase("Mark a square as maybe")
LINK = Phrase("Link squares")
LOCK = Phrase("Lock or free a marble")
CLEAR_SQUARE = Phrase("Clear a square")
PICK_A_SQUARE = Phrase("Pick the square.")
PIN = Phrase("Pin a ray")
PICK_TO_PIN = Phrase("Pick the peg whose ray is to stay on show.")
APPLY_HINT = Phrase("Make the hint’s marks")

PAGE = Phrase("Page", "which one of a screen is on show")
ATOM_COUNT = Phrase("Atoms to find")
LID = Phrase("Lid")
SCORING = Phrase("Scoring")
SIZE = Phrase("Size")
ROWS = Phrase("Rows")
COLUMNS = Phrase("Columns")
LANGUAGE = Phrase("Language")
CODE = Phrase("Code")
LEVEL = Phrase("Level", "how hard a puzzle is")
WHO_STARTS = Phrase("Who starts")
ATOM_TO_READ = Phrase("Atom", "which one the walk through the answer has reached")
COST = Phrase("What cost points")
PATTERN = Phrase("Pattern")
CARDS = (
    Phrase("Take the first card"),
    Phrase("Take the second card"),
    Phrase("Take the third card"),
    Phrase("Take the fourth card"),
    Phrase("Take the fifth card"),
)
TRACER = Phrase("Use a tracer")
PEEK = Phrase("Use a peek")
DAY = Phrase("Play a day’s box")
STOP = Phrase("Open a puzzle or a lesson")
BOX = Phrase("Review a box")
CLEAR = Phrase("Clear the pegs, then the atoms")
TWIN = Phrase("Show or hide the twin")
STEP_ON = Phrase("Move the ray on")


def lying_on(square: Square, board: Board) -> str:
    """What can be seen on a square. With the lid off, the pieces are the atoms themselves."""
    marks = board.marks
    things = (
        (_ATOM if board.lid is Lid.OFF else TOOLS[MarkingTool.MARBLE], marks.marbles),
        (TOOLS[MarkingTool.LOCK], marks.locked),
        (TOOLS[MarkingTool.CROSS], marks.crosses),
        (TOOLS[MarkingTool.MAYBE], marks.maybes),
        (TOOLS[MarkingTool.LINK], frozenset[Square]().union(*marks.links)),
        (_EMPTY, board.shown_empty),
        (_ATOM, board.revealed or ()),
    )
    analysis = board.hint.page.odds if board.hint else None
    odds = f"{analysis.odds.get(square, 0):.0%}" if analysis and analysis.known else ""
    return dotted(*(name() for name, squares in things if square in squares), odds)
