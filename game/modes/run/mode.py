"""The arcade mode: a run, with its next box dealt ahead, and its place among the best."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from game.engine.codes.molecules import to_code
from game.engine.codes.runs import HARDEST_TIER
from game.engine.game import Outcome
from game.engine.molecule import Molecule
from game.engine.moves import Fire, GiveUp, IllegalMove, Move, Refusal
from game.engine.setup import Origin
from game.jobs.question import Question
from game.modes.lid_on.dealing import DealingView, deal_question
from game.modes.lid_on.debrief import Debrief
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.on_the_board.events import BoxOpened, events_of, mark_events
from game.modes.run.collection import RelicCollection, unlocked_by
from game.modes.run.moves import (
    Choose,
    Earn,
    GiveName,
    NewBox,
    PassRelics,
    RunMove,
    TakeRelic,
    ToggleTracer,
)
from game.modes.run.rulebook import (
    FOR_EVERYONE,
    SEEDS,
    Kit,
    Outfit,
    Rulebook,
    daily_seed,
    latest_rulebook,
    rulebook_on,
    rulebooks,
)
from game.modes.run.run import Phase, Run
from game.modes.run.stages import Stage
from game.modes.run.top_ten import RunFacts, road_code, top_ten
from game.modes.run.views import (
    Aim,
    BoxArrived,
    EnergyChanged,
    MultiplierRose,
    Peeked,
    RunResult,
    RunView,
    TracerReady,
)
from game.storage.formats import Kind, Points, Stored
from game.storage.saves import Save, Summary


class RunStart(Stored, frozen=True, tag="run"):
    """How a run began."""

    rulebook: str
    seed: Annotated[int, Meta(ge=0)]
    tier: Annotated[int, Meta(ge=0, le=HARDEST_TIER)]
    is_seeded: bool
    to_beat: Points | None = None
    kit: Annotated[int, Meta(ge=0)] = 0
    locked: Annotated[int, Meta(ge=0)] = 0
    """These two are its outfit, as a run's code has it."""


