"""Seeking hidden atoms, which is the heart of most ways to play."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from game.engine.lid import is_explained, seen_path
from game.engine.moves import CheckMarbles, Fire, GiveUp, IllegalMove, Move, Refusal, SeeHint
from game.engine.state import Check, Game
from game.jobs.coach import Coach
from game.jobs.jobs import AdviceJob
from game.modes.events import (
    BoxOpened,
    CheckFailed,
    Event,
    PlaceSuggested,
    RayFired,
    RaysExplained,
    mark_events,
)
from game.modes.hints import HintLadder, HintOnShow, Odds
from game.modes.views import Board
from game.solver.evidence import Evidence


class AskForHint(Move):
    pass


class Seeking:
    """One game and its hints. `keep` is told of each move once `game` has changed."""

    def __init__(
        self,
        game: Game,
        coach: Coach,
        keep: Callable[[Move], None] = lambda move: None,
        allows_hints: bool = True,
    ) -> None:
        self.game = game
        self._keep = keep
        self._allows_hints = allows_hints
        self._ladder = HintLadder(coach)

    @cached_property
    def board(self) -> Board:
        """Worked out once for each change, since every frame looks at it."""
        return replace(board_of(self.game), hint=self._ladder.on_show)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, AskForHint):
            return self._ask_for_hint()
        before, explained = self.game, self.board.explained or frozenset()
        self._make(move)
        game, setup, shown = self.game, self.game.setup, self._ladder.on_show
        has_learnt = game.results != before.results
        # The odds stay while they are true, to mark squares by.
        if has_learnt or not (isinstance(shown, HintOnShow) and isinstance(shown.hint, Odds)):
            self._ladder.put_away()
        match move:
            case Fire(port):
                path = seen_path(setup.lid, setup.molecule, port)
                return [RayFired(setup.molecule.fire(port), path, is_new=has_learnt)]
            case CheckMarbles() | GiveUp() if game.is_over:
                return [BoxOpened(game.is_solved)]
            case CheckMarbles() if check := game.known_check():
                return [CheckFailed(check, is_repeat=not has_learnt)]
        gained = (self.board.explained or frozenset()) - explained
        rays = tuple(ray for ray in game.rays if ray.entry in gained)
        return mark_events(before.marks, game.marks) + [RaysExplained(rays)] * bool(rays)

    def poll(self) -> list[Event]:
        self._forget_board()
        if self.game.is_over or not self._ladder.has_shown_a_new_hint():
            return []
        self._make(SeeHint())
        return [PlaceSuggested(target)] if (target := self._ladder.target) else []

    def _ask_for_hint(self) -> list[Event]:
        game = self.game
        if game.is_over or not self._allows_hints:
            raise IllegalMove(Refusal.GAME_OVER if game.is_over else Refusal.NO_HINTS)
        self._ladder.climb(AdviceJob(Evidence.seen_in(game), game.marks, game.setup.scoring))
        return self.poll()

    def _make(self, move: Move) -> None:
        self.game = self.game.after(move)
        self._forget_board()
        self._keep(move)

    def _forget_board(self) -> None:
        vars(self).pop("board", None)


def board_of(game: Game) -> Board:
    """All that the player may know of a game."""
    setup, worksheet = game.setup, game.worksheet
    paths = {ray: seen_path(setup.lid, setup.molecule, ray.entry) for ray in game.rays}
    return Board(
        setup.grid,
        setup.lid,
        game.marks,
        setup.atom_count,
        worksheet.inked,
        checks=tuple(result for result in game.results if isinstance(result, Check)),
        can_undo=bool(worksheet.past),
        can_redo=bool(worksheet.future),
        rays=game.rays,
        paths=tuple(filter(None, paths.values())),
        explained=frozenset(
            ray.entry for ray, path in paths.items() if is_explained(game.guess, ray, path)
        ),
        revealed=game.answer.atoms if game.is_over else None,
    )
