"""A match between its turns. It hands each turn to a seat, and does not ask what sits there."""

from collections.abc import Iterable
from typing import Self

from msgspec import convert

from game.engine.game import Outcome
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.setup import Origin
from game.modes.match.head_to_head import Ending, MatchFacts
from game.modes.match.opponents import AnySeat
from game.modes.match.rules import Match, MatchMove, Turn
from game.modes.match.views import HandOver, SeatScore
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.storage.changes import Change
from game.storage.formats import Kind, Stored, read_variant, write_variant
from game.storage.saves import Save, Summary


class MatchStart(Stored, frozen=True, tag="match"):
    """How a match began."""

    seats: tuple[AnySeat, AnySeat]
    variant: str
    round_count: int
    allows_twins: bool
    allows_hints: bool


class MatchMode(Mode):
    """A match, stored move by move."""

    save: Save

    def __init__(self, services: Services, save: Save) -> None:
        self.services, self.save = services, save
        start = save.start(MatchStart)
        rules = read_variant(start.variant), start.round_count, start.allows_twins
        self.match = Match(start.seats, *rules, allows_hints=start.allows_hints)
        for move in save.moves(MatchMove):
            self.match = self.match.after(move)

    @classmethod
    def begin(cls, services: Services, match: Match) -> Self:
        seats = convert(match.seats, tuple[AnySeat, AnySeat])
        choices = match.round_count, match.allows_twins, match.allows_hints
        start = MatchStart(seats, write_variant(match.variant), *choices)
        mode = cls(services, Save.new(services.database, Kind.MATCH, start))
        mode.save.keep(mode._summary())
        return mode

    @property
    def view(self) -> HandOver:
        match = self.match
        scores = tuple(
            SeatScore(
                seat.name,
                tuple(match.scores(nth)),
                match.solved(nth),
                any(game.hints for game in match.sought_by(nth)),
            )
            for nth, seat in enumerate(match.seats)
        )
        is_hidden, round_ = match.game_in_play is not None, None if match.is_over else match.round
        return HandOver(
            match.variant, round_, match.hider.name, is_hidden, scores, match.leader, match.you
        )

    def play(self, move: Move) -> list[Event]:
        match = self.match
        if not isinstance(move, Onwards):
            raise IllegalMove(Refusal.NOT_HERE)
        if match.is_over:
            return [Next(MatchMode.begin(self.services, match.rematch(self.services.new_seed())))]
        return [Next(self._next_turn())]

    def poll(self) -> list[Event]:
        """With one player at the screen there is nothing to hand over, so the next turn begins."""
        return [Next(self._next_turn())] if self.match.you and not self.match.is_over else []

    def _next_turn(self) -> Mode:
        match, turn = self.match, Turn(self.services, self.match, self._keep, self)
        return match.seeker.seek(turn) if match.game_in_play else match.hider.hide(turn)

    def _keep(self, move: Move, along: Iterable[Change]) -> None:
        self.match = self.match.after(move)
        self.save.keep(self._summary(), move, along=along)

    def _summary(self) -> Summary:
        match, (first, second) = self.match, self.match.seats
        ending = {None: Ending.DRAWN, match.you: Ending.WON}.get(match.leader, Ending.LOST)
        opponent = first.tallied_as or second.tallied_as
        facts = MatchFacts(
            (first.name, second.name), opponent, ending if opponent and match.is_over else None
        )
        outcome = None if match.is_over else Outcome.PLAYING
        return Summary(match.variant, Origin.MATCH, outcome, facts=facts)
