"""The command line, and the wiring that starts the window."""

import argparse
import gc
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, TypeVar

from game import __version__
from game.engine.codes import code_in, from_code
from game.engine.grid import MAX_ATOMS, MAX_SIDE, MIN_SIDE, Grid, whole_number
from game.engine.setup import Origin, Setup, Variant
from game.scenes.transitions import Begin, Deal, Go, Transition
from game.solver.dealing import MAX_SEED

PROGRAM = "blackbox-game"

Value = TypeVar("Value")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {message}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    folder = options.data_dir or _default_folder()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        return _play(options, folder)
    except KeyboardInterrupt:
        return 130
    except Exception:
        from game.storage.crash_log import write_crash_log

        print(f"{PROGRAM}: something went wrong. {write_crash_log(folder)}", file=sys.stderr)
        return 1


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog=PROGRAM,
        description="Black Box: find hidden atoms by firing rays. With no flags, opens the menu.",
        allow_abbrev=False,
    )
    flag = parser.add_argument
    flag(
        "--atoms",
        type=_checked(_atoms),
        metavar="N",
        help=f"hide N atoms: up to the shorter side, {MAX_ATOMS} at most (default 4)",
    )
    flag(
        "--size",
        type=_checked(_size),
        metavar="RxC",
        help=f"rows by columns, each {MIN_SIDE} to {MAX_SIDE} (default 8x8)",
    )
    flag(
        "--seed",
        type=_checked(_seed),
        metavar="N",
        help="deal the molecule that seed N gives on every machine",
    )
    flag(
        "--code",
        type=_checked(lambda text: from_code(code_in(text))),
        help="play the molecule in a code",
    )
    flag("--daily", action="store_true", default=None, help="play today's molecule")
    flag("--continue", action="store_true", default=None, help="resume the latest unfinished game")
    flag(
        "--data-dir",
        type=_checked(_folder),
        metavar="DIR",
        help="keep saves, records and settings in DIR",
    )
    flag("--mute", action="store_true", help="start with the sound off")
    flag("--version", action="version", version=f"{PROGRAM} {__version__}")
    options = parser.parse_args(arguments)

    starts = ("code", "daily", "continue", "atoms", "size", "seed")
    given = [name for name in starts if getattr(options, name) is not None]
    if len(given) > 1 and given[0] in starts[:3]:
        parser.error(f"--{given[0]} settles the game by itself, so it cannot go with --{given[1]}")
    if options.atoms is not None:
        try:
            (options.size or Grid()).valid_atom_count(options.atoms)
        except ValueError as error:
            parser.error(f"argument --atoms: {error}")
    return options


def first_transition(options: argparse.Namespace, remembered: Variant) -> Transition:
    """The lid and scoring are those last chosen. The rest is not, so that a seed means one deal."""
    if options.code:
        return Begin(Setup(options.code, remembered.scoring, remembered.lid, Origin.CODE))
    if options.daily or getattr(options, "continue"):
        return Go.DAILY if options.daily else Go.CONTINUE
    if options.atoms is None and options.size is None and options.seed is None:
        return Go.MENU
    grid, atom_count = options.size or Variant().grid, options.atoms or Variant().atom_count
    variant = remembered._replace(grid=grid, atom_count=atom_count)
    return Deal(variant) if options.seed is None else Deal(variant, str(options.seed), Origin.SEED)


def _play(options: argparse.Namespace, folder: Path) -> int:
    gc.disable()  # nothing that is made on the way to the first frame is garbage
    import pygame

    from game.app import App
    from game.scenes.context import Context
    from game.system.window import NoDisplay

    context = Context(folder, options.mute)
    try:
        app = App(context, first_transition(options, context.settings.variant))
        gc.freeze()
        gc.enable()
        try:
            app.run()
        finally:
            app.close()
    except NoDisplay as error:
        needs = "The game needs a desktop; on Linux, set DISPLAY or WAYLAND_DISPLAY."
        print(f"{PROGRAM}: there is no display ({error}). {needs}", file=sys.stderr)
        return 1
    finally:
        gc.enable()
        context.close()
        pygame.quit()
    return 0


def _default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path(PROGRAM, appauthor=False)


def _checked(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """argparse drops the message of a plain ValueError."""

    def checked(text: str) -> Value:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return checked


def _number(text: str) -> int | str:
    """The text itself if it is no number, for `whole_number` to refuse."""
    try:
        return int(text)
    except ValueError:
        return text[:40]


def _atoms(text: str) -> int:
    """The upper limit depends on the grid, and is checked once both are known."""
    count = _number(text)
    return count if isinstance(count, int) else whole_number(count, "the atom count", 1, MAX_ATOMS)


def _seed(text: str) -> int:
    return whole_number(_number(text), "the seed", 0, MAX_SEED)


def _size(text: str) -> Grid:
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    sides = re.fullmatch(r"(\d{1,9})(?:\s*(?:[x×х*,]|by)\s*(\d{1,9}))?", plain)
    if not sides:
        allowed = f"rows x columns, each from {MIN_SIDE} to {MAX_SIDE}, such as 8x8"
        raise ValueError(f"the size must be {allowed}, not {text[:40]!r}")
    return Grid(int(sides[1]), int(sides[2] or sides[1]))


def _folder(text: str) -> Path:
    if not text.strip():
        raise ValueError("the folder's name is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises on an unknown user)
