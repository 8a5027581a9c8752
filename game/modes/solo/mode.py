"""One player and one hidden molecule."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Self

from msgspec.structs import replace

from game.engine.codes.molecules import to_code
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import GameMove, GiveUp, Move
from game.engine.ranking import ranks, stars, why_unranked
from game.engine.setup import Challenge, Origin, Setup, Variant
from game.engine.shapes.sizes import is_large
from game.modes.lid_on.dealing import fair_deal, make_ahead, take_what_was_made
from game.modes.lid_on.debrief import Debrief, Finished
from game.modes.lid_on.seeking import Seeking
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.on_the_board.view import BoardInPlay, Tally
from game.modes.puzzles.missed_patterns import names_of
from game.modes.solo.streak import GameFacts, Week
from game.solver.dealing import deal_from
from game.solver.training.missed import missed_in
from game.storage.formats import RANKED_KINDS, GameStart, Kind
from game.storage.saves import Save, Summary


class SoloView(BoardInPlay, frozen=True):
    tally: Tally
    variant: Variant
    origin: Origin
    day: date | None
    was_seen: bool
    could_rank: bool
    challenge: Challenge | None
    week: Week | None


class Solo(Mode):
    """A scored game for one player, stored move by move."""

    kind = Kind.SOLO
    save: Save
    _week: Week | None = None

    def __init__(self, services: Services, save: Save) -> None:
        self.services, self.save = services, save
        game = save.replayed(Game.start(save.start(GameStart).setup()), GameMove)
        self.seeking = Seeking(game, services.jobs, self._keep, is_reviewed=True)
        self._finished = self._finish(is_news=False) if game.is_over else None

    @classmethod
    def begin(cls, services: Services, setup: Setup, moves: Sequence[Move] = ()) -> Self:
        mode = cls(services, Save.new(services.database, cls.kind, GameStart.of(setup), moves))
        mode.save.keep(mode._summary())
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
        return fair_deal(services.jobs, variant, key, begin)

    @classmethod
    def try_again(cls, services: Services, game: Game, moment: int) -> Self:
        """A finished game as it stood after so many moves, to be played on unranked."""
        setup = replace(game.setup, origin=Origin.RETRY, day=None, challenge=None)
        return cls.begin(services, setup, list(game.moves)[:moment])

    def against(self, theirs: Setup) -> Self:
        """The same game, with the score to beat of a friend who played its molecule, if any."""
        if theirs.challenge is None:
            return self
        had_other_rules = theirs.variant != self.game.setup.variant
        challenge = replace(theirs.challenge, had_other_rules=had_other_rules)
        self.save.amend(replace(self.save.start(GameStart), challenge=challenge))
        if not self.game.is_over:  # a result stays as it was, however many friends send theirs
            self.save.keep(self._summary())
        return type(self)(self.services, self.save)

    @property
    def game(self) -> Game:
        return self.seeking.game

    @property
    def view(self) -> SoloView | Finished:
        setup, tally = self.game.setup, Tally.of(self.game)
        return self._finished or SoloView(
            self.seeking.board,
            tally,
            setup.variant,
            setup.origin,
            setup.day,
            self.save.was_seen,
            self.would_a_hint_cost_stars,
            setup.challenge,
            self._week,
        )

    @property
    def would_a_hint_cost_stars(self) -> bool:
        return why_unranked(self.game, self.save.was_seen) is None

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
        self.save.keep(self._summary(), move)

    def _summary(self) -> Summary:
        return summary_of(self.game)

    def _finish(self, is_news: bool) -> Finished:
        game, save, records = self.game, self.save, self.services.records
        best = records.best(RANKED_KINDS, game.setup.variant, but=save.row)
        is_best = ranks(game, save.was_seen) and (best is None or game.score < best)
        entry = records.entry(save.row)
        earned, keep_par = entry.stars if entry else 0, partial(records.keep_par, save.row)
        return Finished(
            Debrief(game, self.services.jobs, keep_par, earned, self.seeking.head_start),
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
        stars(game.score, setup.variant) if game.is_solved else 0,
        ranks(game, was_seen=False),
        has_shown=game.has_shown,
        is_by_chance=setup.origin is Origin.DEALT,
        facts=GameFacts(names_of(missed_in(game) if game.is_over else ())),
    )
