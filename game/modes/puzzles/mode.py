"""A puzzle: the pegs are in the board, no ray can be fired, and one molecule fits."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.codes.molecules import code_of, hidden_in, to_code
from game.engine.codes.puzzles import Riddle
from game.engine.game import Game
from game.engine.moves import CheckMarbles, Fire, GameMove, GiveUp, IllegalMove, Move, Refusal
from game.engine.setup import Origin
from game.modes.lid_on.debrief import Debrief
from game.modes.lid_on.seeking import Seeking
from game.modes.mode import Event, Mode, Services
from game.modes.on_the_board.events import BoxOpened, RaysExplained
from game.modes.on_the_board.view import Board, BoardInPlay
from game.modes.puzzles.missed_patterns import names_of
from game.modes.puzzles.progress import PuzzleFacts
from game.modes.puzzles.rules import (
    MAY_TAKE_BACK,
    Merits,
    attempt_at,
    in_ink,
    is_complete,
    start_puzzle,
)
from game.solver.evidence import Evidence
from game.solver.reports import Puzzle
from game.solver.training.missed import missed_at
from game.storage.formats import Kind, Stored
from game.storage.saves import Save, Summary


class PuzzleStart(Stored, frozen=True, tag="puzzle"):
    """A puzzle, as it is stored. Each other kind of puzzle adds to it."""

    code: str
    """The code of its answer."""
    ports: tuple[int, ...]
    """The ports of its clues."""


class Solved(Struct, frozen=True):
    """What a solved puzzle earned, and its debrief."""

    merits: Merits
    debrief: Debrief


class PuzzleView(BoardInPlay, frozen=True):
    riddle: Riddle
    solved: Solved | None
    taken_back: int
    """How many marbles were lifted and not put back."""
    has_hints: bool


class PuzzleMode(Mode):
    """A shared puzzle in play. The other kinds of puzzle build on it."""

    kind = Kind.PUZZLE
    start_type: type[PuzzleStart] = PuzzleStart
    needs_the_pencil = True
    is_by_chance = False
    """Whether it was drawn for this attempt, and not chosen."""
    save: Save

    def __init__(self, services: Services, save: Save) -> None:
        self.services, self.save = services, save
        start = save.start(self.start_type)
        game = save.replayed(start_puzzle(*hidden_in(start.code), start.ports), GameMove)
        self.seeking = Seeking(game, services.jobs, self._keep)
        self.attempt = attempt_at(game)
        self.solved = self._if_solved()

    @classmethod
    def begin(cls, services: Services, puzzle: Puzzle, **more: Any) -> Self:
        ports = tuple(ray.entry for ray in puzzle.rays)
        start = cls.start_type(code_of(puzzle.molecule, puzzle.atom_count), ports, **more)
        mode = cls(services, Save.new(services.database, cls.kind, start))
        mode.save.keep(mode._summary())
        return mode

    @property
    def game(self) -> Game:
        return self.seeking.game

    @property
    def view(self) -> PuzzleView:
        return PuzzleView(*self._shared_view)

    @property
    def _shared_view(self) -> tuple[Board, Riddle, Solved | None, int, bool]:
        """The fields of a `PuzzleView`, which the views of all puzzles begin with."""
        taken_back = self.attempt.taken_back(self.game)
        return self.board, self.riddle, self.solved, taken_back, self.game.hints > 0

    @property
    def board(self) -> Board:
        """The pencil can take a tick away but earns none, or it would be free trial and error."""
        board = replace(self.seeking.board, can_fire=False)
        if board.inked is None:
            return board
        ink = in_ink(self.game)
        explained = (
            ray.entry for ray in board.rays if board.explains(ray.entry) and ink.explains(ray)
        )
        return replace(board, explained=frozenset(explained))

    @property
    def riddle(self) -> Riddle:
        return Riddle(self.game.setup.grid, self.game.setup.atom_count, self.game.rays)

    @property
    def would_a_hint_cost_stars(self) -> bool:
        return not self.game.hints

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, CheckMarbles | GiveUp):
            raise IllegalMove(Refusal.NOT_HERE)
        if isinstance(move, Fire) and not self.game.known_ray(move.port):
            raise IllegalMove(Refusal.NO_RAYS)
        before = self.board
        events = [each for each in self.seeking.play(move) if not isinstance(each, RaysExplained)]
        now = self.board
        gained = tuple(
            r for r in now.rays if now.explains(r.entry) and not before.explains(r.entry)
        )
        return events + ([RaysExplained(gained)] if gained else []) + self._end_if_complete()

    def poll(self) -> list[Event]:
        return self.seeking.poll() + self._end_if_complete()  # a kill can leave it unchecked

    def _end_if_complete(self) -> list[Event]:
        if self.game.is_over or not is_complete(self.game):
            return []
        self.seeking.play(CheckMarbles())
        return [BoxOpened(is_solved=True, stars=self._stars_to_show())]

    @property
    def _stars(self) -> int:
        return self.solved.merits.stars if self.solved else 0

    def _stars_to_show(self) -> int:
        return self._stars

    def _keep(self, move: Move) -> None:
        self.attempt = self.attempt.after(self.game)
        self.solved = self._if_solved()
        self.save.keep(self._summary(), move)

    def _if_solved(self) -> Solved | None:
        if not self.game.is_solved:
            return None
        game, entry = self.game, self.services.records.entry(self.save.row)
        merits = Merits(not game.hints, self.attempt.taken_back(game) <= MAY_TAKE_BACK)
        if entry and entry.stars:  # the stored stars stand, whatever the rule is now
            merits = merits._replace(without_guessing=entry.stars > 1 + merits.without_hints)
        return Solved(merits, Debrief(game, self.services.jobs))

    def _summary(self) -> Summary:
        game = self.game
        return Summary(
            game.setup.variant,
            Origin.PUZZLE,
            game.outcome,
            to_code(game.setup.molecule),
            hints=game.hints,
            stars=self._stars,
            has_shown=True,
            is_by_chance=self.is_by_chance,
            facts=self._facts(),
        )

    def _facts(self) -> PuzzleFacts:
        game, slip = self.game, self.attempt.first_slip
        if not self.solved or slip is None:
            return PuzzleFacts()
        return PuzzleFacts(names_of(missed_at(Evidence.seen_in(game), slip, game.answer)))
