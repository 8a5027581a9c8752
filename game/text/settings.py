"""The settings."""

from game.storage.settings import Speed
from game.text.language import Phrase

HEADING = Phrase("Settings")
SOUND = Phrase("Sound ({key})")
MUTED = {False: Phrase("On", "sound"), True: Phrase("Muted")}
VOLUME = Phrase("Volume")
ANIMATION = Phrase("Animation")
SPEEDS = {
    Speed.SLOW: Phrase("Slow"),
    Speed.NORMAL: Phrase("Normal"),
    Speed.FAST: Phrase("Fast"),
    Speed.INSTANT: Phrase("Instant"),
}
INSTANT_IS_CALM = Phrase("Instant also stops sparks and shaking.")
SCREEN = Phrase("Screen ({key})")
FULL_SCREEN = {False: Phrase("Window"), True: Phrase("Full screen")}
REMEMBERED = Phrase("The window’s size and your last set-up are remembered too.")
