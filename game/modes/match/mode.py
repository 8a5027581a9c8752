"""Two players at one screen, who take turns to hide and to seek."""

from random import Random
from typing import Any, Self

from msgspec.structs import replace

from game.engine.chance import draw
from game.engine.codes.molecules import from_code, to_code
from game.engine.game import Outcome
from game.engine.molecule import Molecule
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.open_box import OpenBox
from game.engine.ranking import Unranked
from game.engine.setup import Origin
from game.modes.arranging import Arranging, Fairness, Shuffle, TwinWatch
from game.modes.debrief import Debrief, Finished, Round
from game.modes.kinds import Kind
from game.modes.match.rules import Match
from game.modes.match.views import HandOver, HidingView, RoundView, Seat
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.seeking import Seeking
from game.modes.services import Services
from game.modes.solo.mode import Solo, summary_of
from game.modes.views import Tally
from game.storage.formats import read_move, read_variant, write_move, write_setup, write_variant
from game.storage.saves import Record, Save, Summary

_PASSED = (Fairness.FAIR, Fairness.TOO_CROWDED)
"""The verdicts that let the lid close. An unnoticed twin is harmless: marbles on it would win."""


class CloseLid(Move, frozen=True):
    pass


class FinishedRound(Solo):
    """A round that is over, stored by itself too so that the history can open its review."""

    kind = Kind.ROUND


class MatchMode(Mode):
    """A match between its turns. Hiding and seeking are modes of their own, which it starts."""

    kind = Kind.MATCH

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
        }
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
        )
        for move in moves:
            match = _replayed(match, move)
        return cls(services, match, save)

    @property
    def round(self) -> Round:
        return Round(self.match.rounds_done + 1, self.match.round_count, self.match.seeker)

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
        return HandOver(match.variant, round_, match.hider, is_hidden, seats, match.leader)

    def play(self, move: Move) -> list[Event]:
        match = self.match
        if not isinstance(move, Onwards):
            raise IllegalMove(Refusal.NOT_HERE)
        if match.is_over:
            rematch = replace(match, names=match.names[::-1], rounds=())
            return [Next(MatchMode.begin(self.services, rematch))]
        return [Next(SeekingRound(self) if match.game_in_play else Hiding(self))]

    def keep(self, match: Match, stored_move: list[object]) -> None:
        finished, self.match = match.rounds[self.match.rounds_done : match.rounds_done], match
        rounds = [
            Save.new(
                self.services.database,
                Record(Kind.ROUND, write_setup(game.setup), map(write_move, game.moves)),
            ).prepare(summary_of(game))
            for game in finished
        ]
        self.save.keep(self._summary(), stored_move, along=rounds)
        self._rounds += rounds

    def keep_par(self, par: int) -> None:
        """Store the par of the round that has just been finished."""
        self.services.records.keep_par(self._rounds[-1].row, par)

    def _summary(self) -> Summary:
        match = self.match
        outcome = None if match.is_over else Outcome.PLAYING
        return Summary(match.variant, Origin.MATCH, outcome, details={"names": match.names})


class Hiding(Mode):
    """The stage of a match in which one player arranges the atoms."""

    def __init__(self, parent: MatchMode) -> None:
        self.parent, variant = parent, parent.match.variant
        box = OpenBox.start(variant.grid, variant.atom_count, parent.match.hiding)
        self._arranging = Arranging(box)
        self._watch = TwinWatch(parent.services.coach, box.molecule)
        self._wants_to_close = False

    @property
    def view(self) -> HidingView:
        board, parent = self._arranging.board, self.parent
        twin = None if board.in_tray else self._watch.twin
        is_cheating = twin is not None and not parent.match.allows_twins
        board = replace(board, twin=twin)
        return HidingView(
            board, parent.round, parent.match.hider, self._watch.fairness, is_cheating
        )

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, CloseLid):
            return self._close()
        parent, variant = self.parent, self.parent.match.variant
        if isinstance(move, Shuffle):
            chance = Random(parent.services.new_seed())
            events = self._arranging.hold(draw(variant.grid, variant.atom_count, chance).atoms)
        else:
            events = self._arranging.play(move)
        molecule = self._arranging.box.molecule
        if molecule.atoms != parent.match.hiding:
            self._wants_to_close = False
            self._watch.follow(molecule)
            hiding = replace(parent.match, hiding=molecule.atoms)
            parent.keep(hiding, ["hide", sorted(molecule.atoms)])
        return events

    def poll(self) -> list[Event]:
        """Close the lid, if the hider has asked to and the solver has passed the molecule."""
        self._watch.poll()
        parent, molecule = self.parent, self._arranging.box.molecule
        is_passed = parent.match.allows_twins or self._watch.fairness in _PASSED
        if not (self._wants_to_close and is_passed):
            return []
        parent.keep(parent.match.with_hidden(molecule), ["close", to_code(molecule)])
        return [Next(parent)]

    def _close(self) -> list[Event]:
        view = self.view
        if view.board.in_tray:
            raise IllegalMove(Refusal.ATOMS_LEFT, count=view.board.in_tray)
        if view.is_cheating:
            raise IllegalMove(Refusal.HAS_TWIN)
        self._wants_to_close = True
        self._watch.follow(self._arranging.box.molecule)
        return self.poll()


class SeekingRound(Mode):
    """The stage of a match in which one player seeks the atoms."""

    def __init__(self, parent: MatchMode) -> None:
        self.parent, self._round = parent, parent.round
        match, coach = parent.match, parent.services.coach
        self.seeking = Seeking(match.rounds[-1], coach, self._keep, match.allows_hints)
        self._finished: Finished | None = None

    @property
    def view(self) -> RoundView | Finished:
        tally, match = Tally.of(self.seeking.game), self.parent.match
        return self._finished or RoundView(
            self.seeking.board, self._round, tally, match.allows_hints, match.score_to_win
        )

    def play(self, move: Move) -> list[Event]:
        if self._finished and isinstance(move, Onwards):
            return [Next(self.parent)]
        events = self.seeking.play(move)
        if self.seeking.game.is_over:
            debrief = Debrief(self.seeking.game, self.parent.services.coach, self.parent.keep_par)
            self._finished = Finished(debrief, self._round, unranked=Unranked.MATCH)
            events.append(Next(self))
        return events

    def poll(self) -> list[Event]:
        return self.seeking.poll()

    def _keep(self, move: Move) -> None:
        self.parent.keep(self.parent.match.with_round(self.seeking.game), write_move(move))


def _replayed(match: Match, move: Any) -> Match:
    grid = match.variant.grid
    match move:
        case ["hide", squares]:
            return replace(match, hiding=Molecule(grid, squares).atoms)
        case ["close", code]:
            return match.with_hidden(from_code(code))
    return match.with_round(match.rounds[-1].after(read_move(move, grid)))
