"""The seat of a rival: the computer, which seeks at a pace that the player can follow."""

from functools import partial
from typing import Self

from msgspec.structs import replace

from game.engine.codes.molecules import to_code
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import Fire, IllegalMove, Move, PlaceMarks, Refusal
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.engine.shapes.shape import Square
from game.jobs import remote
from game.jobs.job_queue import Question
from game.modes.lid_on.dealing import fair_deal
from game.modes.lid_on.seeking import Seeking
from game.modes.match.rules import Seat, StartRound, Turn
from game.modes.match.views import Change, HuntView
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.on_the_board.events import RayFired, RaysExplained, RaysPutAway
from game.modes.on_the_board.view import Board, Tally
from game.solver.evidence import Evidence
from game.solver.players.decisions import Decision, Strength

_AFTER_MARBLES, _AFTER_A_RAY = 1.9, 2.4  # seconds
_HURRIED = 4  # times as fast


class Rival(Seat, frozen=True, tag="rival"):
    """The computer, at one strength."""

    strength: Strength
    seed: int
    """For its whims, so that a match that is resumed goes on as it would have."""

    def hide(self, turn: Turn) -> Mode:
        def close_the_lid(molecule: Molecule) -> Mode:
            turn.keep(StartRound(to_code(molecule)), ())
            return turn.back

        key = str(turn.services.new_seed())
        return fair_deal(turn.services.jobs, turn.match.variant, key, close_the_lid)

    def seek(self, turn: Turn) -> Mode:
        return Hunt(self, turn)

    def in_a_rematch(self, seed: int) -> Self:
        return replace(self, seed=seed)

    @property
    def tallied_as(self) -> str:
        return self.strength.value


class Hurry(Move, frozen=True):
    """Make the rival play faster, or at its own pace again."""


class Hunt(Mode):
    """The part of a match in which the rival seeks. It is told the evidence, and nothing else."""

    follows_settings = False

    def __init__(self, rival: Rival, turn: Turn) -> None:
        self.turn, self._rival, self._jobs = turn, rival, turn.services.jobs
        self._seeking = Seeking(turn.match.rounds[-1], self._jobs, lambda move: turn.keep(move, ()))
        self._question = self._next_question()
        self._decision: Decision | None = None
        self._change: Change | None = None
        self._wait = _AFTER_MARBLES / 2
        self._is_hurried = self._is_skipping = False

    @property
    def game(self) -> Game:
        return self._seeking.game

    @property
    def view(self) -> HuntView:
        game = self.game
        return HuntView(
            self._board,
            self.turn.match.round,
            Tally.of(game),
            game.setup.variant,
            self.turn.match.to_beat,
            game.setup.molecule.atoms,
            game.outcome,
            self._decision,
            self._change,
            self._is_hurried,
            self._question.failed,
        )

    @property
    def needs_ticks(self) -> bool:
        return not (self.game.is_over or self._question.failed)

    def play(self, move: Move) -> list[Event]:
        match move:
            case Onwards() if self.game.is_over:
                return [Next(self.turn.back)]
            case Onwards() if self._question.failed:
                self._question = self._next_question()
            case Onwards():
                self._is_skipping = True
            case Hurry():
                self._is_hurried = not self._is_hurried
            case Fire(port) if self.game.known_ray(port):
                return [self._ray_fired(port, is_new=False)]
            case _:
                raise IllegalMove(Refusal.NOT_HERE)
        return self.poll()

    def poll(self) -> list[Event]:
        events: list[Event] = []
        while self._is_skipping and self._question.answer and not self.game.is_over:
            self._act(self._question.answer)
            events = [RaysPutAway()]
        if not self.game.is_over:
            self._jobs.pursue(self._question)
        return events

    def tick(self, seconds: float) -> list[Event]:
        self._wait -= seconds * (_HURRIED if self._is_hurried else 1)
        decision = self._question.answer
        return self._act(decision) if decision and self._wait <= 0 and self.needs_ticks else []

    @property
    def _board(self) -> Board:
        """Under glass, since the player knows the atoms. The ticks are the rival's own."""
        paths = tuple(path_of(self.game.setup.molecule, ray.entry) for ray in self.game.rays)
        return replace(self._seeking.board, lid=Lid.GLASS, paths=paths, revealed=None)

    def _act(self, decision: Decision) -> list[Event]:
        """Move the marbles if it wants to, and else fire or check."""
        before, move = self.game, decision.move
        if decision.marbles != before.marks.marbles:
            return self._move_marbles(decision.marbles)
        events = self._seeking.play(move)
        self._decision, self._change, self._wait = decision, None, _AFTER_A_RAY
        if not self.game.is_over:
            self._question = self._jobs.pursue(self._next_question())
        return [self._ray_fired(move.port, is_new=True)] if isinstance(move, Fire) else events

    def _move_marbles(self, marbles: frozenset[Square]) -> list[Event]:
        before = self.game.marks.marbles
        events = self._seeking.play(PlaceMarks(marbles, frozenset()))
        rays = (ray for event in events if isinstance(event, RaysExplained) for ray in event.rays)
        self._change = Change(bool(before - marbles), tuple(rays) if marbles - before else ())
        self._decision, self._wait = None, _AFTER_MARBLES
        return events

    def _ray_fired(self, port: int, is_new: bool) -> RayFired:
        path = path_of(self.game.setup.molecule, port)
        return RayFired(path.ray, path, is_new)

    def _next_question(self) -> Question[Decision]:
        evidence, scoring = Evidence.seen_in(self.game), self.game.setup.scoring
        return Question(
            partial(remote.decide, self._rival.strength, evidence, scoring, self._rival.seed)
        )
