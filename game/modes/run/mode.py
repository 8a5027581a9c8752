"""The arcade mode: a run, with its clock, its next box dealt ahead, and its place on the table."""

from typing import Self

from game.engine.arguments import whole_number
from game.engine.chance import MAX_SEED
from game.engine.game import Outcome
from game.engine.molecule import Molecule
from game.engine.moves import GiveUp, IllegalMove, Move, Refusal
from game.engine.setup import Origin
from game.jobs.coach import Question
from game.modes.dealing import DealingView, deal_question
from game.modes.debrief import Debrief
from game.modes.events import BoxOpened, RaysPutAway
from game.modes.kinds import Kind
from game.modes.knowledge import events_of
from game.modes.mode import Event, Mode, Next, Onwards, Pause
from game.modes.run.boxes import Tool, deal_key, stage
from game.modes.run.events import BoxArrived, MultiplierRose, Peeked, Signal, Signalled
from game.modes.run.formats import read_run_move, write_run_move
from game.modes.run.rules import Elapse, NewBox, Peek, Phase, Run, Sign, TakeTool, ToggleTracer
from game.modes.run.table import table_of
from game.modes.run.views import LOW_ENERGY, RunResult, RunView
from game.modes.services import Services
from game.storage.saves import Record, Save, Summary

_SEEDS = 10**9  # few enough digits to read out
_SAVE_EVERY = 3  # seconds; the most that the clock loses if the program is killed
_LAST_SECONDS = 5


