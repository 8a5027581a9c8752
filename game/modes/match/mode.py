"""Two players at one screen, or one and the computer, who take turns to hide and to seek."""

from typing import Any, Self

from msgspec import convert, to_builtins
from msgspec.structs import replace

from game.engine.codes.molecules import from_code, to_code
from game.engine.game import Game, Outcome
from game.engine.molecule import Molecule
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.ranking import Unranked
from game.engine.setup import Origin
from game.engine.shapes.shape import Square
from game.modes.dealing import fair_deal
from game.modes.debrief import Debrief, Finished, Round
from game.modes.kinds import Kind
from game.modes.match.hiding import Hiding
from game.modes.match.hunt import Hunt
from game.modes.match.rules import Match, Rival
from game.modes.match.views import HandOver, RoundView, Seat
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.seeking import Seeking
from game.modes.services import Services
from game.modes.solo.mode import Solo, summary_of
from game.modes.views import Tally
from game.storage.formats import read_move, read_variant, write_move, write_setup, write_variant
from game.storage.saves import Record, Save, Summary


class FinishedRound(Solo):
    """A round that is over, stored by itself too so that the history can open its review."""

    kind = Kind.ROUND


class MatchMode(Mode):
    """A match between its turns. Hiding and seeking are modes of their own, which it starts."""

    kind = Kind.MATCH
    save: Save

    def __init__(self, services: Services, match: Match, save: Save) -> None:
        self.services, self.match, self.save = services, match, save
        self._rounds: list[Save] = []

    @classmethod
    def begin(cls, services: Services, match: Match) -> Self:
        setup = {
            "names": match.names,
            "variant": write_variant(match.variant),
            "round_count": match.round_count,
            "allows_twins": match.allows_twins,
            "allows_hints": match.allows_hints,
        } | ({"rival": to_builtins(match.rival)} if match.rival else {})
        mode = cls(services, match, Save.new(services.database, Record(cls.kind, setup)))
        mode.save.keep(mode._summary())
        return mode

    @classmethod
    def restore(cls, services: Services, save: Save) -> Self:
        _, setup, moves = save.record
        first, second = setup["names"]
        match = Match(
            (first, second),
            read_variant(setup["variant"]),
            setup["round_count"],
            bool(setup["allows_twins"]),
            allows_hints=bool(setup["allows_hints"]),
            rival=convert(setup.get("rival"), Rival | None),
        )
        for move in moves:
            match = _replayed(match, move)
        return cls(services, match, save)

    @property
    def round(self) -> Round:
        match = self.match
        return Round(match.rounds_done + 1, match.round_count, match.seeker, match.rival_name)

    @property
    def view(self) -> HandOver:
        match = self.match
        seats = tuple(
            Seat(
                name,
                tuple(match.scores(player)),
                match.solved(player),
                any(game.hints for game in match.sought_by(player)),
            )
            for player, name in enumerate(match.names)
        )
        is_hidden, round_ = match.game_in_play is not None, None if match.is_over else self.round
        return HandOver(
            match.variant, round_, match.hider, is_hidden, seats, match.leader, match.rival_name
        )

    def play(self, move: Move) -> list[Event]:
        match = self.match
        if not isinstance(move, Onwards):
            raise IllegalMove(Refusal.NOT_HERE)
        if match.is_over:
            return [Next(MatchMode.begin(self.services, match.rematch(self.services.new_seed())))]
        return [Next(self._next_part())]

    def poll(self) -> list[Event]:
        """Against the computer there is no screen to hand over, so the next part begins at once."""
        return [Next(self._next_part())] if self.match.rival and not self.match.is_over else []

    def close_the_lid(self, molecule: Molecule) -> Mode:
        self.keep(self.match.with_hidden(molecule), ["close", to_code(molecule)])
        return self

    def keep_round(self, game: Game, move: Move) -> None:
        self.keep(self.match.with_round(game), write_move(move))

    def keep(self, match: Match, stored_move: list[object]) -> None:
        finished = match.rounds[self.match.rounds_done : match.rounds_done]
        if match.rival and not self.match.rival_hides:  # the history holds only people's rounds
            finished = ()
        self.match = match
        rounds = []
        for game in finished:
            record = Record(Kind.ROUND, write_setup(game.setup), map(write_move, game.moves))
            self._rounds.append(Save.new(self.services.database, record))
            rounds.append(self._rounds[-1].as_change(summary_of(game)))
        self.save.keep(self._summary(), stored_move, along=rounds)

    def keep_par(self, par: int) -> None:
        """Store the par of the round that has just been finished."""
        self.services.records.keep_par(self._rounds[-1].row, par)

    def _summary(self) -> Summary:
        match = self.match
        outcome = None if match.is_over else Outcome.PLAYING
        details: dict[str, object] = {"names": match.names}
        if match.rival and match.is_over:
            ending = {None: "drawn", match.rival_name: "lost"}.get(match.leader, "won")
            details |= {"rival": match.rival.strength.value, "ending": ending}
        return Summary(match.variant, Origin.MATCH, outcome, details=details)

    def _next_part(self) -> Mode:
        match, services = self.match, self.services
        if match.game_in_play and match.rival and not match.rival_hides:
            return Hunt(services.coach, match, self.round, self.keep_round, self)
        if match.game_in_play:
            return SeekingRound(self)
        if match.rival_hides:
            return fair_deal(
                services.coach, match.variant, str(services.new_seed()), self.close_the_lid
            )
        return HidingRound(self)


