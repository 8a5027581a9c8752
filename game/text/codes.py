"""Entering a code, and what can be wrong with one."""

from game.engine.codes.symbols import CodeError, CodeFault
from game.text.language import Phrase

ABOUT = Phrase("Type a friend’s code, or paste their whole message, or a whole chat.")
PASTE = Phrase("Paste")
PASTE_TOO_LONG = Phrase("That paste is too long: over {most} characters.")
TEXT_TOO_LONG = Phrase("That is too long: {most} characters at most.")

_UNKNOWN_START = Phrase(
    "No code starts with {start}: it is mistyped, cut off or from a newer version."
)
_FAULTS = {
    CodeFault.HUGE: Phrase("That is too long for a code: over {most} characters."),
    CodeFault.EMPTY: Phrase("The code is empty."),
    CodeFault.CUT_OFF: Phrase(
        "The code is cut off: it has {length} characters, and needs {needed}."
    ),
    CodeFault.TOO_LONG: Phrase(
        "The code is too long: it has {length} characters, and needs {needed}."
    ),
    CodeFault.MISTYPED: Phrase("The code is mistyped: a character is wrong."),
    CodeFault.STRANGE_SYMBOL: Phrase("The code is mistyped: no code contains “{symbol}”."),
    CodeFault.NO_MOLECULE: Phrase("The code is mistyped: it holds no molecule."),
    CodeFault.NO_CLUES: Phrase("The code is mistyped: it holds no puzzle."),
    CodeFault.SEVERAL_ANSWERS: Phrase("That is no puzzle: its clues leave several answers."),
    CodeFault.NO_ANSWER: Phrase("That is no puzzle: no molecule fits all its clues."),
    CodeFault.TOO_HARD: Phrase("That puzzle is too hard: I cannot tell if it has just one answer."),
    CodeFault.NO_CODE: Phrase("There is no code in that text."),
    CodeFault.SEVERAL_CODES: Phrase(
        "That holds both {first} and {second}. Enter the one that you want."
    ),
    CodeFault.CLASSIC_RUN: Phrase(
        "That code is for the classic run, which has been replaced by the run of ten boxes."
    ),
    CodeFault.ONLY_A_SEED: Phrase(
        "That holds only a seed, and no atoms. In Simon Tatham’s game, copy the game ID instead."
    ),
    CodeFault.ONLY_A_SIZE: Phrase(
        "That holds only a size, and no atoms. In Simon Tatham’s game, copy the whole game ID."
    ),
    CodeFault.ANOTHER_GAME: Phrase("That file is from another of Simon Tatham’s puzzles."),
    CodeFault.SAVE_CUT_OFF: Phrase("That saved game is cut off before its atoms."),
    CodeFault.ID_MISTYPED: Phrase("The game ID is mistyped or cut off."),
    CodeFault.ID_SIZE: Phrase(
        "That game is {cols} wide and {rows} high, and a side here must be from {least} to {most}."
    ),
    CodeFault.ID_ATOMS: Phrase(
        "That game has up to {atoms} atoms, and a box of its size hides 1 to {most}."
    ),
    CodeFault.LETTER_DAMAGED: Phrase(
        "That message is cut off or changed. Copy all of it again, or ask your friend to."
    ),
    CodeFault.LETTER_NEWER: Phrase(
        "That message is from a newer version of the game. Update yours, and paste it again."
    ),
    CodeFault.LETTER_SENSELESS: Phrase("That message holds no turn of a match."),
    CodeFault.FOUL_HUNT: Phrase("The hunt in that message breaks the rules, so it is refused."),
    CodeFault.TOO_MANY_LETTERS: Phrase("That holds over {most} replies. Paste them in parts."),
    CodeFault.BAD_SIZE: _UNKNOWN_START,
    CodeFault.UNKNOWN_START: _UNKNOWN_START,
}


def fault(error: CodeError) -> str:
    return _FAULTS[error.fault](**error.details)
