"""The settings."""

from game.storage.settings import Speed
from game.text.language import Phrase

VOLUME = Phrase("Volume")
ANIMATION = Phrase("Animation")
SPEEDS = {
    Speed.SLOW: Phrase("Slow"),
    Speed.NORMAL: Phrase("Normal"),
    Speed.FAST: Phrase("Fast"),
    Speed.INSTANT: Phrase("Instant"),
}
INSTANT_IS_CALM = Phrase("Instant also stops sparks and shaking.")
SCREEN = Phrase("Screen")
FULL_SCREEN = {False: Phrase("Window"), True: Phrase("Full screen")}
HELP_ON_THE_BOARD = Phrase("Ticks, threads and predictions")
BARE = {False: Phrase("On", "help on the board"), True: Phrase("Off", "help on the board")}
BEFORE_A_HINT = Phrase("Warn me that hints rule out a best score")
WARNS = {True: Phrase("Yes"), False: Phrase("No")}


START_AFRESH = Phrase("Start the records afresh…")
ASK_AFRESH = Phrase("Start the records afresh?")
AFRESH_MEANS = Phrase(
    "All games, stars, streaks and best scores go. Your settings stay, and the old data file is "
    "kept beside the new one."
)
YES_AFRESH = Phrase("Start afresh")
KEEP_RECORDS = Phrase("Keep them")
NOT_WHILE_UNSAVED = Phrase("Not while games cannot be saved.")
