"""The arcade mode: a run, with any clock, its next box dealt ahead, and its place on the table."""

from typing import Self

from game.engine.arguments import whole_number
from game.engine.chance import MAX_SEED
from game.engine.codes.runs import HARDEST_STEP
from game.engine.game import Outcome
from game.engine.molecule import Molecule
from game.engine.moves import Fire, GiveUp, IllegalMove, Move, Refusal
from game.engine.setup import Origin
from game.jobs.coach import Question
from game.modes.dealing import DealingView, deal_question
from game.modes.debrief import Debrief
from game.modes.events import BoxOpened, RaysPutAway, mark_events
from game.modes.kinds import Kind
from game.modes.knowledge import events_of
from game.modes.mode import Event, Mode, Next, Onwards, Pause
from game.modes.run.events import BoxArrived, Jolted, MultiplierRose, Peeked, Signal, Signalled
from game.modes.run.moves import (
    Choose,
    Elapse,
    NewBox,
    Sign,
    ToggleTracer,
    read_run_move,
    write_run_move,
)
from game.modes.run.rulebooks import CLASSIC, SEEDS, daily_seed, road
from game.modes.run.run import Phase, Run
from game.modes.run.stages import Stage
from game.modes.run.table import stored_code, table_of
from game.modes.run.views import Aim, RunResult, RunView
from game.modes.services import Services
from game.storage.saves import Record, Save, Summary

_SAVE_EVERY = 3  # seconds; the most that the clock loses if the program is killed
_LAST_SECONDS = 5
_MOST_POINTS = 10**9


