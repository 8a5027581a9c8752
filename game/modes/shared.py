"""Playing what another player sent as a code: a molecule, or a puzzle."""

from game.engine.molecule import Molecule
from game.engine.puzzle_codes import read_any_code
from game.engine.setup import Origin
from game.modes.mode import Mode
from game.modes.puzzle import PuzzleMode
from game.modes.services import Services
from game.modes.solo import Solo
from game.solver.puzzles import Puzzle, answer_to


def playable(text: str) -> Molecule | Puzzle:
    """Raises CodeError, also for a puzzle that has not exactly one answer."""
    held = read_any_code(text)
    return held if isinstance(held, Molecule) else Puzzle(answer_to(held), held.rays)


def begin_shared(services: Services, held: Molecule | Puzzle) -> Mode:
    if isinstance(held, Puzzle):
        return PuzzleMode.begin(services, held.molecule, held.rays)
    return Solo.begin(services, services.settings.variant.hiding(held, Origin.CODE))
