"""Names for the kinds of game and their outcomes, and the buttons that many screens share."""

from datetime import date

from game.engine.game import Outcome
from game.engine.setup import Lid, Origin, Scoring, Variant
from game.text.language import Counted, Phrase, dotted

GAME_NAME = "Black Box"

BACK = Phrase("Back")
MENU = Phrase("Menu")
MAIN_MENU = Phrase("Main menu")
PLAY = Phrase("Play")
UNDO = Phrase("Undo")
REDO = Phrase("Redo")
RANDOM = Phrase("Random")
COPY_CODE = Phrase("Copy code")
KEEP_PLAYING = Phrase("Keep playing")
PAUSED = Phrase("Paused")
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
    Origin.CODE: Phrase("Challenge"),
    Origin.RETRY: Phrase("Second try"),
    Origin.DRILL: Phrase("Drill"),
    Origin.MATCH: Phrase("Match"),
    Origin.PUZZLE: Phrase("Puzzle"),
    Origin.RUN: Phrase("Run"),
}
_DAILY_OF = Phrase("Daily {date}")
_GLASS = Phrase("Glass")


def variant_name(variant: Variant) -> str:
    """A variant's name, which leaves out the default scoring and lid."""
    return dotted(
        str(variant.grid),
        ATOMS(variant.atom_count),
        SCORINGS[variant.scoring]() if variant.scoring is not Scoring.STANDARD else "",
        _GLASS() if variant.lid is Lid.GLASS else "",
    )


def game_name(variant: Variant, origin: Origin, day: date | None = None) -> str:
    source = _DAILY_OF(date=day) if day else _ORIGINS[origin]() if origin in _ORIGINS else ""
    return dotted(source, variant_name(variant))
