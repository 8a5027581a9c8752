"""Playing what another player sent: a molecule, a challenge, a puzzle, or the seed of a run."""

from game.engine.codes.pasted import RunSeed, held_in
from game.engine.codes.puzzles import Riddle
from game.engine.molecule import Molecule
from game.engine.setup import Origin, Setup
from game.modes.mode import Mode
from game.modes.puzzles.mode import PuzzleMode
from game.modes.run.mode import RunMode
from game.modes.services import Services
from game.modes.solo.mode import Solo
from game.solver.puzzles import answer_to
from game.solver.reports import Puzzle

Shared = Molecule | Setup | Puzzle | RunSeed


def playable(message: str) -> Shared:
    """What a message holds. Raises CodeError, also for a puzzle without exactly one answer."""
    held = held_in(message)
    return Puzzle(answer_to(held), held.rays) if isinstance(held, Riddle) else held


def begin_shared(services: Services, held: Shared) -> Mode:
    if isinstance(held, RunSeed):
        return RunMode.begin(services, held.seed)
    if isinstance(held, Puzzle):
        return PuzzleMode.begin(services, held.molecule, held.rays)
    if isinstance(held, Setup):
        return Solo.begin(services, held)
    return Solo.begin(services, services.settings.variant.hiding(held, Origin.CODE))
