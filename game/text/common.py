"""Names for the kinds of game and their outcomes, and the buttons that many screens share."""

from datetime import date

from game.engine.atom_counts import AtomCount, most, written
from game.engine.game import Outcome
from game.engine.setup import Lid, Origin, Scoring, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.text.language import Counted, Phrase, day_name, dotted

GAME_NAME = "Black Box"

BACK = Phrase("Back")
MENU = Phrase("Menu")
MAIN_MENU = Phrase("Main menu")
ON_THE_BOARD = Phrase("On the board")
PLAY = Phrase("Play")
UNDO = Phrase("Undo")
REDO = Phrase("Redo")
RANDOM = Phrase("Random")
COPY_CODE = Phrase("Copy code")
KEEP_PLAYING = Phrase("Keep playing")
UNKNOWN_COUNT = Phrase("You are told only a range of atoms.")
PAUSED = Phrase("Paused")
STOPPED = Phrase("The coach stopped working. Try again to restart it.")
THINKING = Phrase("The coach is thinking…")

ATOMS = Counted("{count} atom", "{count} atoms")
ROUND = Phrase("Round {number} of {count}")

SCORINGS = {Scoring.STANDARD: Phrase("Standard"), Scoring.BOARD_GAME: Phrase("Board game")}
LIDS = {Lid.CLOSED: Phrase("Closed lid"), Lid.GLASS: Phrase("Glass lid")}
OUTCOMES = {
    Outcome.PLAYING: Phrase("Unfinished"),
    Outcome.SOLVED: Phrase("Solved"),
    Outcome.LOST: Phrase("Lost"),
    Outcome.GAVE_UP: Phrase("Gave up"),
}
_ORIGINS = {
    Origin.DAILY: Phrase("Daily"),
    Origin.SEED: Phrase("Seed"),
    Origin.CODE: Phrase("From a code"),
    Origin.RETRY: Phrase("Second try"),
    Origin.DRILL: Phrase("Drill"),
    Origin.ARRANGED: Phrase("Set by hand"),
    Origin.MATCH: Phrase("Match"),
    Origin.PUZZLE: Phrase("Puzzle"),
    Origin.RUN: Phrase("Run"),
}
_DAILY_OF = Phrase("Daily {date}")
HEXAGON = Phrase("Hexagon")
_HEXAGON_OF = Phrase("Hexagon, side {side}")
_GLASS = Phrase("Glass")


def grid_name(grid: Shape) -> str:
    if not isinstance(grid, HexGrid):
        return str(grid)
    return HEXAGON() if grid == HexGrid() else _HEXAGON_OF(side=grid.side)


def count_name(atom_count: AtomCount) -> str:
    return written(atom_count).replace("-", "–")


def counted(phrase: Counted, atom_count: AtomCount) -> str:
    """A phrase about so many atoms or marbles, with a range if the count is unknown."""
    return phrase.shown_as(most(atom_count), count_name(atom_count))


def variant_name(variant: Variant) -> str:
    """A variant's name, which leaves out the default scoring and lid."""
    return dotted(
        grid_name(variant.grid),
        counted(ATOMS, variant.atom_count),
        SCORINGS[variant.scoring]() if variant.scoring is not Scoring.STANDARD else "",
        _GLASS() if variant.lid is Lid.GLASS else "",
    )


def game_name(variant: Variant, origin: Origin, day: date | None = None) -> str:
    source = (
        _DAILY_OF(date=day_name(day)) if day else _ORIGINS[origin]() if origin in _ORIGINS else ""
    )
    return dotted(source, variant_name(variant))
