"""One player and one hidden molecule."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Self

from msgspec import to_builtins
from msgspec.structs import replace

from game.engine.codes.molecules import to_code
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import GiveUp, Move
from game.engine.ranking import ranks, why_unranked
from game.engine.setup import Challenge, Origin, Setup, Variant
from game.engine.shapes.sizes import is_large
from game.modes.dealing import fair_deal, make_ahead, take_what_was_made
from game.modes.debrief import Debrief, Finished
from game.modes.kinds import RANKED_KINDS, Kind
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.seeking import Seeking
from game.modes.services import Services
from game.modes.views import BoardInPlay, Tally
from game.modes.weaknesses import stored
from game.solver.dealing import deal_from
from game.solver.training.missed import missed_in
from game.storage.formats import read_game, write_move, write_setup
from game.storage.saves import Record, Save, Summary


class SoloView(BoardInPlay, frozen=True):
    tally: Tally
    variant: Variant
    origin: Origin
    day: date | None
    was_seen: bool
    could_rank: bool
    challenge: Challenge | None


class Solo(Mode):
    """A scored game for one player, stored move by move."""

    kind = Kind.SOLO
    save: Save

    def __init__(self, services: Services, game: Game, save: Save) -> None:
        self.services, self.save = services, save
        self.seeking = Seeking(game, services.coach, self._keep)
        self._finished = self._finish(is_news=False) if game.is_over else None

    @classmethod
    def begin(cls, services: Services, setup: Setup, moves: Sequence[Move] = ()) -> Self:
        game, record = (
            Game.start(setup, moves),
            Record(cls.kind, write_setup(setup), map(write_move, moves)),
        )
        save = Save.new(services.database, record)
        mode = cls(services, game, save)
        save.keep(mode._summary())
        return mode

    @classmethod
    def deal(cls, services: Services, variant: Variant, seed: int | None = None) -> Mode:
        def begin(molecule: Molecule) -> Mode:
            origin = Origin.DEALT if seed is None else Origin.SEED
            return cls.begin(services, variant.hiding(molecule, origin))

        if seed is None and is_large(variant.grid):
            _deal_ahead(services, variant)
            return take_what_was_made(services, variant.size, variant, begin)
        key = str(services.new_seed() if seed is None else seed)
        return fair_deal(services.coach, variant, key, begin)

    @classmethod
    def try_again(cls, services: Services, game: Game, moment: int) -> Self:
        """A finished game as it stood after so many moves, to be played on unranked."""
        setup = replace(game.setup, origin=Origin.RETRY, day=None, challenge=None)
        return cls.begin(services, setup, list(game.moves)[:moment])

    @classmethod
    def restore(cls, services: Services, save: Save) -> Self:
        record = save.record
        return cls(services, read_game(record.setup, record.moves), save)

    def against(self, theirs: Setup) -> Self:
        """The same game, with the score to beat of a friend who played its molecule, if any."""
        if theirs.challenge is None:
            return self
        had_other_rules = theirs.variant != self.game.setup.variant
        challenge = replace(theirs.challenge, had_other_rules=had_other_rules)
        self.save.amend_setup(challenge=to_builtins(challenge))
        if not self.game.is_over:  # a result stays as it was, however many friends send theirs
            self.save.keep(self._summary())
        return self.restore(self.services, self.save)

    @property
    def game(self) -> Game:
        return self.seeking.game

    @property
    def view(self) -> SoloView | Finished:
        setup, tally = self.game.setup, Tally.of(self.game)
        could_rank = why_unranked(self.game, self.save.was_seen) is None
        return self._finished or SoloView(
            self.seeking.board,
            tally,
            setup.variant,
            setup.origin,
            setup.day,
            self.save.was_seen,
            could_rank,
            setup.challenge,
        )

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards):
            if self.game.moves and not self.game.is_over:
                self.seeking.play(GiveUp())
            return [Next(Solo.deal(self.services, self.game.setup.variant))]
        events = self.seeking.play(move)
        if self.game.is_over:
            self._finished = self._finish(is_news=True)
            events.append(Next(self))
        return events

    def poll(self) -> list[Event]:
        if is_large(self.game.setup.grid):
            _deal_ahead(self.services, self.game.setup.variant)
        return self.seeking.poll()

    def _keep(self, move: Move) -> None:
        self.save.keep(self._summary(), write_move(move))

    def _summary(self) -> Summary:
        return summary_of(self.game)

    def _finish(self, is_news: bool) -> Finished:
        game, save, records = self.game, self.save, self.services.records
        best = records.best(RANKED_KINDS, game.setup.variant, but=save.row)
        is_best = ranks(game, save.was_seen) and (best is None or game.score < best)
        return Finished(
            Debrief(game, self.services.coach, lambda par: records.keep_par(save.row, par)),
            was_seen=save.was_seen,
            unranked=why_unranked(game, save.was_seen),
            best=game.score if is_best else best,
            is_new_best=is_best and is_news,
            is_first_win=is_best and best is None,
        )


def _deal_ahead(services: Services, variant: Variant) -> None:
    make_ahead(services, variant.size, lambda seed: partial(deal_from, *variant.size, str(seed)))


def summary_of(game: Game) -> Summary:
    setup = game.setup
    return Summary(
        setup.variant,
        setup.origin,
        game.outcome,
        to_code(setup.molecule),
        setup.day,
        game.score,
        game.hints,
        ranks(game, was_seen=False),
        has_shown=game.has_shown,
        is_by_chance=setup.origin is Origin.DEALT,
        details=stored(missed_in(game)) if game.is_over else None,
    )
