import os
import subprocess
import sys

import pygame
import pytest

from game import __version__
from game.app import App
from game.cli import main
from game.engine import Grid, to_code
from game.solver import deal
from tests.helpers.cases import FAIR, ROOT


def run(*command):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    return subprocess.run(
        [sys.executable, *map(str, command)],
        cwd=ROOT,
        env=kept,
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--atoms", "0"], "from 1 to 8"),
        (["--atoms", "9"], "from 1 to 8"),
        (["--atoms", "5", "--size", "4x12"], "from 1 to 4"),
        (["--atoms", "four"], "whole number"),
        (["--size", "3x8"], "from 4 to 20"),
        (["--size", "big"], "such as 8x8"),
        (["--seed", "-1"], "from 0 to"),
        (["--seed", "9" * 5000], "from 0 to"),
        (["--code", to_code(FAIR)[:-2]], "cut off"),
        (["--code", ""], "empty"),
        (["--code", to_code(FAIR), "--atoms", "3"], "cannot go with --atoms"),
        (["--daily", "--continue"], "cannot go with --continue"),
        (["--data-dir", " "], "empty"),
        (["--colour"], "--colour"),
    ],
)
def test_a_bad_flag_gets_one_line(capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        main(flags)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and len(line) < 200


@pytest.mark.parametrize("size", ["6x7", "6X7", " 6 × 7 ", "6*7", "6 by 7", "６ｘ７"])
def test_a_size_and_seed_as_people_type_them(launch, size):
    player = launch("--size", size, "--atoms", " 3", "--seed", "12")
    assert player.game.setup.molecule == deal(Grid(6, 7), 3, seed=12)


@pytest.mark.parametrize("command", [["main.py"], ["-m", "game"]])
def test_version_and_help(command):
    assert run(*command, "--version").stdout == f"blackbox-game {__version__}\n"
    assert "--data-dir DIR" in run(*command, "--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")
def test_no_display(tmp_path):
    ended = run("main.py", "--data-dir", tmp_path)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert "there is no display" in line and "DISPLAY" in line


def test_no_audio_device(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    player = launch(molecule=FAIR)
    del player.context.speaker.play  # the real one again, not the driver's ear
    player.fire(21)
    player.solve()
    player.settle()
    assert player.game.is_solved and not pygame.mixer.get_init()


def test_an_unexpected_exception_is_logged_and_loses_nothing(launch, tmp_path, monkeypatch, capsys):
    def fire_then_fail(app):
        app.run_frame(0)
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="21"))
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        app.run_frame(0)
        raise RuntimeError("out of the blue")

    monkeypatch.setattr(App, "run", fire_then_fail)
    assert main(["--seed", "1", "--data-dir", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(tmp_path / "blackbox.log") in line
    assert "RuntimeError: out of the blue" in (tmp_path / "blackbox.log").read_text()
    assert launch("--continue").game.score == 1
