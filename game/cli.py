"""The program's entry point. pygame loads only once the flags have been read."""

import gc
import os
import sys
import traceback
from collections.abc import Sequence
from io import TextIOWrapper

from game.flags import PROGRAM, parse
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
