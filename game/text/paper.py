"""Printing: the words on the sheets, and those of the page that orders them."""

from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.solver.reports import Puzzle
from game.text import common, puzzles
from game.text.language import Counted, Phrase, dotted
from game.text.rays import peg_label
from game.text.squares import names_of

PAGE = Phrase("page {number}")
_PUZZLE = Phrase("Puzzle {number}")
SEED = Phrase("seed {seed}")
OWN_PUZZLE = Phrase("A puzzle of your own")
THE_BOX = Phrase(
    "Atoms are hidden in some squares of a box. A ray goes in at one of the numbered ports round "
    "its edge, and a peg at that port shows what became of it."
)
HOW_TO_SOLVE = Phrase(
    "Find the squares of all the atoms. Exactly one answer fits all the pegs, and a port without "
    "a peg tells you nothing. If you are stuck, type the code under a puzzle into the game "
    "Black Box, and ask for a hint."
)
FOR_TWO = Phrase(
    "One player secretly marks {atoms} on the first grid. The other calls out a port. The hider "
    "follows its ray and says what becomes of it, and the seeker writes that peg on the second "
    "grid."
)
SCORING = Phrase(
    "When the seeker is sure, they mark their guess, and the hider shows the first grid. Each ray "
    "counts 1, and each atom that was missed {penalty}. Then swap. The lower score wins."
)
TO_HIDE_IN = Phrase("Hide {atoms} here, and keep this out of sight")
TO_SEEK_IN = Phrase("Seek here")
TALLY = Phrase("Rays ________   +   Penalty ________   =   Score ________")
_ON_SQUARES = Phrase(
    "A ray goes straight on. Before each step it looks at three squares: the next one, and the "
    "one on each side of that. Only an atom on one of those three acts on it."
)
RULES_ON_SQUARES = (
    (Phrase("Absorbed: AB"), Phrase("An atom is on the next square.")),
    (Phrase("Turned 90°"), Phrase("away from an atom beside the next square. In at 2, out at 6.")),
    (Phrase("Reflected: RE"), Phrase("Atoms are on both sides of the next square.")),
    (Phrase("Also RE"), Phrase("An atom on the edge is beside the first square.")),
    (Phrase("Also AB"), Phrase("An atom on the next square absorbs, whatever is beside it.")),
)
MANY_TURNS = Phrase("Many turns"), Phrase("A ray can turn again, or be absorbed after a turn.")
_ON_HEXAGONS = Phrase(
    "Each port fires along its short line. At each step a ray looks at the cell "
    "ahead, and at the two that touch both that cell and its own. It can turn many times."
)
_PEGS = Phrase(
    "A ray that comes out at another port has a peg at both ends, and each shows the other’s "
    "port. Its path works in both directions. {absorbed} means that it was absorbed, perhaps after "
    "turns, and {reflected} that it came back to its own port."
)
KEY = Phrase("Answers")
ABOUT_THE_KEY = Phrase(
    "A square’s name gives its place in the row as a letter, and then its row. “3→17” is the ray "
    "between ports 3 and 17."
)
_ATOMS_AT = Counted("The atom is in {names}.", "The atoms are in {names}.")
THE_IDEA = Phrase("The idea")
WORKED_EXAMPLE = Phrase("A worked example")
SIGNS = Phrase(
    "A black dot is an atom, and a cross an empty square. One of the rings holds an atom, and a "
    "“?” is only supposed. A dashed ray is one that is being tried."
)
FIND = Phrase("The puzzle: find {atoms}.")

PUZZLES_FILE = Phrase("Black Box puzzles", "the name of a file")
BLANK_FILE = Phrase("Black Box blank sheets", "the name of a file")
LESSON_FILE = Phrase("Black Box lesson - {chapter}", "the name of a file")
NO_SUCH_GRADE = Phrase("{box} cannot give a puzzle of grade {grade}, only of {grades}.")
TOO_FEW = Phrase("{box} does not have {count} different puzzles like that. Ask for fewer.")
NOT_WRITTEN = Phrase("{path} could not be written: {cause}.")
NOT_A_FILE = Phrase("{path} is not a file, so it cannot be written.")

PRINT = Phrase("Print")
WHAT = Phrase("What to print")
PUZZLE_SHEETS = Phrase("Puzzle sheets")
LESSON_PACK = Phrase("Lesson pack")
BLANK_SHEETS = Phrase("Blank sheets")
ABOUT_PUZZLE_SHEETS = Phrase("New puzzles, with the rules. The answers are on pages of their own.")
ABOUT_BLANK_SHEETS = Phrase("For two people with pencils: a grid to hide in, and one to seek in.")
ABOUT_A_LESSON_PACK = Phrase(
    "{chapter}: its idea, a worked example, six new puzzles, and the answers."
)
CHAPTER = Phrase("Chapter", "which one to print")
HOW_MANY = Phrase("How many puzzles")
RISING = Phrase("Rising", "from easy to hard")
MAKE = Phrase("Make a PDF")
MAKING = Phrase("Making the PDF…")
CANCEL = Phrase("Cancel")
SAVED = Phrase("It is saved as {path}")


def how_rays_go(grid: Shape) -> str:
    return _ON_HEXAGONS() if isinstance(grid, HexGrid) else _ON_SQUARES()


def what_pegs_say() -> str:
    absorbed, reflected = (peg_label(Ray(1, end), 1) for end in (None, 1))
    return _PEGS(absorbed=absorbed, reflected=reflected)


def caption(number: int, puzzle: Puzzle, grade: int | None) -> str:
    atoms = common.counted(common.ATOMS, puzzle.atom_count)
    return dotted(_PUZZLE(number=number), atoms, puzzles.GRADES[grade]() if grade else "")


def atoms_at(molecule: Molecule) -> str:
    return _ATOMS_AT(len(molecule.atoms), names=names_of(molecule.atoms))
