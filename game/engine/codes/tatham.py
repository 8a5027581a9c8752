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
    (?: \s* (?::|%3A) (?P<hex>(?:\s*[0-9A-F])*) | (?P<seed>\#|%23) )?""",
    re.VERBOSE,
)
"""An ID in upper-case text. In a web address its signs may be escaped, and a mail may wrap it."""


def tidied(found: re.Match[str]) -> str:
    """The ID as Tatham's game writes it, without any word after it that only looks like hex."""
    start = "w{cols}h{rows}m{fewest}M{most}".format(**found.groupdict())
    if found["seed"]:
        return f"{start}#"
    words = (found["hex"] or "").lower().split()
    for digits in accumulate(words):
        with suppress(CodeError):
            read_game_id(f"{start}:{digits}")
            return f"{start}:{digits}"
    return f"{start}:{''.join(words)}"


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
    try:
        numbers = _unmasked(bytes.fromhex(found["hex"] or ""))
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
