"""Records."""

from game.storage.records import Entry
from game.text import common, sharing
from game.text.language import Counted, Phrase, dotted

HEADING = Phrase("Records")
BESTS = Phrase("Best scores")
AGAINST_PAR = Phrase("Score against par")
HISTORY = Phrase("History")
GAMES_PLAYED = Phrase("games played")
GAMES_SOLVED = Phrase("solved")
STREAK = Phrase("daily streak")

GRID = Phrase("Grid")
ATOMS = Phrase("Atoms")
SCORING = Phrase("Scoring")
LID = Phrase("Lid")
PLAYED = Phrase("Played")
SOLVED = Phrase("Solved", "a column: how many")
BEST = Phrase("Best")
WHEN = Phrase("When")
GAME = Phrase("Game")
RESULT = Phrase("Result")
SCORE = Phrase("Score")
PAR = Phrase("Par")

NOTHING_YET = Phrase("Nothing yet. Finish a game, and it will be here.")
NOTHING_TO_PLOT = Phrase("Solve a game, and its score will be plotted here beside par.")
PICK_A_GAME = Phrase("Pick a game to review or resume it.")
WHAT_RANKS = Phrase("Only unassisted wins on fresh deals rank.")
WHAT_PAR_IS = Phrase("Par is the solver’s score on the same molecule, playing blind.")
UP = Phrase("Up")
DOWN = Phrase("Down")
AT_THE_TOP = Phrase("This is the top of the list.")
AT_THE_END = Phrase("This is the end of the list.")
YOUR_SCORE = Phrase("Your score")
LAST_SOLVED = Counted("Your last {count} solved game", "Your last {count} solved games")

_ASSISTED = Phrase("assisted")


def result(entry: Entry) -> str:
    remark = _ASSISTED() if entry.has_hints else sharing.REPLAY() if entry.was_seen else ""
    return dotted(common.OUTCOMES[entry.outcome](), remark)
