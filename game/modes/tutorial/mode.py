"""The tutorial: lessons with the lid off, then atoms to find."""

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.moves import Fire, IllegalMove, Move, Refusal, ToggleMarble
from game.engine.open_box import OpenBox
from game.engine.setup import Setup, Trait
from game.engine.shapes.shape import Place
from game.modes.lid_off.arranging import Arranging
from game.modes.lid_on.seeking import ApplyHint, AskForHint, Seeking
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.on_the_board.events import PlaceSuggested
from game.modes.on_the_board.view import BoardInPlay, Tally
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import stops
from game.modes.tutorial.lessons import Lesson, Task, lessons
from game.modes.tutorial.progress import lessons_to_do


class Backwards(Move, frozen=True):
    """Go to the lesson before."""


class LessonView(BoardInPlay, frozen=True):
    lesson: Lesson
    number: int
    count: int
    tasks_done: int
    is_exploring: bool
    """Whether the last move was the player's own idea."""
    asked_port: int | None
    """The port whose ray the player must predict."""
    was_right: bool | None
    """How the prediction went, if the last task was one."""
    tally: Tally | None
    """The score so far, or None with the lid off."""

    @property
    def is_done(self) -> bool:
        if self.lesson.find:
            return self.board.revealed is not None
        return self.tasks_done == len(self.lesson.tasks)


class Tutorial(Mode):
    """One lesson. With the lid off, its atoms are fixed until its tasks are done."""

    follows_settings = False

    def __init__(self, services: Services, index: int = 0, on_hexagons: bool = False) -> None:
        self._services, self._index, self._on_hexagons = services, index, on_hexagons
        self.lesson = lessons(on_hexagons)[index]
        molecule, grid = self.lesson.molecule, self.lesson.molecule.grid
        self.activity = (
            Seeking(Game.start(Setup(molecule)), services.jobs)
            if self.lesson.find
            else Arranging(OpenBox.start(grid, grid.area, molecule.atoms))
        )
        self._tasks_done = 0
        self._is_exploring = False
        self._was_right: bool | None = None

    @classmethod
    def first_to_do(cls, services: Services) -> "Tutorial":
        """The first lesson that is not done, for the shape that is chosen on the menu."""
        on_hexagons = Trait.HEXAGON in services.settings.variant.traits
        to_do = lessons_to_do(services.settings.lessons_done, on_hexagons)
        return cls(services, min(to_do, default=0), on_hexagons)

    @property
    def view(self) -> LessonView:
        activity = self.activity
        return LessonView(
            replace(activity.board, target=self._target),
            self.lesson,
            self._index + 1,
            len(lessons(self._on_hexagons)),
            self._tasks_done,
            self._is_exploring,
            self._asked_port,
            self._was_right,
            Tally.of(activity.game) if isinstance(activity, Seeking) else None,
        )

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards | Backwards):
            return [Next(self._lesson_at(self._index + (1 if isinstance(move, Onwards) else -1)))]
        wanted = self._wanted
        if port := self._asked_port:
            self._was_right, move = self._judge(move, port), Fire(port)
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

    def _judge(self, answer: Move, port: int) -> bool:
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
            case [Task(_, Fire(port), _, True), *_]:
                return port
        return None

    def _may_stray(self, move: Move) -> bool:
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
            case ToggleMarble(square):
                return square
        return None

    def _lesson_at(self, index: int) -> Mode:
        if index == len(lessons(self._on_hexagons)):
            shape = type(self.lesson.molecule.grid)
            alike = (each for each in stops() if isinstance(each.level.molecule.grid, shape))
            return Campaign.at(self._services, next(alike))
        return Tutorial(self._services, max(index, 0), self._on_hexagons)
