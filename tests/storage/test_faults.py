"""Whatever happens to the file, play goes on and nothing is thrown away."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest

from game.engine import Grid
from game.engine.moves import Fire, IllegalMove, Note, ToggleNote
from game.engine.setup import Setup, Variant
from game.modes.match.mode import MatchMode
from game.modes.match.rules import Match
from game.modes.solo.mode import Solo
from game.modes.ways_in import from_records
from game.solver import deal
from game.storage.connections import uri_of
from game.storage.folder import FILE_NAME
from game.widgets.requests import Go
from tests.helpers.cases import DATA, FAIR, ROOT, people
from tests.helpers.saver import nth_move
from tests.helpers.store import Store, fill, run_sql


def start_saver(folder, *flags):
    command = [sys.executable, "-m", "tests.helpers.saver", folder, *flags]
    saver = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    assert saver.stdout.readline() == "ready\n"
    return saver


def kill(saver):
    """The last count of moves that it reported."""
    assert saver.poll() is None
    saver.kill()
    with saver:
        return int(["0", *saver.stdout.read().split("\n")[:-1]][-1])


@pytest.mark.sweep
def test_killed_at_any_instant(tmp_path):
    chance, in_mid_game = Random(1), 0
    for nth in range(60):
        folder = tmp_path / str(nth // 3)  # so that some kills land while the file is being made
        saver = start_saver(folder)
        time.sleep(0.04 * chance.random() ** 2)
        reported = kill(saver)
        in_mid_game += reported > 0
        with Store(folder) as store:
            mode = store.resume()
            moves = tuple(mode.game.moves) if mode else ()
            assert not store.notices
            assert len(moves) >= reported
            assert moves == tuple(map(nth_move, range(len(moves))))
    assert in_mid_game


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE saves SET setup = '{' WHERE id = {row}",
        "UPDATE saves SET setup = x'ff00' WHERE id = {row}",
        "UPDATE saves SET kind = 'chess' WHERE id = {row}",
        "UPDATE moves SET move = replace(move, '19', '99') WHERE save = {row}",
        "DELETE FROM moves WHERE save = {row} AND number = 3",
    ],
)
def test_a_game_that_does_not_replay_is_skipped_and_kept(launch, tmp_path, damage):
    run_sql(
        fill(tmp_path, games=3),
        damage.replace("{row}", "(SELECT max(id) FROM saves)"),
    )
    player = launch("--continue")
    assert player.game.setup.molecule == deal(Grid(), 2, 1)
    assert "It was skipped, and is kept." in player.screen
    assert len(player.context.database.read("SELECT id FROM saves")) == 3


def test_a_file_from_a_newer_version_is_left_untouched(launch, tmp_path):
    path = fill(tmp_path)
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    player = launch(molecule=FAIR)
    assert "from a newer version" in player.screen
    player.solve()
    assert player.game.is_solved
    launch(folder=tmp_path / "elsewhere")
    assert path.read_bytes() == before


def test_two_windows_on_one_game_lose_nothing(tmp_path):
    with Store(tmp_path) as first, Store(tmp_path) as second:
        mine = first.begin(FAIR, Fire(1))
        first.database.catch_up()
        yours = second.resume()
        for port in (2, 3, 4):
            mine.play(Fire(port))
            first.database.catch_up()
            yours.play(Fire(port + 10))
            second.database.catch_up()
        assert first.everything() == second.everything() == [mine.game, yours.game]
        assert all(first.entry(mode).was_seen for mode in (mine, yours))
        assert first.notices == second.notices == []


def test_two_processes_at_once(tmp_path):
    savers = [start_saver(tmp_path, "new"), start_saver(tmp_path, "new")]
    for saver in savers * 100:
        saver.stdout.readline()
    reported = [max(100, kill(saver)) for saver in savers]
    with Store(tmp_path) as store:
        games = store.everything()
    assert sum(len(game.moves) >= min(reported) for game in games) >= 2
    assert all(tuple(game.moves) == tuple(map(nth_move, range(len(game.moves)))) for game in games)


def test_paths_and_names_stay_text(tmp_path):
    folder = tmp_path / "Zoë's 100% #1 data" / ("“ö”" if os.name == "nt" else '"a?b"')
    match = Match(people("'); DROP TABLE x", '"%s" {0} \\n'), Variant())
    with Store(folder) as store:
        MatchMode.begin(store, match)
    with Store(folder) as store:
        assert (store.everything(), store.notices) == ([match], [])


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\home\bb\x"), "file:////nas/home/bb/x"),
        (PureWindowsPath(r"\\?\UNC\nas\home\x"), "file:////nas/home/x"),
        (PureWindowsPath(r"\\?\C:\x"), "file:///C:/x"),
        (PureWindowsPath(r"C:\Zoë 100%\x"), "file:///C:/Zo%C3%AB%20100%25/x"),
        (PurePosixPath("/a?b#c"), "file:///a%3Fb%23c"),
    ],
)
def test_a_path_s_uri_names_no_host(path, uri):
    assert uri_of(path) == uri


REFUSE_SHARED_MMAP = """
#define _GNU_SOURCE
#include <errno.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
void *mmap64(void *at, size_t size, int mode, int flags, int file, off64_t offset) {
    if (flags & MAP_SHARED) return errno = ENODEV, MAP_FAILED;
    return (void *) syscall(SYS_mmap, at, size, mode, flags, file, offset);
}
void *mmap(void *at, size_t size, int mode, int flags, int file, off_t offset) {
    return mmap64(at, size, mode, flags, file, offset);
}
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and cc")
@pytest.mark.parametrize("games", [0, 2])
def test_a_folder_that_refuses_shared_memory_is_saved_to(tmp_path, games):
    shim, folder = tmp_path / "refuse.so", tmp_path / "data"
    build = ["cc", "-shared", "-fPIC", "-x", "c", "-o", shim, "-"]
    subprocess.run(build, input=REFUSE_SHARED_MMAP, text=True, check=True)
    if games:
        run_sql(fill(folder, games), "PRAGMA journal_mode = WAL")  # as earlier releases left it
    script = f"import tests.helpers.store as s, pathlib; s.fill(pathlib.Path({str(folder)!r}), 3)"
    environment = os.environ | {"LD_PRELOAD": str(shim)}
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, check=True)
    assert run_sql(folder / FILE_NAME, "PRAGMA journal_mode") == [("delete",)]
    with Store(folder) as store:
        assert (len(store.everything()), store.notices) == (games + 3, [])


