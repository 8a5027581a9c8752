"""The program's entry point. pygame loads only once the flags have been read."""

import gc
import os
import sys
import traceback
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper

from game import PROGRAM
from game.flags import USUAL_COUNT, parse
from game.text import catalogues, terminal


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # the terminal may lack some letters of the help
        sys.stdout.reconfigure(errors="replace")
    catalogues.speak(catalogues.wished_by_the_environment())
    options = parse(arguments)
    from game.storage.folder import usual_folder

    folder = options.data_dir or usual_folder()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        if options.print:
            complaint = _print_puzzles(options)
        else:
            gc.disable()  # until the first frame is up, since loading makes no garbage
            from game.launch import launch

            complaint = launch(options, folder)
    except KeyboardInterrupt:
        return 130
    except Exception:
        from game.storage.crash_log import write_crash_log

        log, report = write_crash_log(folder), traceback.format_exc()
        complaint = (
            terminal.CRASHED(log=log) if log else terminal.CRASHED_WITHOUT_LOG(report=report)
        )
    finally:
        gc.enable()
    if complaint:
        print(f"{PROGRAM}: {complaint}", file=sys.stderr)
    return 1 if complaint else 0


def _print_puzzles(options: Namespace) -> str | None:
    """Write the sheets that the flags ask for. Returns a complaint, if there is one."""
    from game.engine.chance import fresh_seed
    from game.engine.setup import Variant
    from game.paper.files import pdf_of, write_over
    from game.paper.orders import CannotPrint, PuzzleSheets
    from game.system.native import system_locales

    variant = Variant(options.size or Variant().grid, options.atoms or Variant().atom_count)
    seed = fresh_seed() % 10**6 if options.seed is None else options.seed
    order = PuzzleSheets(variant, options.grade, options.count or USUAL_COUNT, seed)
    locales = catalogues.wished_by_the_environment() or system_locales()
    try:
        write_over(options.print, lambda: pdf_of(order, locales, lambda share: None))
    except CannotPrint as error:
        return str(error)
    return None
