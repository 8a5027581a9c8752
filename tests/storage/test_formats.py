"""Stored games read back whole, from this version and from every earlier one."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from copy import deepcopy
from datetime import date
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import convert

from game.engine import Grid
from game.engine.game import Game, Outcome
from game.engine.moves import (
    CheckMarbles,
    ClearMarks,
    CrossLine,
    DragMarble,
    Fire,
    GameMove,
    GiveUp,
    KeepPencil,
    Note,
    NoteSquares,
    PlaceMarks,
    Redo,
    RubOutPencil,
    SeeHint,
    StartPencil,
    ToggleMarble,
    ToggleNote,
    Undo,
)
from game.engine.setup import Lid, Origin, Scoring, Setup, Variant
from game.modes.match.rules import Match
from game.modes.on_the_board.view import Aid
from game.modes.puzzles.chapters import numbered
from game.modes.puzzles.endless import Series, feats
from game.modes.puzzles.progress import Progress
from game.modes.run.top_ten import past_runs
from game.modes.ways_in import from_records
from game.storage import migrations
from game.storage.faults import SkippedGame
from game.storage.folder import FILE_NAME
from game.storage.formats import UNREADABLE, as_json
from game.storage.migrations import in_order
from game.storage.saves import Save
from game.storage.settings import Settings, Speed, load_settings
from tests.helpers.cases import DATA, FAIR, ROOT, TWIN_A, people, placing, solved
from tests.helpers.earned import RELEASED_VERSIONS, assert_nothing_is_lost, copy_played_file
from tests.helpers.store import Store, run_sql

EVERY_KIND_OF_MOVE = Game.start(
    Setup(FAIR, lid=Lid.GLASS, origin=Origin.CODE),
    [
        Fire(21),
        CrossLine(2),
        ToggleNote((5, 5), Note.MAYBE),
        ToggleNote((6, 6), Note.CROSS),
        *placing([(2, 3), (7, 3), (4, 6), (3, 3)]),
        CheckMarbles(),
        DragMarble((3, 3), (3, 4)),
        ToggleMarble((3, 4)),
        SeeHint(),
        Undo(),
        Undo(),
        Redo(),
    ],
)
ROUND = solved(TWIN_A, [Fire(1)], origin=Origin.MATCH)
MATCH = Match(
    people("Zoë", "李雷"), Variant(Grid(), 3), 4, True, (ROUND,), frozenset({(1, 2)}), True
)
IN_EVERY_VERSION = [
    solved(FAIR, [Fire(3), Fire(21)], origin=Origin.DAILY, day=date(2026, 12, 25)),
    Game.start(Setup(TWIN_A, Scoring.BOARD_GAME, origin=Origin.SEED), [Fire(1), GiveUp()]),
    EVERY_KIND_OF_MOVE,
    MATCH,
    ROUND,
]
SETTINGS_IN_EVERY_VERSION = Settings(
    Variant(Grid(5, 9), 3, Scoring.BOARD_GAME, Lid.GLASS), 3, True, Speed.FAST, (900, 700), True
)


@pytest.fixture
def version_1(tmp_path):
    shutil.copy(DATA / "version-1.sqlite3", tmp_path / FILE_NAME)
    return tmp_path


def test_there_is_a_file_of_every_version():
    assert (
        len(list(DATA.glob("version-*.sqlite3"))) == migrations.VERSION == len(in_order.MIGRATIONS)
    )


@pytest.mark.parametrize("version", range(1, migrations.VERSION + 1))
def test_every_version_opens_whole(tmp_path, version):
    shutil.copy(DATA / f"version-{version}.sqlite3", tmp_path / FILE_NAME)
    for _ in range(2):  # the second time, it has been migrated
        with Store(tmp_path) as store:
            assert store.everything()[:5] == IN_EVERY_VERSION
            settings = load_settings(store.database)
            assert settings._replace(taught=()) == SETTINGS_IN_EVERY_VERSION
            assert version > 3 or set(settings.taught) == set(Aid)  # it had them after three games
            daily = store.records.first_attempts()[date(2026, 12, 25)]
            assert (daily.outcome, daily.score, daily.par, daily.ranks) == (
                Outcome.SOLVED,
                2,
                7,
                True,
            )
            kinds = store.database.read("SELECT kind FROM saves ORDER BY id")
            assert kinds[:5] == [("daily",), ("solo",), ("solo",), ("match",), ("part",)]
            assert not store.notices


@pytest.mark.parametrize("version", range(2, migrations.VERSION + 1))
def test_the_puzzles_in_a_file(tmp_path, version):
    shutil.copy(DATA / f"version-{version}.sqlite3", tmp_path / FILE_NAME)
    with Store(tmp_path) as store:
        campaign, endless, shared = store.everything()[5:8]
        assert (campaign.is_solved, endless.is_solved, shared.is_over) == (True, True, False)
        assert (shared.marks.marbles, shared.worksheet.inked.marbles) == ({(1, 1)}, set())
        assert Progress(store.records).stars == {numbered(3).level.id: 3}
        assert feats(store.records, Series(Variant(Grid(6, 6), 3), 2)) == (1, 40)


@pytest.mark.parametrize("version", RELEASED_VERSIONS)
def test_nothing_that_a_release_showed_is_lower(tmp_path, version):
    copy_played_file(version, tmp_path)
    assert_nothing_is_lost(version, tmp_path)


def test_what_version_3_added(tmp_path):
    shutil.copy(DATA / "version-3.sqlite3", tmp_path / FILE_NAME)
    with Store(tmp_path) as store:
        cleared = store.everything()[8]
        (run,) = past_runs(store.records)
        assert tuple(cleared.moves) == (ToggleMarble((1, 1)), ClearMarks())
        assert (run.points, run.facts.name) == (500, "Zoë")


def test_a_migrated_game_goes_on_in_its_own_row(version_1):
    with Store(version_1) as store:
        mode = from_records.open_row(store, 3)
        mode.play(Fire(5))
        assert store.everything() == [*IN_EVERY_VERSION[:2], mode.game, *IN_EVERY_VERSION[3:]]


def test_a_record_that_never_replayed_is_kept_through_the_migration(version_1):
    run_sql(version_1 / FILE_NAME, "UPDATE saves SET record = '{oops' WHERE id = 2")
    with Store(version_1) as store:
        assert store.everything() == [IN_EVERY_VERSION[0], *IN_EVERY_VERSION[2:]]
        assert store.database.read("SELECT setup FROM saves WHERE id = 2") == [("{oops",)]


KILLED_AT_A_STATEMENT = """
import os, sys
from pathlib import Path
from game.modes.run.top_ten import past_runs
from game.storage import connections, database

