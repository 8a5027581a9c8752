"""Hiding a molecule by hand: for a round of a match, or for a friend who is sent its code."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from game.engine.atom_counts import most
from game.engine.chance import draw
from game.engine.molecule import Molecule
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.open_box import OpenBox
from game.engine.setup import Variant
from game.engine.shapes.shape import Square
from game.modes.lid_off.arranging import Arranging, Fairness, Shuffle, TwinWatch
from game.modes.lid_on.debrief import Round
from game.modes.match.views import HidingView
from game.modes.mode import Event, Mode, Services

_PASSED = (Fairness.FAIR, Fairness.TOO_CROWDED)
"""The verdicts that let the lid close. An unnoticed twin is harmless: marbles on it would win."""


class CloseLid(Move, frozen=True):
    pass


class Hiding(Mode):
    """Arranging atoms until they are fair. By itself it is for a friend, and stores nothing."""

    round: Round | None = None
    hider = ""

    def __init__(
        self,
        services: Services,
        variant: Variant,
        atoms: Iterable[Square] = (),
        allows_twins: bool = False,
    ) -> None:
        self._services, self._variant, self._allows_twins = services, variant, allows_twins
        self._arranging = Arranging(OpenBox.start(variant.grid, most(variant.atom_count), atoms))
        self._watch = TwinWatch(services.jobs, self._arranging.box.molecule, variant.atom_count)
        self._wants_to_close = False

    @property
    def view(self) -> HidingView:
        board = replace(self._arranging.board, atom_count=self._variant.atom_count)
        twin = None if board.to_place else self._watch.twin
        is_cheating = twin is not None and not self._allows_twins
        board = replace(board, twin=twin)
        return HidingView(board, self.round, self.hider, self._watch.fairness, is_cheating)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, CloseLid):
            return self._ask_to_close()
        before = self._arranging.box.molecule
        if isinstance(move, Shuffle):
            chance = Random(self._services.new_seed())
            events = self._arranging.hold(draw(*self._variant.size, chance).atoms)
        else:
            events = self._arranging.play(move)
        if (molecule := self._arranging.box.molecule) != before:
            self._wants_to_close = False
            self._watch.follow(molecule)
            self.keep(molecule.atoms)
        return events

    def poll(self) -> list[Event]:
        """Close the lid, if the hider has asked to and the solver has passed the molecule."""
        self._watch.poll()
        if not (self._wants_to_close and (self._allows_twins or self._watch.fairness in _PASSED)):
            return []
        self._wants_to_close = False
        return self.close(self._arranging.box.molecule)

    def keep(self, atoms: frozenset[Square]) -> None:
        """Called when the atoms have moved."""

    def close(self, molecule: Molecule) -> list[Event]:
        """Called when the lid has closed."""
        return []

    def _ask_to_close(self) -> list[Event]:
        view = self.view
        if view.board.to_place:
            raise IllegalMove(Refusal.ATOMS_LEFT, count=view.board.to_place)
        if view.is_cheating:
            raise IllegalMove(Refusal.HAS_TWIN)
        self._wants_to_close = True
        self._watch.follow(self._arranging.box.molecule)
        return self.poll()
