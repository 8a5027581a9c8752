"""The campaign: a lesson or a puzzle of a chapter."""

from functools import partial

from msgspec.structs import replace

from game.engine.moves import IllegalMove, Move, Refusal
from game.modes.lid_on.seeking import AskForHint
from game.modes.mode import Event, Next, Onwards, Services
from game.modes.on_the_board.hint_pages import Topic
from game.modes.puzzles.chapters import Stop, numbered, stops
from game.modes.puzzles.mode import PuzzleMode, PuzzleStart, PuzzleView
from game.modes.puzzles.progress import Progress, PuzzleFacts
from game.solver.reports import Puzzle
from game.storage.formats import Kind
from game.storage.saves import Save, restored


class CampaignStart(PuzzleStart, frozen=True, tag="campaign"):
    level: str


class CampaignView(PuzzleView, frozen=True):
    stop: Stop
    following: Stop | None
    solved_in_chapter: int


class Campaign(PuzzleMode):
    """One lesson or puzzle of the campaign, in play."""

    kind = Kind.CAMPAIGN
    start_type = CampaignStart

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        level = save.start(CampaignStart).level
        (self.stop,) = (stop for stop in stops() if stop.level.id == level)
        self._progress = Progress(services.records)
        self.needs_the_pencil = not self.stop.is_lesson

    @classmethod
    def at(cls, services: Services, stop: Stop) -> "Campaign":
        """The attempt at a stop that was left unfinished, or else a new one."""
        level, row = stop.level, Progress(services.records).begun.get(stop.level.id)
        begun = restored(services.database, row, partial(cls, services)) if row else None
        return begun or cls.begin(services, Puzzle(level.molecule, level.rays), level=level.id)

    @classmethod
    def at_puzzle(cls, services: Services, number: int) -> "Campaign":
        """The puzzle with this number or, for 0, the first that is unsolved."""
        stop = numbered(number) if number else Progress(services.records).first_unsolved()
        return cls.at(services, stop)

    @property
    def view(self) -> CampaignView:
        return CampaignView(
            *self._shared_view,
            stop=self.stop,
            following=self._progress.after(self.stop),
            solved_in_chapter=self._progress.solved_in(self.stop.chapter),
        )

    @property
    def would_a_hint_cost_stars(self) -> bool:
        return not (self.stop.is_lesson or self.game.hints)

    def play(self, move: Move) -> list[Event]:
        if not isinstance(move, Onwards):
            return super().play(move)
        if following := Progress(self.services.records).after(self.stop):
            return [Next(Campaign.at(self.services, following))]
        raise IllegalMove(Refusal.NOT_HERE)

    def poll(self) -> list[Event]:
        """A lesson shows its first card at once, with no nudge before it."""
        events, hint = super().poll(), self.seeking.board.hint
        is_nudge = hint is not None and hint.page.topic is Topic.NUDGE and bool(events)
        return self.play(AskForHint()) if is_nudge and self.stop.is_lesson else events

    def _keep(self, move: Move) -> None:
        super()._keep(move)
        if self.game.is_over:  # solving it may have opened another puzzle
            self._progress = Progress(self.services.records)

    def _facts(self) -> PuzzleFacts:
        return replace(super()._facts(), level=self.stop.level.id)

    def _stars_to_show(self) -> int:
        return 0 if self.stop.is_lesson else super()._stars_to_show()
