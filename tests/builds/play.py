"""Builds the game and plays the build with real keys.

Its name keeps it out of a plain `pytest`: run `pytest -n 0 tests/builds/play.py -k linux`.
"""

import re
import shutil
import sqlite3
import struct
import subprocess
import tempfile
from configparser import ConfigParser
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.engine import to_code
from game.engine.setup import Variant
from game.modes.match.mode import MatchMode
from game.modes.match.rules import Match
from game.modes.puzzles.chapters import numbered
from game.storage.folder import FILE_NAME
from game.storage.migrations import VERSION
from game.storage.settings import load_settings
from tests.devices.blind import BlindPlayer, desktop_with_a_bus
from tests.helpers.cases import FAIR, ROOT, people
from tests.helpers.desktop import Desktop, wait_for
from tests.helpers.earned import RELEASED_VERSIONS, assert_nothing_is_lost, copy_played_file
from tests.helpers.real_keys import close, fire, leave, place, win
from tests.helpers.store import Store, run_sql
from tests.helpers.systems import built_for
from tests.storage.test_formats import IN_EVERY_VERSION, SETTINGS_IN_EVERY_VERSION

LEFT_OPEN = {
    1: "Black Box - score 2",
    2: "Black Box - score 2",
    3: "Black Box - run, box 6, energy 9",
}
"""The title of what was last played, in each release's file."""