def set_the_clock(monkeypatch, year):
    start, ticks = datetime(year, 6, 1).timestamp(), count()
    monkeypatch.setattr(time, "time", lambda: start + next(ticks))
    monkeypatch.setattr(time, "time_ns", lambda: int(time.time() * 1e9))


@pytest.mark.parametrize("wrong_year", [2028, 2250, 1980])
def test_the_order_of_play_does_not_go_by_the_clock(tmp_path, monkeypatch, wrong_year):
    with Store(tmp_path) as store:
        modes = []
        for port, year in enumerate((2027, wrong_year, wrong_year, 2027), start=1):
            set_the_clock(monkeypatch, year)
            modes.append(store.begin(FAIR, Fire(port)))
            assert store.resume().game == modes[-1].game
        assert store.everything() == [mode.game for mode in modes]
        modes[0].play(Fire(9))
        history = store.records.history(0, 9)
        assert [entry.row for entry in history] == [modes[nth].save.row for nth in (0, 3, 2, 1)]
        assert [entry.when.year for entry in history] == [2027, 2027, wrong_year, wrong_year]
        assert not store.notices


COLUMNS = (
    "stamp touched seen par variant origin outcome code day score hints moves setup kind ranks "
    "details recency grade seconds shown by_chance stars"
)
JUNK = [(column, value) for column in COLUMNS.split() for value in ("x", b"\xff", -1.5, 2**63 - 1)]
JUNK += [
    ("details", r'{"names": ["\ud800", "a\u0000"], "name": "\ud800", "box": 1, "stars": 3}'),
    ("details", '{"names": [[], 7], "name": 7, "box": 1e999, "level": {}}'),
]


@pytest.mark.sweep
def test_stored_values_of_the_wrong_type_never_stop_play(launch, tmp_path):
    shutil.copy(DATA / "version-3.sqlite3", tmp_path / FILE_NAME)
    player = launch()
    context, app = player.context, player.app
    with closing(sqlite3.connect(":memory:")) as sound:
        context.database._memory.backup(sound)
        for column, value in JUNK:
            with closing(sqlite3.connect(tmp_path / FILE_NAME, timeout=60)) as file, file:
                sound.backup(file)
                file.execute(f"UPDATE saves SET {column} = ?", (value,))
            context.database.catch_up()
            for place in (Go.MENU, Go.NEW_MATCH, Go.PUZZLES, Go.RECORDS):
                app.go(place)
                assert app.sheet.lettering
            for tab in type(app.scene.tab):
                app.scene.tab = tab
                assert app.scene.compose(app.window.layout, None).lettering
            for (row,) in context.database.read("SELECT id FROM saves"):
                if mode := from_records.open_row(context, row):
                    with suppress(IllegalMove):
                        mode.play(ToggleNote((0, 0), Note.MAYBE))
            game = Solo.begin(context, Setup(FAIR))
            game.play(Fire(1))
            context.database.catch_up()
            assert context.records.entry(game.save.row).score == 1 and not context.database.trouble


def test_a_lone_surrogate_in_a_stored_name_is_left_out(launch, tmp_path):
    path = shutil.copy(DATA / "version-1.sqlite3", tmp_path / FILE_NAME)
    run_sql(path, "UPDATE saves SET record = replace(record, 'Zo', ?)", r"Z\ud800\u0000o")
    run_sql(path, "DELETE FROM saves WHERE origin != 'whole match'")
    player = launch("--continue")
    assert "hides" in player.screen
    player.keys("return leave w")
    assert "against" in player.screen
