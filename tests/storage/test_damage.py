"""A damaged file is kept, and all that it still holds is carried into a new one."""

import os
import shutil
from pathlib import Path
from random import Random

import pytest

from game.engine.moves import Fire
from game.storage.database import FILE_NAME
from game.storage.news import Fault, NotRead, Salvaged
from game.storage.settings import Settings, load_settings, save_settings
from tests.cases import FAIR
from tests.store import Store, fill, run_sql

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
    "index", ["saves_by_time", "saves_by_code", "saves_unfinished", "moves_in_order"]
)
def test_a_lost_index_page_loses_nothing(sound, path, index):
    zero(path, root_page(path, index))
    with Store(path.parent) as store:
        game = store.begin(FAIR, Fire(1)).game
        assert store.notices == [Salvaged(300, KEPT)]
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
        assert store.notices == [Salvaged(len(games), KEPT)]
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
        Store(path.parent).resume()
    with Store(path.parent) as store:
        assert store.everything() == sound[1]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot rename a file that is open")
def test_a_second_window_follows_the_salvaged_file(path):
    zero(path, root_page(path, "saves_unfinished"))
    with Store(path.parent) as first, Store(path.parent) as second:
        first.resume()
        second.resume()
        game = second.begin(FAIR, Fire(1)).game
        assert first.everything()[-1] == game
    assert len(list(path.parent.glob("*damaged*.sqlite3"))) == 1


def test_a_query_that_fails_does_not_condemn_a_healthy_file(sound, path):
    with Store(path.parent) as store:
        assert store.database.read("SELECT nonsense FROM saves") == []
        assert store.notices == [NotRead("no such column: nonsense")]
        store.database.write(lambda sql: sql.execute("UPDATE nowhere SET x = 1"))
        assert store.notices[1].fault is Fault.OTHER
        assert store.everything() == sound[1]
    assert not list(path.parent.glob("*damaged*"))


def test_damage_anywhere_in_the_file_never_stops_the_game(launch, tmp_path):
    whole, chance = fill(tmp_path).read_bytes(), Random(2)
    for nth in range(25):
        folder, data = tmp_path / str(nth), bytearray(whole)
        for _ in range(60):
            data[chance.randrange(len(data))] = chance.randrange(256)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(data)
        player = launch(folder=folder)
        player.keys("r right right pagedown escape return 3 return")
        assert player.game.score == 1
