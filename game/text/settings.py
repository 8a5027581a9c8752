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
LESS_MOTION = Phrase("Less motion: no shaking, sparks or sliding")
LARGE_TEXT = Phrase("Larger text")
FULL_SCREEN = Phrase("Full screen")
BARE = Phrase("Bare game: no routes, ticks, threads or predictions")
DOORSTEPS = Phrase("Cross out the squares by the ports of a ray that got through")


START_AFRESH = Phrase("Start the records afresh…")
ASK_AFRESH = Phrase("Start the records afresh?")
AFRESH_MEANS = Phrase(
    "All games, stars, streaks and best scores go. Your settings stay, and the old data file is "
    "kept beside the new one."
)
YES_AFRESH = Phrase("Start afresh")
KEEP_RECORDS = Phrase("Keep them")
NOT_WHILE_UNSAVED = Phrase("Not while the data file cannot be written.")
NAME_SQUARES = Phrase("Name the squares")
RUMBLE = Phrase("Gamepad rumble")
