"""The tutorial's frame. The lessons' own sentences are in assets/lessons.toml."""

from game.modes.tutorial.lessons import Lesson
from game.text.language import Phrase, sentences

LESSON = Phrase("Lesson {number} of {count}")
NEXT_LESSON = Phrase("Next lesson")
ON_TO_PUZZLES = Phrase("On to the puzzles")
SKIP_LESSON = Phrase("Skip this lesson")
PREVIOUS_LESSON = Phrase("The lesson before")
FIRST_LESSON = Phrase("This is the first lesson.")
PRESS_SPACE = Phrase(
    "The cursor is on it: press Space. You can also type a port’s number, and Enter."
)
CLICK_THE_RING = Phrase("Click what is ringed in green.")
EXPLORE = Phrase("Try other ports or move the atoms, or go on to the next lesson.")


def translated(english: str) -> str:
    return Phrase(english)() if english else ""


def instruction(lesson: Lesson, tasks_done: int) -> str:
    """What the last task showed, and what to do now."""
    tasks = lesson.tasks
    shown = tasks[tasks_done - 1].then if tasks_done else ""
    ask = tasks[tasks_done].ask if tasks_done < len(tasks) else lesson.find
    return sentences(translated(shown), translated(ask))
