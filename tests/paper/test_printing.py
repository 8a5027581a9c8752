"""Printing from the command line and from the game, and the files that it leaves."""

import os
import subprocess
import sys
import time

import pytest

from game import flags
from game.cli import main
from game.paper import files, orders
from game.scenes.puzzles.printer import CANCEL
from game.scenes.puzzles.printing import HOW_MANY, WHAT
from game.solver.deduction.reasoning import TOP_GRADE
from game.widgets.commands import ACCEPT, PAGE
from game.widgets.controls import ControlRole
from tests.helpers.cases import ROOT

SMALL = "--size", "5", "--atoms", "2", "--count", "2"


def test_the_flag_needs_no_display_and_stores_nothing(tmp_path):
    environment = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL" not in k}
    command = [sys.executable, "-m", "game", "--print", "Zoë’s.pdf", "--data-dir", "data", *SMALL]
    environment["PYTHONPATH"] = str(ROOT)
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stderr, len([*tmp_path.iterdir()])) == (0, b"", 1)
    assert (tmp_path / "Zoë’s.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--print a.pdf --count 201", "from 1 to 200, not '201'"),
        ("--print a.pdf --count 0", "from 1 to 200"),
        ("--print a.pdf --grade 5", f"from 1 to {TOP_GRADE}, not '5'"),
        ("--grade 2", "--grade goes only with --print"),
        ("--print a.pdf --daily", "cannot go with --print"),
    ],
)
def test_bad_flags_are_refused_at_once(arguments, words, capsys):
    with pytest.raises(SystemExit):
        flags.parse(arguments.split())
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "more", "words"),
    [
        ("old.pdf", "--size 4 --atoms 1 --grade 4", "cannot give a puzzle of grade 4"),
        ("nowhere/new.pdf", "", "could not be written"),
        (".", "", "is not a file"),
    ],
)
def test_a_failure_says_why_and_leaves_the_folder_as_it_was(tmp_path, capsys, name, more, words):
    (tmp_path / "old.pdf").write_text("old")
    assert main(["--print", str(tmp_path / name), *more.split()]) == 1
    assert words in capsys.readouterr().err
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"old.pdf": "old"}


def test_a_full_disk_leaves_no_half_file(tmp_path, monkeypatch):
    def write_half(path, content):
        path.write_text("%PDF")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files.Path, "write_bytes", write_half)
    with pytest.raises(orders.CannotPrint, match="No space left"):
        files.write_over(tmp_path / "new.pdf", lambda: b"%PDF and the rest")
    assert not [*tmp_path.iterdir()]


def at_the_print_page(launch, **options):
    player = launch(**options)
    player.keys("z")
    player.choose(PAGE, 2)
    return player


def test_a_sheet_goes_to_documents_overwrites_nothing_and_is_opened(launch):
    player = at_the_print_page(launch)
    player.choose(WHAT, 2)
    for _ in range(2):
        player.press(ACCEPT)
        player.settle()
    files = sorted(player.context.documents().iterdir(), reverse=True)
    assert [file.name for file in files] == [
        "Black Box blank sheets.pdf",
        "Black Box blank sheets 2.pdf",
    ]
    assert player.opened == [file.as_uri() for file in files]
    assert files[1].name.replace(" ", "") in player.screen.replace(" ", "")


def test_a_folder_that_cannot_be_written_is_named(launch):
    player = at_the_print_page(launch)
    player.context.documents().write_text("in the way")
    player.choose(WHAT, 2)
    player.press(ACCEPT)
    player.settle()
    assert "could not be written" in player.screen and not player.opened


def test_the_solver_s_process_shows_its_progress_and_can_be_cancelled(launch):
    player = at_the_print_page(launch, real_jobs=True)
    player.choose(HOW_MANY, 5)
    player.press(ACCEPT)
    deadline = time.monotonic() + 60
    while player.control(ControlRole.METER).value == "0%" and time.monotonic() < deadline:
        player.frame()
        time.sleep(0.02)
    assert player.control(ControlRole.METER).value != "0%"
    player.press(CANCEL)
    while player.context.jobs.is_thinking and time.monotonic() < deadline:
        player.frame()
        time.sleep(0.02)
    assert not (player.shows(CANCEL) or player.context.documents().exists() or player.opened)
