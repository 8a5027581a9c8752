"""Practice, with the lid off."""

from game.modes.lid_off.arranging import Fairness
from game.text import common
from game.text.language import Phrase

STEPS = Phrase("Take rays one step at a time")
FIRE_ALL = Phrase("Fire all")
CLEAR_PEGS = Phrase("Clear pegs")
CLEAR_ATOMS = Phrase("Clear atoms")
SHOW_TWIN = Phrase("Show twin")
HIDE_TWIN = Phrase("Hide twin")
NO_CODE = Phrase("A game on this grid has 1 to {most} atoms.")
NEXT_STEP = Phrase("Space, or its port again, takes the next step.")
WELCOME_BY_KEYS = Phrase(
    "Use the arrows and Space to put down or lift an atom. Then fire any port."
)
WELCOME_BY_MOUSE = Phrase("Click a square to put down or lift an atom. Then fire any port.")
TWIN_IS_RINGED = Phrase("Its twin differs at the ringed squares, yet gives the same pegs.")
FAIRNESS = {
    Fairness.THINKING: Phrase("Looking for a twin…"),
    Fairness.FAILED: common.STOPPED,
    Fairness.HAS_TWIN: Phrase(
        "Not fair: it has a twin, another layout that gives the same pegs at every port."
    ),
    Fairness.FAIR: Phrase("Fair: no other layout gives the same pegs."),
    Fairness.TOO_CROWDED: Phrase("Too crowded to tell whether it is fair."),
}