class HidingRound(Hiding):
    """The part of a match in which one player arranges the atoms."""

    def __init__(self, parent: MatchMode) -> None:
        match = parent.match
        super().__init__(parent.services, match.variant, match.hiding, match.allows_twins)
        self.parent, self.round, self.hider = parent, parent.round, match.hider
        self.save = parent.save

    def keep(self, atoms: frozenset[Square]) -> None:
        self.parent.keep(replace(self.parent.match, hiding=atoms), ["hide", sorted(atoms)])

    def close(self, molecule: Molecule) -> list[Event]:
        return [Next(self.parent.close_the_lid(molecule))]


class SeekingRound(Mode):
    """The part of a match in which one player seeks the atoms."""

    def __init__(self, parent: MatchMode) -> None:
        self.parent, self.save, self._round = parent, parent.save, parent.round
        match, coach = parent.match, parent.services.coach
        self.seeking = Seeking(match.rounds[-1], coach, self._keep, match.allows_hints)
        self._to_beat = match.to_beat
        self._finished: Finished | None = None

    @property
    def view(self) -> RoundView | Finished:
        tally, match = Tally.of(self.seeking.game), self.parent.match
        return self._finished or RoundView(
            self.seeking.board, self._round, tally, match.allows_hints, match.variant, self._to_beat
        )

    def play(self, move: Move) -> list[Event]:
        if self._finished and isinstance(move, Onwards):
            return [Next(self.parent)]
        events = self.seeking.play(move)
        if self.seeking.game.is_over:
            debrief = Debrief(self.seeking.game, self.parent.services.coach, self.parent.keep_par)
            self._finished = Finished(debrief, self._round, self._to_beat, unranked=Unranked.MATCH)
            events.append(Next(self))
        return events

    def poll(self) -> list[Event]:
        return self.seeking.poll()

    def _keep(self, move: Move) -> None:
        self.parent.keep_round(self.seeking.game, move)


def _replayed(match: Match, move: Any) -> Match:
    grid = match.variant.grid
    match move:
        case ["hide", squares]:
            return replace(match, hiding=Molecule(grid, squares).atoms)
        case ["close", code]:
            return match.with_hidden(from_code(code))
    return match.with_round(match.rounds[-1].after(read_move(move, grid)))
