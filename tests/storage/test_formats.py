"""Stored games read back whole, from this version and from every earlier one."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Grid
from game.engine.match import Match
from game.engine.moves import Action, CrossLine, DragMarble, Fire, Note, ToggleMarble, ToggleNote
from game.engine.setup import Lid, Origin, Scoring, Setup, Variant
from game.engine.state import Game, Outcome
from game.storage import schema
from game.storage.database import FILE_NAME
from game.storage.formats import UnreadableRecord, read_record, write_record
from game.storage.settings import Settings, Speed, load_settings
from tests.cases import DATA, FAIR, TWIN_A, placing, solved
from tests.storage.store import Store

EVERY_KIND_OF_MOVE = Game.start(
    Setup(FAIR, lid=Lid.GLASS, origin=Origin.CODE),
    [
        Fire(21),
        CrossLine(2),
        ToggleNote((5, 5), Note.MAYBE),
        ToggleNote((6, 6), Note.CROSS),
        *placing([(2, 3), (7, 3), (4, 6), (3, 3)]),
        Action.CHECK,
        DragMarble((3, 3), (3, 4)),
        ToggleMarble((3, 4)),
        Action.HINT,
        Action.UNDO,
        Action.UNDO,
        Action.REDO,
    ],
)
ROUND = solved(TWIN_A, [Fire(1)], origin=Origin.MATCH)
MATCH = Match(("Zoë", "李雷"), Variant(Grid(), 3), 4, True, (ROUND,), frozenset({(1, 2)}), True)
IN_VERSION_1 = [
    solved(FAIR, [Fire(3), Fire(21)], origin=Origin.DAILY, day=date(2026, 12, 25)),
    Game.start(Setup(TWIN_A, Scoring.BOARD_GAME, origin=Origin.SEED), [Fire(1), Action.GIVE_UP]),
    EVERY_KIND_OF_MOVE,
    MATCH,
    ROUND,
]
SETTINGS_IN_VERSION_1 = Settings(
    Variant(Grid(5, 9), 3, Scoring.BOARD_GAME, Lid.GLASS), 3, True, Speed.FAST, (900, 700), True
)


@pytest.fixture
def version_1(tmp_path):
    shutil.copy(DATA / "version-1.sqlite3", tmp_path / FILE_NAME)
    return tmp_path


def test_there_is_a_file_of_every_version():
    assert len(list(DATA.glob("version-*.sqlite3"))) == len(schema.MIGRATIONS)


def test_version_1_opens_whole(version_1):
    with Store(version_1) as store:
        assert store.everything() == IN_VERSION_1
        assert load_settings(store.database) == SETTINGS_IN_VERSION_1
        daily = store.records.daily(date(2026, 12, 25))
        assert (daily.outcome, daily.score, daily.par, daily.ranks) == (Outcome.SOLVED, 2, 7, True)
        assert not store.notices


def test_a_migration_runs_once(version_1, monkeypatch):
    step = ("ALTER TABLE saves ADD COLUMN remark TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    for _ in range(2):
        with Store(version_1) as store:
            assert store.database.read("SELECT count(remark) FROM saves") == [(0,)]
            assert (store.everything(), store.notices) == (IN_VERSION_1, [])


def test_a_migration_that_fails_changes_nothing(version_1, monkeypatch):
    step = ("UPDATE saves SET record = ''", "CREATE UNIQUE INDEX clash ON saves (record)")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    with Store(version_1) as store:
        assert len(store.notices) == 1
    monkeypatch.undo()
    with Store(version_1) as store:
        assert store.everything() == IN_VERSION_1


def test_settings_that_make_no_sense_give_way_to_defaults(version_1):
    with closing(sqlite3.connect(version_1 / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE settings SET value = '[-1]' WHERE name != 'volume'")
    with Store(version_1) as store:
        settings = load_settings(store.database)
    assert (settings.volume, settings.variant, settings.speed) == (3, Variant(), Speed.NORMAL)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


def places_in(value):
    """Each container in a JSON value, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def assert_refused_or_valid(text):
    try:
        value = read_record(text)
    except UnreadableRecord as error:
        assert str(error).startswith("the record ")
    else:
        assert read_record(write_record(value)) == value


@given(st.sampled_from(IN_VERSION_1), st.integers(0), JSON)
def test_a_record_with_one_part_replaced(value, nth, junk):
    fields = json.loads(write_record(value))
    places = list(places_in(fields))
    container, key = places[nth % len(places)]
    container[key] = junk
    assert_refused_or_valid(json.dumps(fields))


@given(st.sampled_from(IN_VERSION_1), st.integers(0, 400), st.integers(0, 9), st.text(max_size=3))
def test_a_record_with_its_text_garbled(value, start, length, junk):
    text = write_record(value)
    assert_refused_or_valid(text[:start] + junk + text[start + length :])


@pytest.mark.parametrize("text", ["", "null", "[" * 100_000, "9" * 100_000, '"names"', "{}"])
def test_what_is_no_record_at_all(text):
    with pytest.raises(UnreadableRecord):
        read_record(text)
