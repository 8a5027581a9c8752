"""The seat of a person at this screen."""

from functools import partial

from game.engine.moves import CheckMarbles, IllegalMove, Move, Refusal
from game.engine.ranking import Unranked
from game.modes.lid_on.debrief import Debrief, Finished
from game.modes.lid_on.seeking import Seeking
from game.modes.match.hiding import Hiding
from game.modes.match.rival import Rival
from game.modes.match.rules import Seat, Turn
from game.modes.match.views import RoundView
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.on_the_board.view import Tally
from game.modes.solo.mode import summary_of
from game.storage.formats import GameStart, Kind
from game.storage.saves import Save


class Person(Seat, frozen=True, tag="person"):
    """A person who hides and seeks at this screen."""

    is_at_the_screen = True

    def hide(self, turn: Turn) -> Mode:
        return Hiding(turn)

    def seek(self, turn: Turn) -> Mode:
        return SeekingRound(turn)


class SeekingRound(Mode):
    """The part of a match in which a person seeks the atoms."""

    def __init__(self, turn: Turn) -> None:
        self.turn, self.save, match = turn, turn.back.save, turn.match
        self.seeking = Seeking(
            match.rounds[-1], turn.services.jobs, self._keep, match.allows_hints, is_reviewed=True
        )
        self._finished: Finished | None = None

    @property
    def view(self) -> RoundView | Finished:
        tally, match = Tally.of(self.seeking.game), self.turn.match
        return self._finished or RoundView(
            self.seeking.board,
            match.round,
            tally,
            match.allows_hints,
            match.variant,
            match.to_beat,
            match.hider.strength if isinstance(match.hider, Rival) else None,
        )

    def play(self, move: Move) -> list[Event]:
        if self._finished and isinstance(move, Onwards):
            return [Next(self.turn.back)]
        most = self.turn.match.hider.most_checks
        if isinstance(move, CheckMarbles) and len(self.seeking.game.checks) >= most:
            raise IllegalMove(Refusal.NO_CHECKS_LEFT, most=int(most))
        events = self.seeking.play(move)
        return [*events, Next(self)] if self._finished else events

    def poll(self) -> list[Event]:
        return self.seeking.poll()

    def _keep(self, move: Move) -> None:
        """A finished round is stored by itself too, so that the history can open its review."""
        game, services, match = self.seeking.game, self.turn.services, self.turn.match
        if not game.is_over:
            self.turn.keep(move, ())
            return
        save = Save.new(services.database, Kind.PART, GameStart.of(game.setup), game.moves)
        after = self.turn.keep(move, [save.as_change(summary_of(game))])
        keep_par = partial(services.records.keep_par, save.row)
        debrief = Debrief(game, services.jobs, keep_par, head_start=self.seeking.head_start)
        self._finished = Finished(
            debrief, match.round, match.to_beat, after.aftermath, unranked=Unranked.PART
        )
