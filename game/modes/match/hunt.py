"""Watching someone else seek the player's atoms, at a pace that can be followed."""

from abc import abstractmethod

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.moves import Fire, IllegalMove, Move, PlaceMarks, Refusal
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.modes.lid_on.seeking import Seeking
from game.modes.match.rules import Turn
from game.modes.match.views import Change, HuntView
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.on_the_board.events import NotesChanged, RayFired, RaysExplained, RaysPutAway
from game.modes.on_the_board.view import Tally

_AFTER_MARBLES, _AFTER_A_RAY = 1.9, 2.4  # seconds
_HURRIED = 4  # times as fast


class Hurry(Move, frozen=True):
    """Make the hunt go faster, or at its own pace again."""


class Hunt(Mode):
    """The part of a match in which the other seat seeks. A subclass supplies its moves."""

    follows_settings = False

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._seeking = Seeking(turn.match.rounds[-1], turn.services.jobs, self._keep)
        self._last_move: Move | None = None
        self._change: Change | None = None
        self._wait = _AFTER_MARBLES / 2
        self._is_hurried = self._is_skipping = False

    @abstractmethod
    def next_move(self) -> Move | None:
        """The seeker's next move, or None while that is not known."""

    @property
    def game(self) -> Game:
        return self._seeking.game

    @property
    def view(self) -> HuntView:
        """The lid is glass, since the player knows the atoms. The ticks are the seeker's."""
        game, match = self.game, self.turn.match
        paths = tuple(path_of(game.setup.molecule, ray.entry) for ray in game.rays)
        return HuntView(
            replace(self._seeking.board, lid=Lid.GLASS, paths=paths, revealed=None),
            match.round,
            Tally.of(game),
            match.variant,
            match.to_beat,
            game.setup.molecule.atoms,
            game.outcome,
            self._last_move,
            self._change,
            self._is_hurried,
        )

    @property
    def needs_ticks(self) -> bool:
        return not self.game.is_over

    def play(self, move: Move) -> list[Event]:
        match move:
            case Onwards() if self.game.is_over:
                return [Next(self.turn.back)]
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
        while self._is_skipping and not self.game.is_over and (move := self.next_move()):
            self.make(move)
            events = [RaysPutAway()]
        return events

    def tick(self, seconds: float) -> list[Event]:
        self._wait -= seconds * (_HURRIED if self._is_hurried else 1)
        move = self.next_move() if self._wait <= 0 and self.needs_ticks else None
        return self.make(move) if move else []

    def make(self, move: Move) -> list[Event]:
        before, events = self.game.marks.marbles, self._seeking.play(move)
        self._last_move, self._change, self._wait = move, None, _AFTER_A_RAY
        if isinstance(move, Fire):
            return [self._ray_fired(move.port, is_new=True)]
        if isinstance(move, PlaceMarks):
            rays = (ray for each in events if isinstance(each, RaysExplained) for ray in each.rays)
            explained = tuple(rays) if move.marbles - before else ()
            self._change, self._wait = (
                Change(bool(before - move.marbles), explained),
                _AFTER_MARBLES,
            )
        return events or [NotesChanged()]  # so that the screen takes up even a hint

    def _keep(self, move: Move) -> None:
        self.turn.keep(move, ())

    def _ray_fired(self, port: int, is_new: bool) -> RayFired:
        path = path_of(self.game.setup.molecule, port)
        return RayFired(path.ray, path, is_new)
