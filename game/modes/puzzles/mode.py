"""A puzzle: the pegs are in the board, no ray can be fired, and one molecule fits."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.codes.molecules import code_of, hidden_in, to_code
from game.engine.codes.puzzles import Riddle
from game.engine.game import Game
from game.engine.moves import CheckMarbles, Fire, GiveUp, IllegalMove, Move, Refusal
from game.engine.setup import Origin
from game.modes.debrief import Debrief
from game.modes.events import BoxOpened
from game.modes.kinds import Kind
from game.modes.mode import Event, Mode
from game.modes.puzzles.rules import Merits, attempt_at, is_complete, start_puzzle
from game.modes.seeking import Seeking
from game.modes.services import Services
from game.modes.views import Board, BoardInPlay
from game.modes.weaknesses import stored
from game.solver.evidence import Evidence
from game.solver.reports import Puzzle
from game.solver.training.missed import missed_at
from game.storage.formats import read_move, write_move
from game.storage.saves import Record, Save, Summary


class Solved(Struct, frozen=True):
    """What a solved puzzle earned, and its debrief."""

    merits: Merits
    debrief: Debrief


class PuzzleView(BoardInPlay, frozen=True):
    riddle: Riddle
    solved: Solved | None
    tries_left: int
    is_out_of_tries: bool
    has_hints: bool


class PuzzleMode(Mode):
    """A shared puzzle in play. The other kinds of puzzle build on it."""

    kind = Kind.PUZZLE
    is_by_chance = False
    """Whether it was drawn for this attempt, and not chosen."""
    save: Save

    def __init__(self, services: Services, save: Save) -> None:
        self.services, self.save = services, save
        _, setup, moves = save.record
        molecule, atom_count = hidden_in(setup["code"])
        made = (read_move(move, molecule.grid) for move in moves)
        game = start_puzzle(molecule, atom_count, setup["ports"], made)
        self.about = dict(setup["about"])
        """What a subclass stores with the puzzle, such as its level. The summary repeats it."""
        self.seeking = Seeking(game, services.coach, self._keep)
        self.attempt = attempt_at(game)
        self.solved = self._if_solved()

    @classmethod
    def begin(cls, services: Services, puzzle: Puzzle, **about: object) -> Self:
        code, ports = code_of(puzzle.molecule, puzzle.atom_count), [r.entry for r in puzzle.rays]
        setup = {"code": code, "ports": ports, "about": about}
        mode = cls(services, Save.new(services.database, Record(cls.kind, setup)))
        mode.save.keep(mode._summary())
        return mode

    @property
    def game(self) -> Game:
        return self.seeking.game

    @property
    def view(self) -> PuzzleView:
        return PuzzleView(*self._shared_view)

    @property
    def _shared_view(self) -> tuple[Board, Riddle, Solved | None, int, bool, bool]:
        """The fields of a `PuzzleView`, which the views of all puzzles begin with."""
        tries = self.attempt.tries_left(self.game), self.attempt.is_out_of_tries(self.game)
        return self.board, self.riddle, self.solved, *tries, self.game.hints > 0

    @property
    def board(self) -> Board:
        board = replace(self.seeking.board, can_fire=False)
        # No ticks until a marble is down: a ray that seems to go straight may have been turned.
        return board if board.marks.marbles else replace(board, explained=frozenset())

    @property
    def riddle(self) -> Riddle:
        return Riddle(self.game.setup.grid, self.game.setup.atom_count, self.game.rays)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, CheckMarbles | GiveUp):
            raise IllegalMove(Refusal.NOT_HERE)
        if isinstance(move, Fire) and not self.game.known_ray(move.port):
            raise IllegalMove(Refusal.NO_RAYS)
        return self.seeking.play(move) + self._end_if_complete()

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
        self.save.keep(self._summary(), write_move(move))

    def _if_solved(self) -> Solved | None:
        if not self.game.is_solved:
            return None
        game, entry = self.game, self.services.records.entry(self.save.row)
        merits = Merits(not game.hints, self.attempt.tries_left(game) >= 0)
        if entry and entry.details.get("stars") == merits.stars + 1:  # earned under an older rule
            merits = merits._replace(within_tries=True)
        return Solved(merits, Debrief(game, self.services.coach))

    def _summary(self) -> Summary:
        game, details = self.game, {**self.about, "stars": self._stars}
        if self.solved and (slip := self.attempt.first_slip) is not None:
            details |= stored(missed_at(Evidence.seen_in(game), slip, game.answer))
        return Summary(
            game.setup.variant,
            Origin.PUZZLE,
            game.outcome,
            to_code(game.setup.molecule),
            hints=game.hints,
            has_shown=True,
            is_by_chance=self.is_by_chance,
            details=details,
        )
