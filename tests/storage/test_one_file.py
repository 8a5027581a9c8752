"""The data file is whole by itself, a copy of it opens as it was, and daily copies are kept."""

import shutil
import sqlite3
import sys
import time
from contextlib import closing
from datetime import date, timedelta
from threading import Thread

import pytest

from game.engine.moves import Fire, GiveUp
from game.storage import folder, writer
from game.storage.connections import open_to_write
from game.storage.folder import FILE_NAME, gather_in
from game.text.language import day_name
from tests.helpers.cases import DATA, FAIR, TWIN_A
from tests.helpers.desktop import wait_for
from tests.helpers.earned import assert_nothing_is_lost
from tests.helpers.store import Store, fill, leave_a_journal, run_sql


def games_in(file, scratch):
    """What a copy of that one file holds."""
    scratch.mkdir(exist_ok=True)
    shutil.copy(file, scratch / FILE_NAME)
    with Store(scratch) as store:
        games = store.everything()
        assert not store.notices
        return games


def test_each_move_reaches_the_one_file_unasked(tmp_path):
    path = tmp_path / FILE_NAME
    with Store(tmp_path) as store:
        mode = store.begin(FAIR)
        for port in (1, 2, 3):
            mode.play(Fire(port))
            wait_for(
                lambda port=port: path.exists() and f",{port}]".encode() in path.read_bytes(), "it"
            )
            store.database.catch_up()
            assert games_in(path, tmp_path / "copy") == [mode.game]
            assert [file.name for file in tmp_path.glob("blackbox*")] == [FILE_NAME]


def test_a_commit_waits_for_the_disk(tmp_path):
    with open_to_write(tmp_path / FILE_NAME, 0) as sql:
        pragmas = (f"PRAGMA {name}" for name in ("journal_mode", "synchronous", "fullfsync"))
        assert [sql.execute(each).fetchone()[0] for each in pragmas] == ["delete", 3, 1]


def with_a_log(path, statement):
    """Leave a change in a write-ahead log, as a release of schema 3 did when it was killed."""
    log = path.with_name(f"{path.name}-wal")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(statement)
        left = {file: file.read_bytes() for file in (path, log)}
    for file, data in left.items():
        file.write_bytes(data)


def test_the_log_of_an_earlier_release_is_folded_in(tmp_path):
    path = shutil.copy(DATA / "version-3.sqlite3", tmp_path / FILE_NAME)
    with_a_log(path, "UPDATE settings SET value = '9' WHERE name = 'volume'")
    with Store(tmp_path) as store:
        assert (store.settings.volume, store.notices) == (9, [])
        assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]


@pytest.fixture
def older(tmp_path):
    """The bytes of a file with 30 games. The file has since had 5 more."""
    data = fill(tmp_path, games=30).read_bytes()
    for _ in range(5):
        with Store(tmp_path) as store:
            store.begin(TWIN_A, GiveUp())
    return data


def test_a_commit_that_a_kill_cut_short_is_undone(tmp_path, older):
    leave_a_journal(tmp_path / FILE_NAME)
    with Store(tmp_path) as store:
        assert (len(store.everything()), store.notices) == (35, [])


@pytest.mark.parametrize(
    "kill",
    [leave_a_journal, lambda path: with_a_log(path, "DELETE FROM moves")],
    ids=["journal", "log"],
)
def test_a_copy_that_is_put_back_after_a_kill_opens_as_it_was(tmp_path, older, kill):
    path = tmp_path / FILE_NAME
    kill(path)
    path.write_bytes(older)
    with Store(tmp_path) as store:
        assert (len(store.everything()), store.notices) == (30, [])
    assert path.read_bytes() == older


def by_renaming(path, data):
    path.with_suffix(".new").write_bytes(data)
    path.with_suffix(".new").replace(path)


def by_overwriting(path, data):
    path.write_bytes(data)


@pytest.mark.parametrize("put_back", [by_renaming, by_overwriting])
def test_a_copy_that_is_put_back_in_mid_game_opens_as_it_was(tmp_path, older, put_back):
    path = tmp_path / FILE_NAME
    with Store(tmp_path) as store:
        mode = store.begin(FAIR, Fire(1))
        store.database.catch_up()
        put_back(path, older)
        assert (len(store.everything()), path.read_bytes()) == (30, older)
        mode.play(Fire(2))
        assert not store.notices
    assert games_in(path, tmp_path / "copy")[30:] == [mode.game]


def test_a_copy_that_arrives_slowly_is_not_taken_for_damage(tmp_path, older):
    def finish():
        for start in range(8192, len(older), 8192):
            time.sleep(0.01)
            file.write(older[start : start + 8192])

    with Store(tmp_path) as store, (tmp_path / FILE_NAME).open("wb", buffering=0) as file:
        file.write(older[:8192])
        copying = Thread(target=finish)
        copying.start()
        store.begin(FAIR, Fire(1))
        copying.join()
        assert (len(store.everything()), store.notices) == (31, [])


def test_an_earlier_state_of_the_game_in_play_is_brought_up_to_date(tmp_path):
    with Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
    older = (tmp_path / FILE_NAME).read_bytes()
    with Store(tmp_path) as store:
        mode = store.play(store.resume(), Fire(2))
        store.database.catch_up()
        by_renaming(tmp_path / FILE_NAME, older)
        mode.play(Fire(3))
        assert store.everything() == [mode.game]
        assert not store.entry(mode).was_seen


