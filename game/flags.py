"""The command line's flags, read as forgivingly as people type them.

Only `--puzzle` and `--code` need a way to play, or the solver, and each imports its own.
"""

import argparse
import os
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import PROGRAM, __version__
from game.engine.arguments import whole_number
from game.engine.atom_counts import AtomCount, between
from game.engine.chance import MAX_SEED
from game.engine.codes.symbols import CodeError, plain_text
from game.engine.shapes.hexagon import MAX_HEX_SIDE, MIN_HEX_SIDE, HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import MAX_ATOMS, MAX_SIDE, MIN_SIDE, Grid
from game.text import codes, terminal

if TYPE_CHECKING:
    from game.modes.ways_in.from_codes import Shared

GRADES, USUAL_COUNT, MOST_PUZZLES = 4, 6, 200  # for printing

_WHOLE_STARTS = ("code", "daily", "continue", "puzzle", "run", "friend", "print")
_PARTS_OF_A_DEAL = ("atoms", "size", "seed")
_FOR_PRINTING = ("grade", "count")
_GO_TOGETHER = (
    {"run", "seed"},
    {"daily", "run"},
    {"friend", "atoms", "size"},
    {"print", *_PARTS_OF_A_DEAL},
)
_SIDES = {"least": MIN_SIDE, "most": MAX_SIDE, "least_hex": MIN_HEX_SIDE, "most_hex": MAX_HEX_SIDE}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {message}\n")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog=PROGRAM, description=terminal.ABOUT(), allow_abbrev=False)
    flag = parser.add_argument
    flag("--atoms", metavar="N", help=terminal.ATOMS(most=MAX_ATOMS))
    flag("--size", type=_size, metavar="RxC", help=terminal.SIZE(**_SIDES))
    flag("--seed", type=_seed, metavar="N", help=terminal.SEED())
    flag("--code", type=_code, help=terminal.CODE())
    flag("--daily", action="store_true", default=None, help=terminal.DAILY())
    flag("--puzzle", type=_puzzle, nargs="?", const=0, metavar="N", help=terminal.PUZZLE())
    flag("--run", action="store_true", default=None, help=terminal.RUN())
    flag("--friend", action="store_true", default=None, help=terminal.FRIEND())
    flag("--print", type=_path, metavar="FILE", help=terminal.PRINT())
    flag("--grade", type=partial(_up_to, GRADES), metavar="N", help=terminal.GRADE(most=GRADES))
    flag(
        "--count",
        type=partial(_up_to, MOST_PUZZLES),
        metavar="N",
        help=terminal.COUNT(most=MOST_PUZZLES, usual=USUAL_COUNT),
    )
    flag("--continue", action="store_true", default=None, help=terminal.CONTINUE())
    flag("--data-dir", type=_path, metavar="DIR", help=terminal.DATA_DIR())
    flag("--mute", action="store_true", help=terminal.MUTE())
    flag("--version", action="version", version=f"{PROGRAM} {__version__}")
    options = parser.parse_args(arguments)

    given = [
        name for name in _WHOLE_STARTS + _PARTS_OF_A_DEAL if getattr(options, name) is not None
    ]
    if len(given) > 1 and given[0] in _WHOLE_STARTS and not _go_together(*given):
        clash = next((each for each in given[1:] if not _go_together(given[0], each)), given[-1])
        parser.error(terminal.CANNOT_GO_WITH(first=f"--{given[0]}", second=f"--{clash}"))
    for name in _FOR_PRINTING:
        if getattr(options, name) and not options.print:
            parser.error(terminal.ONLY_FOR_PRINTING(flag=f"--{name}"))
    if options.atoms is not None:  # its limit depends on the grid
        grid = options.size or Grid()
        try:
            options.atoms = grid.valid_atom_count(_atom_count(options.atoms))
        except ValueError:
            parser.error(
                terminal.BAD_ATOMS(grid=grid, most=grid.max_atoms, given=_quoted(options.atoms))
            )
    return options


def _go_together(*names: str) -> bool:
    return any(each.issuperset(names) for each in _GO_TOGETHER)


def _up_to(most: int, text: str) -> int:
    with suppress(ValueError):
        return whole_number(int(text), "it", 1, most)
    raise argparse.ArgumentTypeError(terminal.BAD_NUMBER(most=most, given=_quoted(text)))


def _atom_count(text: str) -> AtomCount:
    if ends := re.fullmatch(r"\s*(\d+)\s*(?:-|\.\.|TO)\s*(\d+)\s*", plain_text(text)):
        return between(int(ends[1]), int(ends[2]))
    return int(text)


def _seed(text: str) -> int:
    with suppress(ValueError):
        return whole_number(int(text), "the seed", 0, MAX_SEED)
    raise argparse.ArgumentTypeError(terminal.BAD_SEED(most=str(MAX_SEED), given=_quoted(text)))


def _puzzle(text: str) -> int:
    from game.modes.puzzles.chapters import PUZZLE_COUNT

    with suppress(ValueError):
        return whole_number(int(text), "the puzzle", 1, PUZZLE_COUNT)
    raise argparse.ArgumentTypeError(terminal.BAD_PUZZLE(most=PUZZLE_COUNT, given=_quoted(text)))


def _size(text: str) -> Shape:
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    if hexagon := re.fullmatch(r"hex(?:agon)?[\s-]*(\d{1,9})?", plain):
        with suppress(ValueError):
            return HexGrid(int(hexagon[1])) if hexagon[1] else HexGrid()
    if sides := re.fullmatch(r"(\d{1,9})(?:\s*(?:[x×х*,]|by)\s*(\d{1,9}))?", plain):
        with suppress(ValueError):
            return Grid(int(sides[1]), int(sides[2] or sides[1]))
    raise argparse.ArgumentTypeError(terminal.BAD_SIZE(**_SIDES, given=_quoted(text)))


def _code(text: str) -> "Shared":
    from game.modes.ways_in.from_codes import playable

    try:
        return playable(text)
    except CodeError as error:
        raise argparse.ArgumentTypeError(codes.fault(error)) from error


def _path(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError(terminal.EMPTY_NAME())
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises on an unknown user)


def _quoted(text: str) -> str:
    return repr(text[:40])
