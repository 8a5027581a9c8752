"""Hiding a molecule by hand, for a round of a match."""

from functools import partial

from msgspec.structs import replace

from game.engine.atom_counts import fewest, most
from game.engine.codes.molecules import to_code
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.open_box import OpenBox
from game.engine.setup import Origin
from game.jobs import remote
from game.jobs.question import Question
from game.modes.lid_off.arranging import CloseLid, Fairness, Workbench
from game.modes.match.rules import Arrange, StartRound, Turn
from game.modes.match.views import HidingView
from game.modes.mode import Event, Mode, Next
from game.storage.formats import Kind

_PASSED = (Fairness.FAIR, Fairness.TOO_CROWDED)
"""The verdicts that let the lid close. An unnoticed twin is harmless: marbles on it would win."""


class Hiding(Mode):
    """The part of a match in which a person arranges the atoms, until they are fair."""

    def __init__(self, turn: Turn) -> None:
        match, services = turn.match, turn.services
        self.turn, self.save, self._services = turn, turn.back.save, services
        self._variant, self._allows_twins = match.variant, match.allows_twins
        grid, atom_count = match.variant.size
        box = OpenBox.start(grid, most(atom_count), match.hiding)
        self._bench = Workbench(services, match.variant, box)
        self._trial: Question[float] | None = None
        """The question of how the Regular does on the molecule."""
        self._wants_to_close = False

    @property
    def view(self) -> HidingView:
        board = replace(self._bench.board, atom_count=self._variant.atom_count)
        twin = None if board.to_place else self._bench.twin
        return HidingView(
            replace(board, twin=twin),
            self.turn.match.round,
            self._bench.fairness,
            twin is not None and not self._allows_twins,
            self._variant,
            self._trial.answer if self._trial else None,
            is_by_message=bool(self.save and self.save.kind == Kind.FAR_MATCH),
        )

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, CloseLid):
            return self._ask_to_close()
        before = self._bench.box.molecule
        events = self._bench.play(move)
        if (molecule := self._bench.box.molecule) != before:
            self._wants_to_close = False
            self._services.jobs.drop(self._trial)
            self._trial = None
            self.turn.keep(Arrange(molecule.atoms), ())
        return events

    def poll(self) -> list[Event]:
        """Close the lid, if the hider has asked to and the solver has passed the molecule."""
        self._bench.poll()
        self._try_it_out()
        if not (self._wants_to_close and (self._allows_twins or self._bench.fairness in _PASSED)):
            return []
        self._wants_to_close = False
        self.turn.keep(StartRound(to_code(self._bench.box.molecule)), ())
        return [Next(self.turn.back)]

    def _try_it_out(self) -> None:
        """Have a model player seek the molecule, once that is whole and has been passed."""
        molecule = self._bench.box.molecule
        is_whole = len(molecule.atoms) >= fewest(self._variant.atom_count)
        if is_whole and self._bench.fairness in _PASSED and not self._wants_to_close:
            job = partial(remote.usual_score, self._variant.hiding(molecule, Origin.MATCH))
            self._trial = self._services.jobs.pursue(self._trial or Question(job, can_wait=True))

    def _ask_to_close(self) -> list[Event]:
        view = self.view
        if view.board.to_place:
            raise IllegalMove(Refusal.ATOMS_LEFT, count=view.board.to_place)
        if view.is_cheating:
            raise IllegalMove(Refusal.HAS_TWIN)
        self._wants_to_close = True
        self._bench.try_again()
        return self.poll()
