"""Where an unexpected exception is written down."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__

LOG_NAME = "blackbox.log"


def write_crash_log(data_folder: Path) -> str | None:
    """Append the exception being handled, and return the log's path if one could be written."""
    versions = f"version {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}\n{traceback.format_exc()}\n"
    with suppress(OSError), (data_folder / LOG_NAME).open("a", encoding="utf-8") as log:
        log.write(report)
        return log.name
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", prefix="blackbox-", suffix=".log", delete=False
        ) as spare,
    ):
        spare.write(report)
        return spare.name
    return None