class RunMode(Mode):
    """A run, stored move by move."""

    save: Save

    def __init__(self, services: Services, save: Save, is_paused: bool = True) -> None:
        self.services, self.save = services, save
        kind, setup, moves = save.record
        book, to_beat = CLASSIC, setup.get("to_beat")
        if kind == Kind.ROAD:
            book = road(whole_number(setup["step"], "the step", 0, HARDEST_STEP))
        run = Run.start(book, whole_number(setup["seed"], "the seed", 0, MAX_SEED))
        for fields in moves:
            run = run.after(read_run_move(fields, book, run.stage, run.offer))
        self.run = run
        """The run, always just as it is stored."""
        self._aim = Aim(
            bool(setup["is_seeded"]),
            None if to_beat is None else whole_number(to_beat, "the points", 0, _MOST_POINTS),
            max((each.points for each in table_of(services.records, book.kind)), default=0),
        )
        is_timed = book.seconds_an_atom > 0 and run.phase in (Phase.DEALING, Phase.SEEKING)
        self._is_paused = is_paused and is_timed
        self._has_gone_on = run.phase is Phase.OVER
        """Whether the player has left the opened box, for the offer or the result."""
        self._unsaved_seconds = 0.0
        self._deals: dict[str, Question[Molecule]] = {}
        self._on_arrival: list[Event] = [BoxOpened(True)] if run.offer else []

    @classmethod
    def begin(
        cls, services: Services, seed: int | None = None, step: int = 0, to_beat: int | None = None
    ) -> Self:
        """A new run on the road. Today's counts as one's own, even if a friend sent it."""
        is_daily = step == 0 and seed in [daily_seed(day) for day in services.days_anywhere]
        setup = {
            "seed": services.new_seed() % SEEDS if seed is None else seed,
            "is_seeded": seed is not None and not is_daily,
            "step": step,
            "to_beat": to_beat,
        }
        return cls(services, Save.new(services.database, Record(Kind.ROAD, setup)))

    @classmethod
    def begin_classic(cls, services: Services, seed: int) -> Self:
        record = Record(Kind.RUN, {"seed": seed, "is_seeded": True})
        return cls(services, Save.new(services.database, record), is_paused=False)

    def against(self, points: int) -> Self:
        """The same run, with the points to beat of a friend who took its road."""
        self.save.amend_setup(to_beat=points)
        if self.run.phase is not Phase.OVER:
            self.save.keep(self._summary())
        return type(self)(self.services, self.save)

    @property
    def needs_ticks(self) -> bool:
        is_timed = self.run.book.seconds_an_atom > 0
        return is_timed and self.run.phase is Phase.SEEKING and not self._is_paused

    @property
    def view(self) -> DealingView | RunView | RunResult:
        run = self.run
        if run.phase is Phase.DEALING:
            return DealingView.of(run.stage.variant, self._deal_of(run.stage))
        if run.phase is Phase.OVER and self._has_gone_on:
            return self._result()
        if self._unsaved_seconds >= 1:
            run = run.after(Elapse(int(self._unsaved_seconds)))
        return RunView.of(run, self._aim, self._is_paused, self._has_gone_on)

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
        run, coach = self.run, self.services.coach
        if run.phase is Phase.DEALING:
            if dealt := coach.pursue(self._deal_of(run.stage)).answer:
                self._make(NewBox(dealt))
                self._deals, self._has_gone_on = {}, False
                self._on_arrival = [BoxArrived(run.game.setup.molecule if run.boxes else None)]
                return [Next(self)]
        elif run.phase is not Phase.OVER:
            for stage in run.next_stages:
                coach.pursue(self._deal_of(stage))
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
        return len(self.run.boxes) > 1 or bool(self.run.game.moves)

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
            case Choose():
                return [Next(self)]
            case Sign(name):
                self.services.change_settings(name=name)
                return []
            case ToggleTracer():
                return [Signalled(Signal.TOOL_READY)] if run.is_tracing else []
        if run.phase is Phase.OVER:
            self._make(Sign(self.services.settings.name))
            if isinstance(move, GiveUp):  # no verdict to wait for, so show the result at once
                self._has_gone_on = True
                return [Next(self)]
        return _news(move, before, run)

    def _go_on(self) -> list[Event]:
        run, result = self.run, self.view
        if run.phase is Phase.DEALING and self._deal_of(run.stage).failed:
            self._deals = {}
        elif isinstance(result, RunResult):
            return [Next(RunMode.begin(self.services, step=result.next_step))]
        elif run.phase in (Phase.CHOOSING, Phase.OVER):
            self._has_gone_on, self._on_arrival = True, []
        else:
            raise IllegalMove(Refusal.NOT_HERE)
        return [Next(self)]

    def _deal_of(self, stage: Stage) -> Question[Molecule]:
        if stage.key not in self._deals:
            self._deals[stage.key] = deal_question(stage.variant, stage.key, stage.jammed)
        return self._deals[stage.key]

    def _result(self) -> RunResult:
        table, coach = table_of(self.services.records, self.run.book.kind), self.services.coach
        places = {each.entry.row: place for place, each in enumerate(table, 1)}
        debriefs = tuple(Debrief(box.game, coach) for box in self.run.boxes)
        place = places.get(self.save.row)
        return RunResult(self.run, self._aim, debriefs, self.save.was_seen, table, place)

    def _summary(self) -> Summary:
        run, is_over = self.run, self.run.phase is Phase.OVER
        return Summary(
            run.game.setup.variant,
            Origin.RUN,
            (Outcome.SOLVED if run.is_won else Outcome.LOST) if is_over else Outcome.PLAYING,
            code=stored_code(run.book.kind, run.seed),
            score=run.points,
            ranks=is_over and run.points > 0 and not self._aim.is_seeded,
            has_shown=any(box.game.has_shown for box in run.boxes),
            details={
                "box": len(run.boxes),
                "name": run.name,
                "step": run.book.step,
                "won": run.is_won,
            },
        )


def _news(move: Move, before: Run, run: Run) -> list[Event]:
    """The events of a move on the board, and of all that it set off."""
    news, peeks = events_of(move, before.game, run.game), run.game.peeks
    if isinstance(move, Fire):  # a relic's peek can move a marble
        news += mark_events(before.game.marks, run.game.marks)
    news += (Peeked(square, peeks[square]) for square in peeks if square not in before.game.peeks)
    news += map(Jolted, run.box.jolts[len(before.box.jolts) :])
    if run.multiplier > before.multiplier:
        news.append(MultiplierRose(run.multiplier))
    return news