class RunMode(Mode):
    """A run, stored move by move."""

    save: Save

    def __init__(self, services: Services, save: Save) -> None:
        self.services, self.save = services, save
        start = save.start(RunStart)
        if start.rulebook not in rulebooks():
            raise ValueError(f"there is no rulebook {start.rulebook!r}")
        book = rulebooks()[start.rulebook].at_tier(start.tier)
        run = Run.start(book, start.seed, book.outfit(start.kit, start.locked))
        self.run = run = save.replayed(run, RunMove)
        best = max((each.points for each in top_ten(services.records, book.name)), default=0)
        self._aim = Aim(start.is_seeded, start.to_beat, best)
        has_picked = run.phase is Phase.CHOOSING and book.relics_on_offer > 0
        self._has_gone_on = run.phase is Phase.OVER or has_picked
        """Whether the player has left the opened box, for the offer or the result."""
        self._view: tuple[Run, bool, RunView] | None = None
        self._deals: dict[str, Question[Molecule]] = {}
        self._on_arrival: list[Event] = []
        if run.is_between_boxes and not self._has_gone_on:
            self._on_arrival = [BoxOpened(True)]

    @classmethod
    def begin(
        cls,
        services: Services,
        seed: int | None = None,
        tier: int = 0,
        to_beat: int | None = None,
        book: Rulebook | None = None,
        outfit: Outfit = FOR_EVERYONE,
    ) -> Self:
        """A new run, by the latest rulebook unless given one. A daily run is always one's own."""
        book = book or latest_rulebook()
        dailies = [(rulebook_on(day), daily_seed(day), 0) for day in services.days_anywhere]
        is_a_daily = (book, seed, tier) in dailies and outfit == FOR_EVERYONE
        is_seeded = seed is not None and not is_a_daily
        seed = services.new_seed() % SEEDS if seed is None else seed
        start = RunStart(book.name, seed, tier, is_seeded, to_beat, *book.numbers_of(outfit))
        return cls(services, Save.new(services.database, Kind.RUN, start))

    @classmethod
    def begin_own(cls, services: Services, tier: int = 0, kit: Kit | None = None) -> Self:
        """A new run on a fresh road, with the relics that the player has unlocked."""
        collection = RelicCollection.of(services.records, latest_rulebook())
        kit = kit if kit in collection.unlocked else None
        return cls.begin(services, tier=tier, outfit=collection.outfit(kit))

    def against(self, points: int) -> Self:
        """The same run, with the points to beat of a friend who took its road."""
        self.save.amend(replace(self.save.start(RunStart), to_beat=points))
        if self.run.phase is not Phase.OVER:
            self.save.keep(self._summary())
        return type(self)(self.services, self.save)

    @property
    def view(self) -> DealingView | RunView | RunResult:
        run = self.run
        if run.phase is Phase.DEALING:
            return DealingView.of(run.stage.variant, self._deal_of(run.stage))
        if run.phase is Phase.OVER and self._has_gone_on:
            return self._result()
        if self._view is None or self._view[:2] != (run, self._has_gone_on):  # a prospect is slow
            self._view = run, self._has_gone_on, RunView.of(run, self._aim, self._has_gone_on)
        return self._view[2]

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards):
            return self._go_on()
        before = self.run
        self._make(move)
        return self._follow(move, before)

    def poll(self) -> list[Event]:
        run, jobs = self.run, self.services.jobs
        if run.phase is Phase.DEALING:
            if dealt := jobs.pursue(self._deal_of(run.stage)).answer:
                self._make(NewBox(to_code(dealt)))
                self._deals, self._has_gone_on = {}, False
                self._on_arrival = [BoxArrived(run.game.setup.molecule if run.boxes else None)]
                return [Next(self)]
        elif run.phase is not Phase.OVER:
            for stage in run.next_stages:
                jobs.pursue(self._deal_of(stage))
        news, self._on_arrival = self._on_arrival, []
        return news

    def _make(self, move: Move) -> None:
        before, self.run = self.run, self.run.after(move)
        has_opened = before.phase is Phase.SEEKING and self.run.game.is_over
        self.save.keep(self._summary(), move, *([Earn(self.run.box.points)] if has_opened else []))

    def _follow(self, move: Move, before: Run) -> list[Event]:
        run = self.run
        match move:
            case Choose() | TakeRelic() | PassRelics():
                self._has_gone_on = True
                return [Next(self)]
            case GiveName(name):
                self.services.change_settings(name=name)
                return []
            case ToggleTracer():
                return [TracerReady()] if run.is_tracing else []
        if run.phase is Phase.OVER:
            self._make(GiveName(self.services.settings.name))
            if isinstance(move, GiveUp):  # no verdict to wait for, so show the result at once
                self._has_gone_on = True
                return [Next(self)]
        return _news(move, before, run)

    def _go_on(self) -> list[Event]:
        run, result = self.run, self.view
        if run.phase is Phase.DEALING and self._deal_of(run.stage).failed:
            self._deals = {}
        elif isinstance(result, RunResult):
            return [Next(RunMode.begin_own(self.services, result.next_tier, run.outfit.kit))]
        elif run.is_between_boxes or run.phase is Phase.OVER:
            self._has_gone_on, self._on_arrival = True, []
        else:
            raise IllegalMove(Refusal.NOT_HERE)
        return [Next(self)]

    def _deal_of(self, stage: Stage) -> Question[Molecule]:
        if stage.key not in self._deals:
            self._deals[stage.key] = deal_question(stage.variant, stage.key, stage.jammed)
        return self._deals[stage.key]

    def _result(self) -> RunResult:
        records, jobs, book = self.services.records, self.services.jobs, self.run.book
        best = top_ten(records, book.name)
        places = {each.entry.row: place for place, each in enumerate(best, 1)}
        debriefs = tuple(Debrief(box.game, jobs) for box in self.run.boxes)
        place = places.get(self.save.row)
        new = unlocked_by(records, book, self.save.row)
        return RunResult(self.run, self._aim, debriefs, self.save.was_seen, best, place, new)

    def _summary(self) -> Summary:
        run, is_over = self.run, self.run.phase is Phase.OVER
        return Summary(
            run.game.setup.variant,
            Origin.RUN,
            (Outcome.SOLVED if run.is_won else Outcome.LOST) if is_over else Outcome.PLAYING,
            code=road_code(run.book, run.seed),
            score=run.points,
            ranks=is_over and run.points > 0 and not self._aim.is_seeded,
            has_shown=any(box.game.has_shown for box in run.boxes),
            facts=RunFacts.of(run),
        )


def _news(move: Move, before: Run, run: Run) -> list[Event]:
    """The events of a move on the board, and of all that it set off."""
    news, peeks = events_of(move, before.game, run.game), run.game.peeks
    if isinstance(move, Fire):  # a relic's peek can move a marble
        news += mark_events(before.game.marks, run.game.marks)
    news += (Peeked(square, peeks[square]) for square in peeks if square not in before.game.peeks)
    news += map(EnergyChanged, run.box.energy_changes[len(before.box.energy_changes) :])
    if run.multiplier > before.multiplier:
        news.append(MultiplierRose(run.multiplier))
    return news
