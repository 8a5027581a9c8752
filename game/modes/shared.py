"""Playing what another player sent: a molecule's code, a puzzle's, or the seed of a run."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.engine.codes import CodeError, CodeFault, plain_text
from game.engine.molecule import Molecule
from game.engine.puzzle_codes import any_code_in, read_any_code
from game.engine.setup import Origin
from game.modes.mode import Mode
from game.modes.puzzle import PuzzleMode
from game.modes.run import RunMode
from game.modes.services import Services
from game.modes.solo import Solo
from game.solver.dealing import MAX_SEED
from game.solver.puzzles import Puzzle, answer_to

_SEED_CODE = re.compile(r"\bRUN[ -]*([0-9]+)\b")


class RunSeed(NamedTuple):
    seed: int


Shared = Molecule | Puzzle | RunSeed


def seed_code(seed: int) -> str:
    return f"RUN-{seed}"


def shared_in(text: str) -> str:
    """The part of a message that can be played; all of it if no part can."""
    code = any_code_in(text)
    with suppress(CodeError):
        read_any_code(code)
        return code
    seeds = _SEED_CODE.findall(plain_text(text))
    return f"RUN-{seeds[-1]}" if seeds else code


def playable(text: str) -> Shared:
    """Raises CodeError, also for a puzzle that has not exactly one answer."""
    part = shared_in(text)
    if seed := _SEED_CODE.fullmatch(part):
        if int(seed[1]) > MAX_SEED:
            raise CodeError(CodeFault.BAD_SEED)
        return RunSeed(int(seed[1]))
    held = read_any_code(part)
    return held if isinstance(held, Molecule) else Puzzle(answer_to(held), held.rays)


def begin_shared(services: Services, held: Shared) -> Mode:
    if isinstance(held, RunSeed):
        return RunMode.begin(services, held.seed)
    if isinstance(held, Puzzle):
        return PuzzleMode.begin(services, held.molecule, held.rays)
    return Solo.begin(services, services.settings.variant.hiding(held, Origin.CODE))