def play_on(day, tmp_path, monkeypatch, games=2):
    monkeypatch.setattr(writer, "date", type("Then", (date,), {"today": lambda: day}))
    with Store(tmp_path) as store:
        for _ in range(games):
            store.begin(FAIR, GiveUp())
            store.database.catch_up()


def copies_in(tmp_path):
    files = sorted((tmp_path / "daily-copies").iterdir())
    return {file.stem[-5:]: len(games_in(file, tmp_path / "copy")) for file in files}


def test_the_last_three_days_of_play_are_kept_as_they_ended(tmp_path, monkeypatch):
    for days, games in ((0, 2), (1, 2), (5, 1), (5, 1), (6, 0), (30, 2)):
        play_on(date(2027, 1, 1) + timedelta(days), tmp_path, monkeypatch, games)
    assert copies_in(tmp_path) == {"01-02": 4, "01-06": 6, "01-31": 8}


def test_a_clock_that_was_wrong_does_not_keep_today_s_copy_out(tmp_path, monkeypatch):
    for day in (date(2090, 5, 1), date(2090, 5, 2), date(2090, 5, 3), date(2027, 1, 1)):
        play_on(day, tmp_path, monkeypatch)
    assert copies_in(tmp_path) == {"01-01": 8, "05-02": 4, "05-03": 6}


@pytest.mark.parametrize("is_accepted", [True, False])
def test_the_notice_of_damage_offers_the_latest_copy(launch, tmp_path, is_accepted):
    fill(tmp_path, games=7).write_bytes(b"Dear diary," * 99)
    player = launch(molecule=FAIR)
    assert f"There is a copy from {day_name(date.today())}." in player.screen
    assert "is kept as blackbox-damaged-1.sqlite3" in player.screen
    player.keys("return" if is_accepted else "n")
    player.fire(1)
    player.wait_for_the_disk()
    assert ("are back." in player.screen) == is_accepted
    assert player.context.records.history_length() == 1 + 7 * is_accepted


def test_the_copy_gives_a_game_its_lost_moves_and_takes_no_later_move_away(tmp_path):
    with Store(tmp_path) as store:
        finished = store.begin(FAIR, Fire(1), Fire(2), GiveUp()).game
        store.begin(TWIN_A, Fire(1))
    (copy,) = (tmp_path / "daily-copies").iterdir()
    kept = copy.read_bytes()
    with Store(tmp_path) as store:
        later = store.play(store.resume(), Fire(5)).game
    copy.write_bytes(kept)
    run_sql(tmp_path / FILE_NAME, """DELETE FROM moves WHERE move = '["fire",2]'""")
    with Store(tmp_path) as store:
        store.database.bring_back_latest_copy()
        assert store.everything() == [finished, later]


def test_a_damaged_file_does_not_replace_a_good_copy(tmp_path):
    path = fill(tmp_path, games=200)
    data = path.read_bytes()
    page = data.index(b'["fire",19]') // 4096 * 4096
    path.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    with Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
        (notice,) = store.notices
        assert notice.lost and notice.latest_copy == date.today()
    assert list(copies_in(tmp_path).values()) == [200]


STORE_S_PYTHON = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"


@pytest.mark.parametrize("place", [".", STORE_S_PYTHON])
def test_a_file_under_app_data_moves_once_with_its_log(tmp_path, place):
    old = tmp_path / "Local" / place / "blackbox-game" / FILE_NAME
    old.parent.mkdir(parents=True)
    shutil.copy(DATA / "played-3.sqlite3", old)
    with_a_log(old, "INSERT OR REPLACE INTO settings VALUES ('volume', '9')")
    for _ in range(2):
        new = gather_in(tmp_path / "Saved Games", tmp_path / "Local" / "blackbox-game")
        assert not (old.exists() or list(new.glob("*waiting*")))
        assert_nothing_is_lost(3, new)
    with Store(new) as store:
        assert store.settings.volume == 9


def test_records_that_cannot_be_moved_are_used_where_they_are(tmp_path):
    old = fill(tmp_path / "Local" / "blackbox-game", games=1)
    (tmp_path / "Saved Games").touch()
    assert gather_in(tmp_path / "Saved Games" / "blackbox-game", old.parent) == old.parent
    assert old.exists()


def test_the_files_of_a_build_and_of_the_store_s_python_are_joined(tmp_path):
    local, each_one = tmp_path / "Local", []
    for place, name in ((".", "played-1"), (STORE_S_PYTHON, "version-1")):  # their ids clash
        (local / place / "blackbox-game").mkdir(parents=True)
        shutil.copy(DATA / f"{name}.sqlite3", local / place / "blackbox-game" / FILE_NAME)
        each_one += games_in(DATA / f"{name}.sqlite3", tmp_path / name)
    with Store(gather_in(tmp_path / "Saved Games", local / "blackbox-game")) as store:
        joined = store.everything()
    assert len(joined) == len(each_one) and all(game in joined for game in each_one)


@pytest.mark.skipif(sys.platform != "linux", reason="the variable is Linux's")
def test_elsewhere_the_folder_is_the_usual_one(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert folder.usual_folder() == tmp_path / "blackbox-game"
