"""A molecule that the player arranged and gave away as a code, and the result that comes back."""

from functools import partial

from game.engine.codes.letters import Terms
from game.engine.codes.molecules import to_code
from game.engine.molecule import Molecule
from game.engine.moves import Fire, IllegalMove, Move, Refusal
from game.engine.open_box import OpenBox
from game.engine.setup import Challenge, Origin, Setup, Variant
from game.jobs import remote
from game.jobs.question import Question
from game.modes.lid_off.arranging import Arranging
from game.modes.match.far_match import FarMatch
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.on_the_board.view import BoardInPlay
from game.storage.formats import GameStart, Kind
from game.storage.saves import Save, Summary


def remember_hiding(services: Services, molecule: Molecule) -> None:
    """Store that the player knows a molecule, since its code is on its way to a friend."""
    code, variant = to_code(molecule), Variant(molecule.grid, len(molecule.atoms))
    if not services.records.has(Kind.HIDDEN, code):
        save = Save.new(services.database, Kind.HIDDEN, GameStart.of(Setup(molecule)))
        save.keep(Summary(variant, Origin.CODE, None, code, has_shown=True))


class FriendsResultView(BoardInPlay, frozen=True):
    variant: Variant
    result: Challenge
    par: int | None


class FriendsResult(Mode):
    """How a friend did on a molecule that the player hid, beside the coach. Rays can be fired."""

    def __init__(self, services: Services, setup: Setup, result: Challenge) -> None:
        self._services, self._variant, self._result = services, setup.variant, result
        atoms = setup.molecule.atoms
        self._arranging = Arranging(OpenBox.start(setup.grid, len(atoms), atoms))
        self._par = Question(partial(remote.play_blind, setup))

    @property
    def view(self) -> FriendsResultView:
        line = self._par.answer
        par = line.score(self._variant.scoring) if line else None
        return FriendsResultView(self._arranging.board, self._variant, self._result, par)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards):
            return [Next(FarMatch.invite(self._services, Terms(self._variant)))]
        if isinstance(move, Fire):
            return self._arranging.play(move)
        raise IllegalMove(Refusal.GAME_OVER)

    def poll(self) -> list[Event]:
        self._services.jobs.pursue(self._par)
        return []
