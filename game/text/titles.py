"""The window's titles."""

from game.text.language import Phrase

SCORE = Phrase("Black Box - score {score}")
SOLVED = Phrase("Black Box - solved, score {score}")
NOT_SOLVED = Phrase("Black Box - not solved, score {score}")
TWO_PLAYERS = Phrase("Black Box - two players")
PRACTICE = Phrase("Black Box - practice")
TUTORIAL = Phrase("Black Box - tutorial")
PUZZLES = Phrase("Black Box - puzzles")
PUZZLE = Phrase("Black Box - puzzle")
NUMBERED_PUZZLE = Phrase("Black Box - puzzle {number}")
LESSON = Phrase("Black Box - lesson")
DONE = Phrase("{title}, solved")
RUN = Phrase("Black Box - run, box {box}, energy {energy}")
RUN_OVER = Phrase("Black Box - run over, score {score}")
REVIEW = Phrase("Black Box - review")
RECORDS = Phrase("Black Box - records")
