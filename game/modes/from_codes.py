"""Playing what another player sent: a molecule, a challenge, a puzzle, or the seed of a run."""

from msgspec.structs import replace

from game.engine.atom_counts import unknown
from game.engine.codes.molecules import Uncounted
from game.engine.codes.pasted import RunSeed, held_in
from game.engine.codes.puzzles import Riddle
from game.engine.codes.runs import RunChallenge
from game.engine.molecule import Molecule
from game.engine.setup import Origin, Setup
from game.modes.mode import Mode
from game.modes.puzzles.mode import PuzzleMode
from game.modes.run.mode import RunMode
from game.modes.services import Services
from game.modes.solo.mode import Solo
from game.solver.puzzles import answer_to
from game.solver.reports import Puzzle

Shared = Molecule | Uncounted | Setup | Puzzle | RunSeed | RunChallenge


def playable(message: str) -> Shared:
    """What a message holds. Raises CodeError, also for a puzzle without exactly one answer."""
    held = held_in(message)
    if isinstance(held, Riddle):
        return Puzzle(answer_to(held), held.rays, unknown(held.atom_count))
    return held


def begin_shared(services: Services, held: Shared) -> Mode:
    if isinstance(held, RunSeed):
        return RunMode.begin_classic(services, held.seed)
    if isinstance(held, RunChallenge):
        return RunMode.begin(services, held.seed, held.step, to_beat=held.points)
    if isinstance(held, Puzzle):
        return PuzzleMode.begin(services, held)
    if isinstance(held, Setup):
        return Solo.begin(services, held)
    molecule, atom_count = (held, len(held.atoms)) if isinstance(held, Molecule) else held
    variant = replace(services.settings.variant, atom_count=atom_count)
    return Solo.begin(services, variant.hiding(molecule, Origin.CODE))
