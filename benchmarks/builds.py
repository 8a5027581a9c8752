"""The size of a build, and its launch against the installed game's."""

import compileall
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from tests.helpers.cases import ROOT
from tests.helpers.desktop import Desktop
from tests.helpers.real_keys import close
from tests.helpers.systems import built_for

LAUNCHES = 15


def figures(system):
    compileall.compile_dir(ROOT / "game", quiet=1)  # as an installer does
    with (
        Desktop() as desktop,
        tempfile.TemporaryDirectory() as scratch,
        built_for(system, desktop, Path(scratch)) as build,
    ):
        for file in (build.archive, build.installer):
            yield Figure(file.name, file.stat().st_size / 1e6, " MB", 45)
        rounds = [
            [launch(build, each) for each in (build.program, build.of_pip)] for _ in range(LAUNCHES)
        ]
        built, installed = map(median, zip(*rounds, strict=True))
        remark = f"{built:.0f} ms; installed {installed:.0f}"
        yield Figure(f"the build's launch, {system}", built / installed, "×", 1.5, remark)


def launch(build, program):
    start = time.perf_counter()
    with build.start("--seed", "1", program=program):
        build.desktop.wait_for_title("Black Box - score 0")
        spent = 1000 * (time.perf_counter() - start)
        close(build.desktop)
    return spent
