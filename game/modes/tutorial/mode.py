"""The tutorial: lessons with the lid off, then atoms to find."""

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.moves import Fire, IllegalMove, Move, Refusal, ToggleMarble
from game.engine.open_box import OpenBox
from game.engine.setup import Setup
from game.engine.shapes.shape import Place
from game.modes.arranging import Arranging
from game.modes.events import PlaceSuggested
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import stops
from game.modes.seeking import ApplyHint, AskForHint, AskWhyNot, Seeking
from game.modes.services import Services
from game.modes.tutorial.lessons import Lesson, lessons
from game.modes.tutorial.progress import lessons_to_do
from game.modes.views import BoardInPlay, Tally


class Backwards(Move, frozen=True):
    """Go to the lesson before."""


class LessonView(BoardInPlay, frozen=True):
    lesson: Lesson
    number: int
    count: int
    tasks_done: int
    is_exploring: bool
    """Whether the last move was the player's own idea."""
    tally: Tally | None
    """The score so far, or None with the lid off."""

    @property
    def is_done(self) -> bool:
        if self.lesson.find:
            return self.board.revealed is not None
        return self.tasks_done == len(self.lesson.tasks)


class Tutorial(Mode):
    """One lesson. With the lid off, its atoms are fixed until its tasks are done."""

    may_be_bare = False

    def __init__(self, services: Services, index: int = 0) -> None:
        self._services, self._index = services, index
        self.lesson = lessons()[index]
        molecule, grid = self.lesson.molecule, self.lesson.molecule.grid
        self.activity = (
            Seeking(Game.start(Setup(molecule)), services.coach)
            if self.lesson.find
            else Arranging(OpenBox.start(grid, grid.area, molecule.atoms))
        )
        self._tasks_done = 0
        self._is_exploring = False

    @classmethod
    def first_to_do(cls, services: Services) -> "Tutorial":
        return cls(services, min(lessons_to_do(services.settings.lessons_done), default=0))

    @property
    def view(self) -> LessonView:
        activity = self.activity
        return LessonView(
            replace(activity.board, target=self._target),
            self.lesson,
            self._index + 1,
            len(lessons()),
            self._tasks_done,
            self._is_exploring,
            Tally.of(activity.game) if isinstance(activity, Seeking) else None,
        )

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards | Backwards):
            return [Next(self._lesson_at(self._index + (1 if isinstance(move, Onwards) else -1)))]
        wanted = self._wanted
        if isinstance(wanted, AskWhyNot) and move == ToggleMarble(wanted.square):
            move = wanted  # the lit square invites a click, with or without the magnifying glass
        if wanted and move != wanted and not self._may_stray(move):
            raise IllegalMove(Refusal.LESSON_STEP_FIRST)
        events = self.activity.play(move)
        self._is_exploring = move != wanted
        self._tasks_done += move == wanted
        while isinstance(self._wanted, AskForHint | ApplyHint) and self._has_found_an_atom:
            self._tasks_done += 1  # skip it: with an atom found, the hint would differ
        while self._is_last_task_undone:
            self._tasks_done -= 1
        done = self._services.settings.lessons_done
        if self.view.is_done and self.lesson.title not in done:
            self._services.change_settings(lessons_done=(*done, self.lesson.title))
        if self._target and not self._is_exploring:
            events.append(PlaceSuggested(self._target))
        return events

    def poll(self) -> list[Event]:
        return self.activity.poll() if isinstance(self.activity, Seeking) else []

    def _may_stray(self, move: Move) -> bool:
        if isinstance(move, AskForHint) and isinstance(self._wanted, Fire | AskWhyNot):
            return self.activity.board.hint is not None  # a new hint would compete with the task
        return isinstance(move, Fire) or bool(self.lesson.find)

    @property
    def _wanted(self) -> Move | None:
        tasks = self.lesson.tasks
        return tasks[self._tasks_done].move if self._tasks_done < len(tasks) else None

    @property
    def _has_found_an_atom(self) -> bool:
        return not self.activity.board.marks.marbles.isdisjoint(self.lesson.molecule.atoms)

    @property
    def _is_last_task_undone(self) -> bool:
        """Whether the last task was taken back, so that the lesson must step back to it."""
        board = self.activity.board
        match self.lesson.tasks[self._tasks_done - 1].move if self._tasks_done else None:
            case AskForHint():
                return board.hint is None
            case ToggleMarble(square) if self.lesson.find:
                return square not in board.marks.marbles
        return False

    @property
    def _target(self) -> Place | None:
        match self._wanted:
            case Fire(port):
                return port
            case ToggleMarble(square) | AskWhyNot(square):
                return square
        return None

    def _lesson_at(self, index: int) -> Mode:
        if index == len(lessons()):
            return Campaign.at(self._services, stops()[0])
        return Tutorial(self._services, max(index, 0))