class RunMode(Mode):
    kind = Kind.RUN

    def __init__(self, services: Services, save: Save, is_paused: bool = True) -> None:
        self.services, self.save = services, save
        _, setup, moves = save.record
        self.run = Run(whole_number(setup["seed"], "the seed", 0, MAX_SEED))
        """The run, always just as it is stored."""
        for fields in moves:
            self.run = self.run.after(read_run_move(fields, self.run))
        self._is_seeded = bool(setup["is_seeded"])
        self._is_paused = is_paused and self.run.phase in (Phase.DEALING, Phase.SEEKING)
        self._shows_result = self.run.phase is Phase.OVER
        self._unsaved_seconds = 0.0
        self._best = max((each.points for each in table_of(services.records)), default=0)
        self._next_box = self._deal_ahead()
        self._on_arrival: list[Event] = [BoxOpened(True)] if self.run.offer else []

    @classmethod
    def begin(cls, services: Services, seed: int | None = None) -> Self:
        setup = {
            "seed": services.new_seed() % _SEEDS if seed is None else seed,
            "is_seeded": seed is not None,
        }
        return cls(services, Save.new(services.database, Record(cls.kind, setup)), is_paused=False)

    @property
    def needs_ticks(self) -> bool:
        return self.run.phase is Phase.SEEKING and not self._is_paused

    @property
    def view(self) -> DealingView | RunView | RunResult:
        run = self.run
        if run.phase is Phase.DEALING:
            return DealingView.of(stage(len(run.boxes) + 1).variant, self._next_box)
        if self._shows_result:
            return self._result()
        if self._unsaved_seconds >= 1:
            run = run.after(Elapse(int(self._unsaved_seconds)))
        return RunView.of(run, self._is_paused, self._is_seeded, self._best)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Pause):
            self._is_paused |= self.needs_ticks
            self._make()
            return [RaysPutAway()]
        if self._is_paused and self.run.phase is Phase.SEEKING:
            self._is_paused = False
            if not isinstance(move, GiveUp):  # a click on the cover only lifts it
                return []
        if isinstance(move, Onwards):
            return self._go_on()
        before = self.run
        self._make(move)
        return self._follow(move, before)

    def poll(self) -> list[Event]:
        run = self.run
        dealt = run.phase is not Phase.OVER and self.services.coach.pursue(self._next_box).answer
        if dealt and run.phase is Phase.DEALING:
            self._make(NewBox(dealt))
            self._next_box = self._deal_ahead()
            last = run.box.game.setup.molecule if run.boxes else None
            self._on_arrival = [BoxArrived(last)]
            return [Next(self)]
        news, self._on_arrival = self._on_arrival, []
        return news

    def tick(self, seconds: float) -> list[Event]:
        if not (self.needs_ticks and self._has_begun and self._seconds_left):
            return []
        before = self._seconds_left
        self._unsaved_seconds += seconds
        if (left := self._seconds_left) == before:
            return []
        if self._unsaved_seconds >= _SAVE_EVERY or not left:
            self._make()
        return [Signalled(Signal.LAST_SECONDS if left < _LAST_SECONDS else Signal.SECOND_PASSED)]

    @property
    def _has_begun(self) -> bool:
        """Whether the clock has started. It waits for the first move, so reading costs nothing."""
        return len(self.run.boxes) > 1 or bool(self.run.box.game.moves)

    @property
    def _seconds_left(self) -> int:
        return self.run.box.seconds_left - int(self._unsaved_seconds)

    def _make(self, *moves: Move) -> None:
        """Make and store the moves, after the whole seconds that have passed, in one write."""
        seconds, run = int(self._unsaved_seconds), self.run
        if seconds:
            moves = (Elapse(seconds), *moves)
        for move in moves:
            run = run.after(move)
        self.run = run
        self._unsaved_seconds = self._unsaved_seconds - seconds if run.phase is Phase.SEEKING else 0
        if moves:
            self.save.keep(self._summary(), *map(write_run_move, moves))

    def _follow(self, move: Move, before: Run) -> list[Event]:
        run = self.run
        match move:
            case TakeTool():
                return [Next(self)]
            case Sign(name):
                self.services.change_settings(name=name)
                return []
            case ToggleTracer():
                return [Signalled(Signal.TOOL_READY)] if run.is_tracing else []
        news = events_of(move, before.box.game, run.box.game, run.box.traced)
        if isinstance(move, Peek):
            has_atom = move.square in run.box.game.setup.molecule.atoms
            return [*news, Peeked(move.square, has_atom)]
        if run.phase is Phase.OVER:
            self._make(Sign(self.services.settings.name))
            if isinstance(move, GiveUp):  # no verdict to wait for, so show the result at once
                return self._go_on()
        elif run.tools.count(Tool.SECOND_CHANCE) < before.tools.count(Tool.SECOND_CHANCE):
            news.append(Signalled(Signal.CHECK_FORGIVEN))
        elif run.energy < min(before.energy, LOW_ENERGY):
            news.append(Signalled(Signal.ENERGY_LOW))
        if run.multiplier > before.multiplier:
            news.append(MultiplierRose(run.multiplier))
        return news

    def _go_on(self) -> list[Event]:
        if self.run.phase is Phase.DEALING and self._next_box.failed:
            self._next_box = self._deal_ahead()
        elif self._shows_result:
            return [Next(RunMode.begin(self.services))]
        elif self.run.phase is Phase.OVER:
            self._shows_result = True
        else:
            raise IllegalMove(Refusal.NOT_HERE)
        return [Next(self)]

    def _deal_ahead(self) -> Question[Molecule]:
        number = len(self.run.boxes) + 1
        return deal_question(stage(number).variant, deal_key(self.run.seed, number))

    def _result(self) -> RunResult:
        table, coach = table_of(self.services.records), self.services.coach
        places = {each.entry.row: place for place, each in enumerate(table, 1)}
        debriefs = tuple(Debrief(box.game, coach) for box in self.run.boxes)
        place = places.get(self.save.row)
        return RunResult(self.run, debriefs, self._is_seeded, self.save.was_seen, table, place)

    def _summary(self) -> Summary:
        run, is_over = self.run, self.run.phase is Phase.OVER
        return Summary(
            run.box.game.setup.variant,
            Origin.RUN,
            Outcome.LOST if is_over else Outcome.PLAYING,
            code=f"run {run.seed}",  # so that a second run on the same boxes is noticed
            score=run.points,
            ranks=is_over and run.points > 0 and not self._is_seeded,
            details={"box": len(run.boxes), "name": run.name},
        )
