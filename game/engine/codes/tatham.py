"""Game IDs of the Black Box in Simon Tatham's puzzle collection. The format is in docs/data.md."""

import re
from contextlib import suppress
from hashlib import sha1
from itertools import accumulate

from game.engine.atom_counts import between, counts_in
from game.engine.codes.molecules import Uncounted
from game.engine.codes.symbols import CodeError, CodeFault
from game.engine.molecule import Molecule
from game.engine.shapes.square import MAX_SIDE, MIN_SIDE, Grid

GAME_ID = re.compile(
    r"""(?<![A-Z]) W(?P<cols>[0-9]{1,3}) H(?P<rows>[0-9]{1,3})
    M(?P<fewest>[0-9]{1,3}) M(?P<most>[0-9]{1,3})
    (?: \s* : (?P<hex>(?:[\s>]*[0-9A-F])*) | (?P<seed>\#) )?""",
    re.VERBOSE,
)
"""An ID in upper-case text. A mail may wrap it, and quote each line with >."""

_LINE_OF_A_SAVE = re.compile(r"(SAVEFILE|GAME|CPARAMS|DESC) *:([0-9]{1,3}):")
"""The name and the length of a value in a save file. The value follows."""


def id_in_save(text: str) -> str | None:
    """The game ID in the upper-case text of a save file, or None if it is no such file."""
    values = {
        line[1]: text[line.end() :][: int(line[2])] for line in _LINE_OF_A_SAVE.finditer(text)
    }
    if "SAVEFILE" not in values:
        return None
    if not "BLACK BOX".startswith(values.get("GAME", "")):
        raise CodeError(CodeFault.ANOTHER_GAME)
    if not values.keys() >= {"CPARAMS", "DESC"}:
        raise CodeError(CodeFault.SAVE_CUT_OFF)
    return f"{values['CPARAMS']}:{values['DESC']}"


def without_its_moves(text: str) -> str:
    """A save file up to its moves, which can run past the longest text. Other text is unchanged."""
    head, moves, _ = text.partition("NSTATES")
    return head if moves and "SAVEFILE" in head else text


def tidied(found: re.Match[str]) -> str:
    """The ID as Tatham's game writes it, without any word after it that only looks like hex."""
    start = "w{cols}h{rows}m{fewest}M{most}".format(**found.groupdict())
    if found["hex"] is None:
        return start + (found["seed"] or "")
    words = found["hex"].replace(">", " ").lower().split()
    ids = [f"{start}:{digits}" for digits in accumulate(words, initial="")]
    return next(filter(is_whole, ids), ids[-1])


def is_whole(game_id: str) -> bool:
    with suppress(CodeError):
        return bool(read_game_id(game_id))
    return False


def read_game_id(text: str) -> Molecule | Uncounted:
    if not (found := GAME_ID.fullmatch(text.upper())):
        raise CodeError(CodeFault.ID_MISTYPED)
    cols, rows, fewest, most = map(int, found.group("cols", "rows", "fewest", "most"))
    if found["seed"]:
        raise CodeError(CodeFault.ONLY_A_SEED)
    if not MIN_SIDE <= min(rows, cols) <= max(rows, cols) <= MAX_SIDE:
        raise CodeError(CodeFault.ID_SIZE, rows=rows, cols=cols, least=MIN_SIDE, most=MAX_SIDE)
    grid, atom_count = Grid(rows, cols), between(fewest, most)
    if fewest < 1 or most > grid.max_atoms:
        raise CodeError(CodeFault.ID_ATOMS, atoms=most, grid=grid, most=grid.max_atoms)
    if found["hex"] is None:
        raise CodeError(CodeFault.ONLY_A_SIZE)
    try:
        numbers = _unmasked(bytes.fromhex(found["hex"]))
        molecule = Molecule(grid, zip(numbers[3::2], numbers[2::2], strict=True))
    except ValueError as error:
        raise CodeError(CodeFault.ID_MISTYPED) from error
    if tuple(numbers[:2]) != (cols, rows) or len(molecule.atoms) not in counts_in(atom_count):
        raise CodeError(CodeFault.ID_MISTYPED)
    return Uncounted(molecule, atom_count) if isinstance(atom_count, range) else molecule


def _unmasked(masked: bytes) -> bytes:
    first, second = masked[: len(masked) // 2], masked[len(masked) // 2 :]
    second = _without_mask(second, first)
    return _without_mask(first, second) + second


def _without_mask(half: bytes, key: bytes) -> bytes:
    mask = sha1(key + b"0").digest()  # its 20 bytes cover half of the longest ID that is allowed
    return bytes(byte ^ by for byte, by in zip(half, mask, strict=False))