def connect(*arguments, connect=connections.connect):
    def count(statement):
        statements.append(statement)
        if len(statements) == int(sys.argv[2]):
            os._exit(9)
    connection = connect(*arguments)
    connection.set_trace_callback(count)
    return connection

statements, connections.connect = [], connect
database.Database(Path(sys.argv[1]), print).close()
"""


@pytest.mark.sweep
def test_the_migration_survives_a_kill_at_any_statement(tmp_path):
    for statement in count(1, 2):
        folder = tmp_path / str(statement)
        folder.mkdir()
        shutil.copy(DATA / "version-1.sqlite3", folder / FILE_NAME)
        command = [sys.executable, "-c", KILLED_AT_A_STATEMENT, folder, str(statement)]
        status = subprocess.run(command, cwd=ROOT).returncode
        with Store(folder) as store:
            assert (store.everything(), store.notices) == (IN_EVERY_VERSION, [])
        if status != 9:
            break
    assert status == 0 and statement > 40


def test_a_migration_that_fails_changes_nothing(version_1, monkeypatch):
    def fail_half_way(sql):
        sql.execute("UPDATE saves SET setup = ''")
        sql.execute("CREATE UNIQUE INDEX clash ON saves (setup)")

    monkeypatch.setattr(in_order, "MIGRATIONS", (*in_order.MIGRATIONS[:-1], fail_half_way))
    with Store(version_1) as store:
        assert len(store.notices) == 1
    monkeypatch.undo()
    assert run_sql(version_1 / FILE_NAME, "PRAGMA user_version") == [(1,)]
    with Store(version_1) as store:
        assert store.everything() == IN_EVERY_VERSION


def test_a_move_writes_the_same_few_rows_however_long_the_game(tmp_path):
    with Store(tmp_path) as store:
        mode, written = store.begin(FAIR), []
        store.database._memory.set_trace_callback(written.append)
        sizes = []
        for nth in range(1000):
            written.clear()
            mode.play(ToggleNote((nth % 8, 0), Note.CROSS))
            sizes.append(sum(map(len, written)))
    assert sizes[-1] < sizes[0] + 20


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


@given(st.integers(0), st.integers(0), JSON)
def test_a_record_with_one_part_replaced_is_refused_or_valid(records, which, nth, junk):
    store, originals = records
    kind, *parts = deepcopy(originals[which % len(originals)])
    places = list(places_in(parts))
    container, key = places[nth % len(places)]
    container[key] = junk
    with suppress(*UNREADABLE):
        start, moves = json.dumps(parts[0]), list(map(json.dumps, parts[1]))
        assert from_records.KINDS[kind](store, Save(store.database, kind, start, moves)).view


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    shutil.copy(DATA / "played-3.sqlite3", folder / FILE_NAME)
    with Store(folder) as store:
        rows = store.database.read("SELECT id FROM saves WHERE kind != 'past run'")
        saves = (Save.open(store.database, row) for (row,) in rows)
        yield store, [(s.kind, json.loads(s._setup), [*map(json.loads, s._moves)]) for s in saves]


@pytest.mark.parametrize(
    "text", ["", "null", "[" * 100_000, "9" * 100_000, '"names"', "{}"], ids=len
)
@pytest.mark.parametrize("column", ["saves.setup", "moves.move"])
def test_what_is_no_record_at_all(tmp_path, text, column):
    with Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
        store.database.catch_up()
        run_sql(tmp_path / FILE_NAME, "UPDATE {} SET {} = ?".format(*column.split(".")), text)
        assert (store.everything(), store.notices) == ([], [SkippedGame()])


def test_the_moves_that_version_2_added(tmp_path):
    squares = frozenset({(0, 0), (0, 1)})
    moves = (
        StartPencil(),
        NoteSquares(squares, Note.MAYBE),
        RubOutPencil(),
        StartPencil(),
        NoteSquares(squares, None),
        KeepPencil(),
    )
    with Store(tmp_path) as store:
        store.begin(FAIR, *moves)
        assert tuple(store.resume().game.moves) == moves


def test_a_hint_s_marks_keep_the_squares_that_they_wipe():
    move = PlaceMarks(frozenset({(0, 0)}), frozenset(), frozenset({(1, 1), (1, 2)}))
    stored = json.loads(as_json(move))
    assert stored == ["marks", [[0, 0]], [], [[1, 1], [1, 2]]]
    assert convert(stored, GameMove) == move


def test_a_reopened_record_can_still_be_read_after_a_further_move(tmp_path):
    with Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
        mode = store.play(store.resume(), Fire(2))
        game = mode.save.replayed(Game.start(Setup(FAIR)), GameMove)
        assert list(game.moves) == [Fire(1), Fire(2)]