@pytest.fixture(scope="module", params=["linux", "wine"])
def built(request, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("build")
    with Desktop() as desktop, built_for(request.param, desktop, scratch) as build:
        yield build


@pytest.fixture
def build(built):
    shutil.rmtree(built.data, ignore_errors=True)
    return built


@contextmanager
def playing(build, *flags, **options):
    """Whatever happens within must end the game, which must leave no process behind."""
    with build.start(*flags, **options) as game:
        try:
            yield build.desktop
            assert game.wait(60) == 0
            wait_for(lambda: not build.processes(), "every process to end")
        finally:
            game.kill()


def only_on(system, build):
    if (build.program.suffix == ".exe") != (system == "wine"):
        pytest.skip(f"it is for {system}")


def wait_until_stored(build, condition):
    """It reads a copy, since Linux and Wine do not share SQLite's locks."""

    def is_stored():
        with tempfile.TemporaryDirectory() as scratch, suppress(sqlite3.Error):
            shutil.copy(build.data / FILE_NAME, scratch)
            return run_sql(Path(scratch, FILE_NAME), f"SELECT 1 FROM saves WHERE {condition}")

    wait_for(is_stored, condition)


def test_each_library_that_comes_with_pygame_has_a_licence(build):
    inside = build.folder / "_internal"
    files = [*inside.glob("pygame_ce.libs/*"), *inside.glob("pygame/*.dll")]
    libraries = {re.match(r"(?:lib)?(\w+)", file.name.lower())[1] for file in files}
    of_a_family = {
        **dict.fromkeys(("brotlicommon", "brotlidec"), "brotli"),
        **dict.fromkeys(("ogg", "vorbis", "vorbisenc", "vorbisfile"), "ogg-vorbis"),
        **dict.fromkeys(("sharpyuv", "webpdemux"), "webp"),
        "png16": "png",
    }
    licences = (build.folder / "licences" / "pygame-ce-libraries").iterdir()
    licensed = {file.name.lower().split(".")[1] for file in licences}
    assert "sdl2_ttf" in libraries
    assert {of_a_family.get(name, name) for name in libraries} <= licensed


def test_the_archive(build):
    assert all(file.stat().st_size <= 45_000_000 for file in (build.archive, build.installer))
    assert (build.folder / "icon.png").is_file()
    licensed = {path.name for path in (build.folder / "licences").iterdir() if any(path.iterdir())}
    assert {
        "python",
        "pygame-ce",
        "pygame-ce-libraries",
        "numpy",
        "font-source-sans-pro",
    } < licensed
    if build.program.suffix == ".exe":
        image = build.program.read_bytes()
        (header,) = struct.unpack_from("<I", image, 0x3C)
        assert struct.unpack_from("<H", image, header + 92) == (2,)  # a window, and no console


def test_a_hint_a_break_a_win_and_par_with_the_data_of_an_installed_game(build):
    with playing(build, "--code", to_code(FAIR), program=build.of_pip) as desktop:
        desktop.wait_for_title("Black Box - score 0")
        fire(desktop, 21, score=1)
        close(desktop)
    with playing(build, "--continue") as desktop:
        desktop.wait_for_title("Black Box - score 1")
        fire(desktop, 3, score=2)
        desktop.xdotool("key", "h")
        wait_until_stored(build, "hints = 1")
        assert len(build.processes()) >= 2
        close(desktop)
    with playing(build, "--continue") as desktop:
        desktop.wait_for_title("Black Box - score 2")
        win(desktop, score=2)
        wait_until_stored(build, "par > 0")
        leave(desktop)


def test_it_is_installed_played_upgraded_and_removed_and_the_records_stay(build):
    build.install()
    assert build.menu_entry.exists()
    with playing(build, "--code", to_code(FAIR), program=build.installed) as desktop:
        desktop.wait_for_title("Black Box - score 0")
        fire(desktop, 21, score=1)
        close(desktop)
    records = (build.data / FILE_NAME).read_bytes()
    build.install()
    assert (build.data / FILE_NAME).read_bytes() == records
    with playing(build, "--continue", program=build.installed) as desktop:
        desktop.wait_for_title("Black Box - score 1")
        win(desktop, score=1)
        wait_until_stored(build, "par > 0")
        leave(desktop)
    records, folder = (build.data / FILE_NAME).read_bytes(), build.installed.resolve().parent
    build.remove()
    assert not folder.exists() and not build.menu_entry.exists()
    assert (build.data / FILE_NAME).read_bytes() == records


def test_on_windows_an_upgrade_leaves_no_old_library(build):
    only_on("wine", build)
    build.install()
    (old := build.installed.parent / "_internal" / "old.dll").touch()
    build.install()
    assert not old.exists()
    build.remove()


def test_the_desktop_entry_is_valid_and_matches_the_window(build):
    only_on("linux", build)
    build.install()
    subprocess.run(["desktop-file-validate", build.menu_entry], check=True)
    subprocess.run(["appstreamcli", "validate-tree", "--no-net", build.root], check=True)
    entry = ConfigParser()
    entry.read(build.menu_entry, "utf-8")
    icon, window_class = (entry["Desktop Entry"][key] for key in ("Icon", "StartupWMClass"))
    assert (build.root / f"usr/share/icons/hicolor/48x48/apps/{icon}.png").is_file()
    assert window_class == build.menu_entry.stem  # by which Wayland finds it
    with playing(build, program=build.installed) as desktop:
        desktop.wait_for_title("Black Box")
        assert desktop.window_class() == [window_class] * 2
        close(desktop)
    build.remove()


def test_a_screen_reader_plays_it(build, tmp_path):
    only_on("linux", build)
    flags = "--size", "5", "--atoms", "2", "--seed", "3"
    with (
        desktop_with_a_bus(tmp_path) as desktop,
        BlindPlayer(desktop, tmp_path / "data", *flags, program=[build.program]) as player,
    ):
        player.solve(2)
        player.wait_to_hear("Solved")


def test_on_windows_it_has_the_screen_reader_s_library(build):
    """Wine 8 cannot load it, for want of bcryptprimitives.dll, so the game plays on without."""
    only_on("wine", build)
    assert list(build.folder.glob("_internal/accesskit/*.pyd"))


def test_outside_programs_do_not_get_the_build_s_libraries(build, tmp_path):
    only_on("linux", build)
    told, program = tmp_path / "told", tmp_path / "fc-match"
    program.write_text(f'#!/bin/sh\necho "path: $LD_LIBRARY_PATH" > {told}\n')
    program.chmod(0o755)
    with Store(build.data) as store:
        MatchMode.begin(store, Match(people("李明", "Ann"), Variant()))
    with playing(build, "--continue", PATH=str(tmp_path)) as desktop:
        desktop.wait_for_title("Black Box - two players")
        assert wait_for(lambda: told.exists() and told.read_text(), "fc-match") == "path: \n"
        close(desktop)


def test_a_puzzle_in_german(build):
    with playing(build, "--puzzle", "3", language="de") as desktop:
        desktop.wait_for_title("Black Box - Rätsel 3")
        place(desktop, numbered(3).level.molecule.atoms)
        desktop.wait_for_title("Black Box - Rätsel 3, gelöst")
        leave(desktop)


def test_it_prints(build, tmp_path):
    sheets = tmp_path / "sheets.pdf"
    with playing(build, "--print", str(sheets), "--count", "2", "--seed", "1"):
        wait_for(sheets.exists, "the PDF")
    assert "P884-" in PdfReader(sheets).pages[0].extract_text()


def test_a_file_of_version_1_opens_whole(build):
    build.data.mkdir(parents=True)
    shutil.copy(ROOT / "tests/data/version-1.sqlite3", build.data / FILE_NAME)
    with playing(build, "--continue") as desktop:
        desktop.wait_for_title("Black Box - two players")
        assert desktop.area()[2:] == SETTINGS_IN_EVERY_VERSION.window_size
        leave(desktop)
    assert run_sql(build.data / FILE_NAME, "PRAGMA user_version") == [(VERSION,)]
    with Store(build.data) as store:
        assert store.everything() == IN_EVERY_VERSION
        settings = load_settings(store.database)
        assert "pencil" in settings.taught  # a player who had every aid keeps them
        assert settings._replace(window_corner=None, taught=()) == SETTINGS_IN_EVERY_VERSION


@pytest.mark.parametrize("version", RELEASED_VERSIONS)
def test_every_kind_of_record_of_a_release_opens_and_nothing_is_lower(build, version):
    copy_played_file(version, build.data)
    with playing(build, "--continue") as desktop:
        desktop.wait_for_title(LEFT_OPEN[version])
        desktop.xdotool("key", "Escape", "q")
        desktop.wait_for_title("Black Box")
        desktop.xdotool("key", "r")
        desktop.wait_for_title("Black Box - records")
        close(desktop)
    assert run_sql(build.data / FILE_NAME, "PRAGMA user_version") == [(VERSION,)]
    assert_nothing_is_lost(version, build.data)
