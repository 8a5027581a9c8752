"""Training: ratings, weak patterns and drills."""

from game.modes.puzzles.training import TrainingView
from game.text.language import Counted, Phrase, sentences, signed

TRAINING = Phrase("Training")
TRAIN = Phrase("Train")
YOUR_RATING = Phrase("Your rating")
ABOUT = Phrase(
    "Each puzzle is chosen for you, with more of the patterns that you miss. "
    "Solve it with three stars, and your rating rises. With fewer, it falls."
)
BY_HAND = Phrase("Choose a size and a level yourself")
CHOOSE_FOR_ME = Phrase("Choose for me")
BY_HAND_IS_UNRATED = Phrase("These are timed, and do not change your rating.")
RATED = Phrase("Difficulty {rating}")
NOT_YET_RATED = Phrase("Train with a few puzzles, and your rating will be drawn here.")
WEAKEST = Phrase("Patterns that you miss most")
NONE_MISSED = Phrase("None lately. A pattern that you miss will be here, with a drill.")
MISSED = Counted("missed {count} time", "missed {count} times")
LEFT_FOR_ANOTHER = Phrase("You left this puzzle for another.")
DRILL = Phrase("Drill")
DRILL_IT = Phrase("Drill this pattern")

_RESTS_ON = Counted("after {count} puzzle", "after {count} puzzles")
_AT_FIRST = Phrase("to begin with")
_ONLY_THREE_STARS = Phrase("It takes three stars to raise it, and a new rating moves fast.")
_SEEN = Phrase("You had seen this puzzle elsewhere, so it cannot raise your rating.")
_UNCHANGED = Phrase("Your rating is unchanged.")
_NOW = Phrase("That took your rating to {rating} ({change}).")


def how_it_went(view: TrainingView) -> str:
    change = view.after.points - view.before.points
    now = _NOW(rating=view.after.points, change=signed(change))
    if not change:
        return _SEEN() if view.was_seen else _UNCHANGED()
    return sentences(now, _ONLY_THREE_STARS() if change < 0 else "")


def rests_on(puzzles: int) -> str:
    return _RESTS_ON(puzzles) if puzzles else _AT_FIRST()
