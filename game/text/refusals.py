"""Why a move cannot be made."""

from game.engine.moves import IllegalMove, Refusal
from game.text.language import Phrase

REFUSALS = {
    Refusal.GAME_OVER: Phrase("The game is over."),
    Refusal.NOT_HERE: Phrase("That is not possible here."),
    Refusal.NO_SUCH_PORT: Phrase("There is no port {port}. They run from 1 to {last}."),
    Refusal.MARBLES_LEFT: Phrase("Place every marble first: {count} to go."),
    Refusal.ATOMS_LEFT: Phrase("Put down every atom first: {count} to go."),
    Refusal.TRAY_EMPTY: Phrase(
        "The tray is empty. Lift a piece off the board first, or drag one across."
    ),
    Refusal.NOTHING_TO_MOVE: Phrase("There is nothing to move on that square."),
    Refusal.SQUARE_TAKEN: Phrase("That square is taken."),
    Refusal.NOTHING_TO_UNDO: Phrase("Nothing to undo. Only marbles and notes can be taken back."),
    Refusal.NOTHING_TO_REDO: Phrase("Nothing to redo."),
    Refusal.LOCKED: Phrase("That marble is locked. Pick it with Lock, or press L, to free it."),
    Refusal.NO_NOTES: Phrase("Notes are for when the atoms are hidden."),
    Refusal.NO_HINTS: Phrase("There are no hints here."),
    Refusal.NO_RAYS: Phrase("In a puzzle no ray can be fired. These pegs are all that you need."),
    Refusal.CANNOT_BE_HIDDEN: Phrase("A game on this grid has 1 to {most} atoms."),
    Refusal.HAS_TWIN: Phrase("It has a twin. Move an atom."),
    Refusal.LESSON_STEP_FIRST: Phrase("Do the lit step first."),
    Refusal.PREDICTION_FIRST: Phrase("Pick a port that has no peg, or an atom."),
    Refusal.NO_ENERGY: Phrase("There is no energy left for a ray. You have one last check."),
    Refusal.NO_CHECKS_LEFT: Phrase(
        "A message has room for {most} checks. Give up to end the round."
    ),
    Refusal.JAMMED: Phrase("That port is jammed. A ray can still come out of it."),
    Refusal.TOO_DEAR: Phrase("That port costs {fare} energy, which you do not have."),
    Refusal.NO_RAYS_LEFT: Phrase("This box allows no more rays. Put down your marbles, and check."),
    Refusal.PEEKED_ALREADY: Phrase("You have peeked under that square already."),
}


def refusal(error: IllegalMove) -> str:
    return REFUSALS[error.refusal](**error.figures)
