"""Playing in front of a class."""

from game.text.language import Phrase

PROJECTOR = Phrase("Fill the window, for a projector")
LEAVE = Phrase("Leave the projector’s view")
RAYS_WAIT = Phrase("Let each ray wait for a prediction")
RAYS_GO = Phrase("Fire each ray at once")
PREDICT = Phrase("What will become of ray {port}? Pick its port again to fire it.")
SCORE = Phrase("Score: {score}")
