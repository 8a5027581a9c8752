"""A match between its turns. It hands each turn to a seat, and does not ask what sits there."""

from collections.abc import Iterable
from typing import Self

from msgspec import convert

from game.engine.game import Outcome
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.setup import Origin
from game.modes.match.head_to_head import Ending, MatchFacts, head_to_head
from game.modes.match.opponents import AnySeat, rival_after
from game.modes.match.rival import Rival
from game.modes.match.rules import Match, MatchMove, Turn
from game.modes.match.views import HandOver, MatchEnd, SeatScore
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.solver.players.decisions import Strength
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


class TakeOn(Move, frozen=True):
    """Begin a match like this one against another rival."""

    strength: Strength
    name: str


class MatchMode(Mode):
    """A match, stored move by move."""

    kind = Kind.MATCH
    save: Save

    def __init__(self, services: Services, save: Save) -> None:
        self.services, self.save = services, save
        start = save.start(MatchStart)
        rules = read_variant(start.variant), start.round_count, start.allows_twins
        match = Match(start.seats, *rules, allows_hints=start.allows_hints)
        self.match = save.replayed(match, MatchMove)

    @classmethod
    def begin(cls, services: Services, match: Match, moves: Iterable[Move] = ()) -> Self:
        seats = convert(match.seats, tuple[AnySeat, AnySeat])
        choices = match.round_count, match.allows_twins, match.allows_hints
        start = MatchStart(seats, write_variant(match.variant), *choices)
        mode = cls(services, Save.new(services.database, cls.kind, start, moves))
        mode.save.keep(mode._summary())
        return mode

    @property
    def view(self) -> HandOver | MatchEnd:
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
        if not match.is_over:
            return HandOver(match.variant, match.round, match.game_in_play is not None, scores)
        opponent = match.opponent.tallied_as if match.opponent else ""
        record = head_to_head(self.services.records, [opponent])[opponent] if opponent else None
        return MatchEnd(match, scores, record, rival_after(match.opponent))

    def play(self, move: Move) -> list[Event]:
        match = self.match
        match move:
            case Onwards() if match.is_over:
                return [Next(self.rematch())]
            case Onwards():
                return [Next(self._next_turn())]
            case TakeOn(strength, name) if match.is_over:
                following = match.against(Rival(name, strength, self.services.new_seed()))
                return [Next(MatchMode.begin(self.services, following))]
        raise IllegalMove(Refusal.NOT_HERE)

    def poll(self) -> list[Event]:
        """With one player at the screen there is nothing to hand over, so the next turn begins."""
        return [Next(self._next_turn())] if self.match.opponent and not self.match.is_over else []

    def rematch(self) -> Mode:
        return MatchMode.begin(self.services, self.match.rematch(self.services.new_seed()))

    def keep(self, move: Move, along: Iterable[Change] = ()) -> Match:
        self.match = self.match.after(move)
        self.save.keep(self._summary(), move, along=along)
        return self.match

    @property
    def _turn(self) -> Turn:
        return Turn(self.services, self.match, self.keep, self)

    def _next_turn(self) -> Mode:
        match = self.match
        return match.seeker.seek(self._turn) if match.game_in_play else match.hider.hide(self._turn)

    def _summary(self) -> Summary:
        outcome = None if self.match.is_over or self.match.post.is_put_away else Outcome.PLAYING
        return Summary(self.match.variant, Origin.MATCH, outcome, facts=self._facts())

    def _facts(self) -> MatchFacts:
        match, (first, second) = self.match, self.match.seats
        ending = {None: Ending.DRAWN, match.you: Ending.WON}.get(match.leader, Ending.LOST)
        opponent = first.tallied_as or second.tallied_as
        names = first.name, second.name
        return MatchFacts(names, opponent, ending if opponent and match.is_over else None)
