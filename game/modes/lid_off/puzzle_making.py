"""Making a puzzle of an arranged molecule: the pegs that are in the board are its clues."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from game.engine.moves import Fire, IllegalMove, Move
from game.engine.rays import Ray
from game.jobs import remote
from game.jobs.question import Question
from game.modes.lid_off.arranging import Workbench, hideable
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.on_the_board.events import RaysPutAway
from game.modes.on_the_board.view import BoardInPlay
from game.solver.reports import Judgement, Puzzle


class PickPegs(Move, frozen=True):
    """Have the pegs picked, for a puzzle of this grade."""

    grade: int


class PuzzleMakingView(BoardInPlay, frozen=True):
    """Its board's twin is a second answer, if the pegs leave one."""

    judgement: Judgement | None
    """None while the solver is at work, or if the atoms are too few or too many."""
    has_failed: bool
    grade_not_found: int | None
    """The one that was last asked for, if no pegs gave it."""

    @property
    def puzzle(self) -> Puzzle | None:
        is_one = self.judgement and self.judgement.is_a_puzzle
        return Puzzle(self.board.guess, self.board.rays) if is_one else None


class PuzzleMaking(Mode):
    def __init__(self, services: Services, bench: Workbench, back: Mode) -> None:
        self._services, self._bench, self._back = services, bench, back
        self._judging: Question[Judgement] | None = None
        self._picking: Question[tuple[Ray, ...]] | None = None
        self._grade_wanted: int | None = None
        self._judge()

    @property
    def view(self) -> PuzzleMakingView:
        question = self._picking or self._judging
        judgement = self._judging.answer if self._judging and not self._picking else None
        board = replace(self._bench.board, twin=judgement.second_answer if judgement else None)
        not_found = None if self._picking else self._grade_wanted
        return PuzzleMakingView(board, judgement, bool(question and question.failed), not_found)

    def play(self, move: Move) -> list[Event]:
        box, jobs = self._bench.box, self._services.jobs
        jobs.drop(self._picking)
        self._picking = self._grade_wanted = None
        match move:
            case Onwards():
                return [Next(self._back)]
            case PickPegs(grade):
                job = partial(remote.pegs_for, hideable(box), grade, self._services.new_seed())
                self._picking, self._grade_wanted = jobs.ask(job), grade
                return []
            case Fire(port) if ray := self._bench.board.known_ray(port):
                return self._put_in([each for each in box.fired if each not in ray.ports])
        events = self._bench.play(move)
        self._judge()
        return events

    def poll(self) -> list[Event]:
        if self._judging:
            self._services.jobs.pursue(self._judging)
        if not self._picking or (rays := self._picking.answer) is None:
            return []
        self._picking, self._grade_wanted = None, None if rays else self._grade_wanted
        return self._put_in([ray.entry for ray in rays]) if rays else []

    def _put_in(self, ports: list[int]) -> list[Event]:
        self._bench.box = replace(self._bench.box, fired=tuple(ports))
        self._judge()
        return [RaysPutAway()]

    def _judge(self) -> None:
        box, jobs = self._bench.box, self._services.jobs
        jobs.drop(self._judging)
        self._judging = None
        with suppress(IllegalMove):
            self._judging = jobs.ask(partial(remote.judged, hideable(box), box.rays))
