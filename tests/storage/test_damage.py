"""A damaged file is kept, and all that it still holds is carried into a new one."""

import os
import shutil
import sqlite3
import sys
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from game.engine.moves import CheckMarbles, Fire
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import numbered
from game.modes.puzzles.progress import Progress
from game.modes.run.top_ten import top_ten
from game.modes.solo.streak import streak
from game.modes.ways_in import from_records
from game.storage.changes import RecordChange
from game.storage.faults import Fault, NotRead, Salvaged
from game.storage.folder import FILE_NAME
from game.storage.settings import Settings, load_settings, save_settings
from game.widgets.controls import ControlRole
from tests.helpers.cases import DATA, FAIR, placing
from tests.helpers.runs import begin, result_of, solve_box
from tests.helpers.store import TODAY, Store, fill, run_sql
from tests.storage.test_formats import IN_EVERY_VERSION

PAGE = 4096
GAMES_ON_A_PAGE = 25  # at most
KEPT = "blackbox-damaged-1.sqlite3"
CHOSEN = Settings(volume=2, tutorial_offered=True)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A folder with 300 games, and those games."""
    folder = tmp_path_factory.mktemp("sound")
    fill(folder, games=300)
    with Store(folder) as store:
        save_settings(store.database, Settings(), CHOSEN)
        return folder, store.everything()


@pytest.fixture
def path(sound, tmp_path):
    return Path(shutil.copy(sound[0] / FILE_NAME, tmp_path))


def zero(path, *pages):
    data = bytearray(path.read_bytes())
    for page in pages:
        data[(page - 1) * PAGE : page * PAGE] = bytes(PAGE)
    path.write_bytes(data)


def root_page(path, name):
    return run_sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0][0]


def table_leaves(path):
    data = path.read_bytes()
    pages = range(2, len(data) // PAGE + 1)
    settings = root_page(path, "settings")
    return [page for page in pages if data[(page - 1) * PAGE] == 13 and page != settings]


@pytest.mark.parametrize(
    "index", ["saves_by_recency", "saves_by_code", "saves_unfinished", "moves_in_order"]
)
def test_a_lost_index_page_loses_nothing(sound, path, index):
    zero(path, root_page(path, index))
    with Store(path.parent) as store:
        game = store.begin(FAIR, Fire(1)).game
        assert store.notices == [Salvaged(300, 0, 0, False, KEPT)]
    with Store(path.parent) as store:
        assert store.everything() == [*sound[1], game]
        assert (load_settings(store.database), store.notices) == (CHOSEN, [])
    assert bytes(PAGE) in path.with_name(KEPT).read_bytes()


def test_the_notice_says_how_many_games_were_carried(launch, path):
    zero(path, root_page(path, "saves_unfinished"))
    assert f"300 games that could be read. The old file is kept as {KEPT}" in launch().screen


def test_lost_table_pages_lose_only_their_own_games(sound, path):
    leaves = table_leaves(path)
    lost = leaves[2], leaves[len(leaves) // 2], leaves[-3]
    zero(path, *lost)
    with Store(path.parent) as store:
        store.database.read("SELECT * FROM saves, (SELECT max(move) FROM moves)")
        games = store.everything()
        assert store.notices == [Salvaged(len(games), 0, 300 - len(games), False, KEPT)]
    assert 300 - 3 * GAMES_ON_A_PAGE <= len(games) < 300
    assert all(game in sound[1] for game in games)


DAMAGE = {
    "not a database": lambda data: b"Dear diary," * 99,
    "cut inside a page": lambda data: data[:5000],
    "cut between pages": lambda data: data[:8192],
    "cut inside the header": lambda data: data[:30],
    "header wiped": lambda data: bytes(100) + data[100:],
    "pages overwritten": lambda data: data[:4096] + Random(1).randbytes(len(data) - 4096),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_ruined_file_is_set_aside(launch, path, damage):
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    player = launch()
    assert f"is kept as {KEPT}" in player.screen
    player.keys("return 3 return")
    assert launch("--continue").game.score == 1
    assert path.with_name(KEPT).read_bytes() == damaged


def test_a_file_that_lost_its_end_keeps_its_first_games(sound, path):
    path.write_bytes(path.read_bytes()[: -2 * PAGE - 100])
    with Store(path.parent) as store:
        games = store.everything()
    assert len(games) > 200 and games[:200] == sound[1][:200]


@pytest.mark.skipif(sys.version_info < (3, 12), reason="needs Connection.setconfig")
def test_a_salvage_does_as_well_in_the_defensive_mode_of_a_mac(sound, path, monkeypatch):
    def connect(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE, True)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)
    test_a_file_that_lost_its_end_keeps_its_first_games(sound, path)


@pytest.mark.parametrize("table", ["saves", "moves", "sqlite_master"])
def test_a_lost_root_page_loses_nothing(sound, path, table):
    zero(path, 1 if table == "sqlite_master" else root_page(path, table))
    with Store(path.parent) as store:
        assert store.everything() == sound[1]
        assert load_settings(store.database) == CHOSEN
        assert store.notices == [Salvaged(300, 0, 0, False, KEPT)]


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_file_that_lost_its_header_is_known_by_its_rows(tmp_path, version):
    path = Path(shutil.copy(DATA / f"version-{version}.sqlite3", tmp_path / FILE_NAME))
    zero(path, 1)
    with Store(tmp_path) as store:
        assert store.everything()[:5] == IN_EVERY_VERSION


def test_lost_settings_are_told(launch, path):
    zero(path, root_page(path, "settings"))
    assert "300 games that could be read. Your settings were lost. The old" in launch().screen


@pytest.fixture
def earned(tmp_path):
    """A streak of 30 days, 40 puzzles, a run, and one unfinished game."""
    with Store(tmp_path) as store:
        for back in range(29, -1, -1):
            store.today = lambda day=TODAY - timedelta(back): day
            win(store, from_records.daily(store, store.today()))
        for number in range(1, 41):
            mode = Campaign.at(store, numbered(number))
            store.play(mode, *placing(mode.game.setup.molecule.atoms))
        result_of(store, solve_box(store, begin(store)))
        store.begin(FAIR, Fire(1))
        return tmp_path / FILE_NAME, earnings(store)


def win(store, mode):
    mode = store.arrive(mode)
    store.play(mode, *placing(mode.game.setup.molecule.atoms), CheckMarbles())


def earnings(store):
    days = streak(store.records.first_attempts(), TODAY)
    best_runs = [placing.points for placing in top_ten(store.records, "road")]
    return days, sum(Progress(store.records).puzzle_stars), best_runs


def test_no_page_of_moves_takes_a_star_a_score_or_a_streak_with_it(earned):
    path, before = earned
    whole = path.read_bytes()
    pages = [n + 1 for n in range(len(whole) // PAGE) if b'["marble"' in whole[n * PAGE :][:PAGE]]
    assert before == (30, 120, [500]) and len(pages) >= 3
    for page in pages:
        path.write_bytes(whole)
        zero(path, page)
        with Store(path.parent) as store:
            store.everything()
            assert earnings(store) == before


@pytest.mark.sweep
def test_the_notices_say_what_was_lost_and_what_still_counts(launch, earned):
    path, _ = earned
    whole = path.read_bytes()
    zero(path, *(n + 1 for n in range(len(whole) // PAGE) if b'["' in whole[n * PAGE :][:PAGE]))
    player = launch("--continue")
    assert (
        "The data file was damaged. A new one holds the 71 games that could be read. "
        "71 can no longer be replayed, but their results still count. At least 1 game was lost. "
        f"The old file is kept as {KEPT}."
    ) in player.screen
    player.keys("n")
    assert player.scene_name == "Menu" and "30-day streak" in player.screen
    player.keys("r right right right right right")
    player.press((ControlRole.ROW, 0))
    assert "That game can no longer be replayed. Its result still counts." in player.screen


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for junk in (b"first" * 999, b"later" * 999):
        (tmp_path / FILE_NAME).write_bytes(junk)
        with Store(tmp_path):
            pass
    kept = sorted(tmp_path.glob("*damaged-?.sqlite3"))
    assert [path.read_bytes()[:5] for path in kept] == [b"first", b"later"]


def test_a_kill_between_the_two_renames_loses_nothing(sound, path, monkeypatch):
    def rename_and_die(source, target):
        os.replace(source, target)  # noqa: PTH105
        raise KeyboardInterrupt

    zero(path, root_page(path, "saves_unfinished"))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", rename_and_die)
        with Store(path.parent) as store:
            store.resume()
    with Store(path.parent) as store:
        assert store.everything() == sound[1]


def test_a_second_window_follows_the_salvaged_file(path):
    zero(path, root_page(path, "saves_unfinished"))
    with Store(path.parent) as first, Store(path.parent) as second:
        first.resume()
        second.resume()
        game = second.begin(FAIR, Fire(1)).game
        second.database.catch_up()
        assert first.everything()[-1] == game
    assert len(list(path.parent.glob("*damaged*.sqlite3"))) == 1


def test_a_query_that_fails_does_not_condemn_a_healthy_file(sound, path):
    with Store(path.parent) as store:
        assert store.database.read("SELECT nonsense FROM saves") == []
        assert store.notices == [NotRead("no such column: nonsense")]
        store.database.write(RecordChange({"id": 1, "stamp": 1, "nonsense": 1}, [], 0))
        assert store.notices[-1].fault is Fault.OTHER
        assert store.everything() == sound[1]
    assert not list(path.parent.glob("*damaged*"))


@pytest.mark.sweep
def test_damage_anywhere_in_the_file_never_stops_the_game(launch, tmp_path):
    whole, chance = fill(tmp_path).read_bytes(), Random(2)
    for nth in range(25):
        folder, data = tmp_path / str(nth), bytearray(whole)
        for _ in range(60):
            data[chance.randrange(len(data))] = chance.randrange(256)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(data)
        player = launch(folder=folder)
        player.keys("r right right pagedown leave return 3 return")
        assert player.game.score == 1
