"""The settings."""

from game.storage.settings import Speed
from game.text.language import Phrase

HEADING = Phrase("Settings")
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
BARE = {False: Phrase("Shown"), True: Phrase("Bare wood")}
BEFORE_A_HINT = Phrase("Before a hint costs a game its rank")
WARNS = {True: Phrase("Ask me"), False: Phrase("Don’t ask")}
