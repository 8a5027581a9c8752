"""Seeking hidden atoms, which is the heart of most ways to play."""

from collections.abc import Callable
from functools import cached_property, partial

from msgspec.structs import replace

from game.engine.atom_counts import most
from game.engine.game import Game
from game.engine.moves import (
    IllegalMove,
    Move,
    PlaceMarks,
    Refusal,
    SeeHint,
)
from game.engine.shapes.shape import Square
from game.jobs import remote
from game.jobs.job_queue import JobQueue
from game.jobs.question import Question
from game.modes.lid_on.head_start import HeadStart
from game.modes.mode import Event
from game.modes.on_the_board.events import PageShown, PlaceSuggested, events_of
from game.modes.on_the_board.hint_pages import HintLadder
from game.modes.on_the_board.view import Board, board_of
from game.solver.evidence import Evidence


class AskForHint(Move, frozen=True):
    """Ask for a hint, or for the next page of the one on show."""


class EarlierHint(Move, frozen=True):
    pass


class PutHintAway(Move, frozen=True):
    pass


class ApplyHint(Move, frozen=True):
    """Make the marks that the hint has shown so far."""


class AskForMore(Move, frozen=True):
    """Open the card on show: into its steps if it is folded, and else into its proof."""


class AskForOdds(Move, frozen=True):
    """Ask for the odds, or put them away if they are on show."""


class AskWhyNot(Move, frozen=True):
    """Ask the coach whether a square can hold an atom, and why."""

    square: Square


_Asking = AskForHint | AskForMore | EarlierHint | PutHintAway | AskForOdds | AskWhyNot


class Seeking:
    """One game and its hints. `keep` is told of each move once `game` has changed."""

    def __init__(
        self,
        game: Game,
        jobs: JobQueue,
        keep: Callable[[Move], None] = lambda move: None,
        allows_hints: bool = True,
        is_reviewed: bool = False,
    ) -> None:
        self.game = game
        self._keep = keep
        self._allows_hints = allows_hints
        self._ladder = HintLadder(jobs)
        self.head_start = HeadStart(jobs, game, allows_hints, is_reviewed)

    @cached_property
    def board(self) -> Board:
        """What the player may see. It is cached until a change, since every frame looks at it."""
        return replace(board_of(self.game), hint=self._ladder.on_show)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, _Asking):
            return self._ask(move)
        if isinstance(move, ApplyHint):
            move = self._marks_of_the_hint()
        before = self.game
        self._make(move)
        # The odds stay on show until a new result, so that the player can mark squares by them.
        if self.game.results != before.results or not self._ladder.is_answering(AskForOdds):
            self._ladder.put_away()
        self.head_start.work_on(self.game)
        return events_of(move, before, self.game)

    def poll(self) -> list[Event]:
        self._forget_board()
        self.head_start.work_on(self.game)
        if self.game.is_over or not self._ladder.has_just_answered():
            return []
        if not self._ladder.is_answering(AskForMore):  # its hint has been counted
            self._make(SeeHint())
        return self._page_events()

    def _ask(self, move: Move) -> list[Event]:
        game, ladder = self.game, self._ladder
        if game.is_over or not self._allows_hints:
            raise IllegalMove(Refusal.GAME_OVER if game.is_over else Refusal.NO_HINTS)
        evidence, scoring = Evidence.seen_in(game), game.setup.scoring
        inked = game.worksheet.inked or game.marks  # a proof must not start from a pencilled guess
        match move:
            case AskWhyNot(square):
                square = game.setup.grid.valid_square(square)
                ladder.ask(move, Question(partial(remote.why_not, evidence, inked, square)))
            case AskForOdds() if ladder.is_answering(AskForOdds):
                ladder.put_away()
            case AskForOdds():
                ladder.ask(move, Question(partial(remote.odds, evidence, scoring)))
            case AskForMore():
                card = self.board.hint.page.card if self.board.hint else None
                if card and card.inner:
                    ladder.unfold(card)
                elif card and card.claim:
                    ladder.ask(move, Question(partial(remote.prove, evidence, inked, card.claim)))
                else:
                    raise IllegalMove(Refusal.NOT_HERE)
            case PutHintAway():
                ladder.put_away()
            case EarlierHint():
                ladder.turn(-1)
            case _ if ladder.is_answering(AskForHint, AskWhyNot, AskForMore):
                ladder.turn(1)
            case _:
                ladder.ask(move, self.head_start.hint(game))
        return self.poll() or self._page_events()  # a hint that was made ahead counts at once

    def _page_events(self) -> list[Event]:
        if self.board.hint is None:
            return []
        page = self.board.hint.page
        events: list[Event] = [PageShown(page.picture)]
        if port := page.picture.port_to_fire:
            events.append(PlaceSuggested(port))
        return events

    def _marks_of_the_hint(self) -> PlaceMarks:
        page = self.board.hint.page if self.board.hint else None
        if not (page and page.can_be_applied):
            raise IllegalMove(Refusal.NOT_HERE)
        shown, marks, known = page.shown, self.game.marks, page.picture.known_atoms
        # If there are too few marbles, those that the hint does not rely on are lifted first.
        spare = marks.marbles - shown.atoms - shown.empty - shown.wrong
        others = sorted(spare, key=lambda at: (at not in known, at not in marks.locked, at))
        room = most(self.game.setup.atom_count) - len(shown.atoms)
        return PlaceMarks(shown.atoms.union(others[:room]), shown.empty, shown.wrong)

    def _make(self, move: Move) -> None:
        self.game = self.game.after(move)
        self._forget_board()
        self._keep(move)

    def _forget_board(self) -> None:
        vars(self).pop("board", None)
