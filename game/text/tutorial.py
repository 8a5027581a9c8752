"""The tutorial's frame. The lessons' own sentences are in assets/lessons.toml."""

from game.modes.tutorial.lessons import Lesson
from game.text.language import Phrase, sentences

LESSON = Phrase("Lesson {number} of {count}")
NEXT_LESSON = Phrase("Next lesson")
ON_TO_PUZZLES = Phrase("On to the puzzles")
PLAY_A_GAME = Phrase("Play a game")
SKIP_LESSON = Phrase("Skip this lesson")
PREVIOUS_LESSON = Phrase("The lesson before")
FIRST_LESSON = Phrase("This is the first lesson.")
PRESS_SPACE = Phrase(
    "The cursor is on it: press Space. You can also type a port’s number, and Enter."
)
CLICK_THE_RING = Phrase("Click what is ringed in green.")
PICK_BY_KEYS = Phrase("Type a port’s number and Enter, or move to an atom and press Space.")
PICK_BY_MOUSE = Phrase("Click a brass button, or an atom.")
_VERDICTS = {True: Phrase("Right!"), False: Phrase("Not quite.")}
EXPLORE = Phrase("Try other ports or move the atoms, or go on to the next lesson.")


def translated(english: str) -> str:
    return Phrase(english)() if english else ""


def outcome(lesson: Lesson, tasks_done: int, was_right: bool | None) -> str:
    """What the last task showed."""
    verdict = "" if was_right is None else _VERDICTS[was_right]()
    return sentences(verdict, translated(lesson.tasks[tasks_done - 1].then) if tasks_done else "")


def instruction(lesson: Lesson, tasks_done: int) -> str:
    tasks = lesson.tasks
    return translated(tasks[tasks_done].ask if tasks_done < len(tasks) else lesson.find)
