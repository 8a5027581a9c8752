"""The tutorial's frame. The lessons' own sentences are in assets/lessons.toml."""

from game.modes.tutorial.lessons import Lesson
from game.modes.tutorial.mode import Verdict
from game.modes.tutorial.progress import Subject
from game.text.language import Phrase, sentences
from game.text.prompts import Prompt

LESSON = Phrase("Lesson {number} of {count}")
NEXT_LESSON = Phrase("Next lesson")
ON_TO_PUZZLES = Phrase("On to the puzzles")
PLAY_A_GAME = Phrase("Play a game")
SKIP_LESSON = Phrase("Skip this lesson")
PREVIOUS_LESSON = Phrase("The lesson before")
FIRST_LESSON = Phrase("This is the first lesson.")
PICK_THE_RING = Prompt(
    Phrase("Click what is ringed in green."),
    Phrase("The cursor is on it: press Space. You can also type a port’s number, and Enter."),
    Phrase("The cursor is on it: press A."),
    Phrase("Tap what is ringed in green."),
)
PICK = Prompt(
    Phrase("Click a brass button, or an atom."),
    Phrase("Type a port’s number and Enter, or move to an atom and press Space."),
    Phrase("Go to a port with LB or RB, or move to an atom, and press A."),
    Phrase("Tap a brass button twice, or an atom."),
)
_VERDICTS = {Verdict.RIGHT: Phrase("Right!"), Verdict.WRONG_TWICE: Phrase("Not quite.")}
_TRY_AGAIN = Phrase("Not quite. Follow the ray from the green arrow, step by step, and try again.")
OPEN_THE_LID = Phrase("Open the lid")
BACK_TO_THE_GAME = Phrase("Back to your game")
OFFERS = {
    Subject.HEXAGON: Phrase("New to the hexagon? Learn it"),
    Subject.UNKNOWN_COUNT: Phrase("An unknown count? Learn it"),
}
TAKE_A_LESSON = Phrase("Take a lesson on this kind of box")
OFFER_TIP = Phrase("It takes a minute or two, and this game waits for you.")
EXPLORE = Phrase("Try other ports or move the atoms, and go on when you like.")


def translated(english: str) -> str:
    return Phrase(english)() if english else ""


def outcome(lesson: Lesson, tasks_done: int, verdict: Verdict | None) -> str:
    """What the last task showed."""
    if verdict is Verdict.TRY_AGAIN:
        return _TRY_AGAIN()
    return sentences(
        _VERDICTS[verdict]() if verdict else "",
        translated(lesson.tasks[tasks_done - 1].then) if tasks_done else "",
    )


def instruction(lesson: Lesson, tasks_done: int) -> str:
    tasks = lesson.tasks
    return translated(tasks[tasks_done].ask if tasks_done < len(tasks) else lesson.find)
