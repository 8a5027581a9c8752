"""The tutorial: lessons with the lid off, then atoms to find."""

from enum import Enum, auto

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.moves import Fire, IllegalMove, Move, Refusal, ToggleMarble, ToggleNote
from game.engine.open_box import OpenBox
from game.engine.setup import Setup
from game.engine.shapes.shape import Place
from game.modes.lid_off.arranging import Arranging
from game.modes.lid_on.seeking import ApplyHint, AskForHint, Seeking
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.on_the_board.events import PlaceSuggested, RaysPutAway
from game.modes.on_the_board.view import BoardInPlay, Tally
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import stops
from game.modes.tutorial.lessons import Lesson, Task, lessons
from game.modes.tutorial.progress import Subject, lessons_to_do, subject_on_the_menu


class Backwards(Move, frozen=True):
    """Go to the lesson before."""


class WrongAnswer(Event, frozen=True):
    pass


class Verdict(Enum):
    """How a prediction went."""

    RIGHT = auto()
    TRY_AGAIN = auto()
    WRONG_TWICE = auto()


class LessonView(BoardInPlay, frozen=True):
    lesson: Lesson
    number: int
    count: int
    tasks_done: int
    is_exploring: bool
    """Whether the last move was the player's own idea."""
    asked_port: int | None
    """The port whose ray the player must predict."""
    verdict: Verdict | None
    """How the last prediction went, until the next task is done."""
    tally: Tally | None
    """The score so far, or None with the lid off."""
    leads_back: bool
    """Whether the last lesson leads back to a game that was left for it."""

    @property
    def wanted(self) -> Move | None:
        return next((task.move for task in self.lesson.tasks[self.tasks_done :]), None)

    @property
    def is_done(self) -> bool:
        if self.lesson.find:
            return self.board.revealed is not None
        return self.tasks_done == len(self.lesson.tasks)


class Tutorial(Mode):
    """One lesson. With the lid off, its atoms are fixed until its tasks are done."""

    follows_settings = False

    def __init__(
        self,
        services: Services,
        subject: Subject = Subject.BASICS,
        index: int = 0,
        game_left: Mode | None = None,
    ) -> None:
        """`game_left` is what follows the last lesson, if that is not the campaign."""
        self._services, self._subject, self._index = services, subject, index
        self._game_left = game_left
        self.lesson = lesson = lessons(subject)[index]
        molecule, grid = lesson.molecule, lesson.molecule.grid
        self.activity = (
            Seeking(Game.start(Setup(molecule, atom_count=lesson.atom_count)), services.jobs)
            if lesson.find or lesson.opens_its_lid
            else Arranging(OpenBox.start(grid, grid.area, molecule.atoms))
        )
        self._tasks_done = 0
        self._is_exploring = False
        self._verdict: Verdict | None = None

    @classmethod
    def first_to_do(cls, services: Services) -> "Tutorial":
        """The first lesson that is not done, for the box that is chosen on the menu."""
        subject = subject_on_the_menu(services.settings)
        to_do = lessons_to_do(services.settings.lessons_done, subject)
        return cls(services, subject, min(to_do, default=0))

    @property
    def view(self) -> LessonView:
        activity, board = self.activity, replace(self.activity.board, target=self._target)
        return LessonView(
            replace(board, explained=None) if self.lesson.opens_its_lid else board,
            self.lesson,
            self._index + 1,
            len(lessons(self._subject)),
            self._tasks_done,
            self._is_exploring,
            self._asked_port,
            self._verdict,
            Tally.of(activity.game) if isinstance(activity, Seeking) else None,
            self._game_left is not None,
        )

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards | Backwards):
            return [Next(self._lesson_at(self._index + (1 if isinstance(move, Onwards) else -1)))]
        wanted = self._wanted
        if port := self._asked_port:
            self._verdict, move = self._verdict_on(move, port), Fire(port)
            if self._verdict is Verdict.TRY_AGAIN:
                self._is_exploring = False
                return [RaysPutAway(), WrongAnswer()]
        elif wanted and move != wanted and not self._may_stray(move):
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
            self._services.teach(*self.lesson.teaches)
        if self._target and not self._is_exploring:
            events.append(PlaceSuggested(self._target))
        return events

    def poll(self) -> list[Event]:
        return self.activity.poll() if isinstance(self.activity, Seeking) else []

    def _verdict_on(self, answer: Move, port: int) -> Verdict:
        if self._is_right(answer, port):
            return Verdict.RIGHT
        return Verdict.WRONG_TWICE if self._verdict is Verdict.TRY_AGAIN else Verdict.TRY_AGAIN

    def _is_right(self, answer: Move, port: int) -> bool:
        """Whether the port or the atom that was picked is where the ray from `port` ends."""
        molecule = self.lesson.molecule
        match answer:
            case Fire(exit_port) if not self.activity.board.known_ray(exit_port):
                return molecule.fire(port).exit == exit_port
            case ToggleMarble(square) if square in molecule.atoms:
                *_, last = molecule.trace(port)
                return molecule.fire(port).is_absorbed and square in last.atoms
        raise IllegalMove(Refusal.PREDICTION_FIRST)

    @property
    def _asked_port(self) -> int | None:
        match self.lesson.tasks[self._tasks_done :]:
            case [Task(move=Fire(port), is_prediction=True), *_]:
                return port
        return None

    def _may_stray(self, move: Move) -> bool:
        if self.lesson.is_strict:
            return False
        if isinstance(move, AskForHint) and isinstance(self._wanted, Fire):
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
            case Fire(port) if not self._asked_port:
                return port
            case ToggleMarble(square) | ToggleNote(square):
                return square
        return None

    def _lesson_at(self, index: int) -> Mode:
        if index == len(lessons(self._subject)):
            if self._game_left:
                return self._game_left
            shape = type(self.lesson.molecule.grid)
            alike = (each for each in stops() if isinstance(each.level.molecule.grid, shape))
            return Campaign.at(self._services, next(alike))
        return Tutorial(self._services, self._subject, max(index, 0), self._game_left)
