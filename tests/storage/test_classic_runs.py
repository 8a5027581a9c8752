"""A classic run of an earlier release becomes its result, and a game for each box."""

from game.engine.game import Outcome
from game.engine.moves import CheckMarbles, PlaceMarks
from game.engine.setup import Origin
from game.storage.folder import FILE_NAME
from game.storage.formats import RANKED_KINDS
from game.widgets.commands import PAGE
from game.widgets.controls import ControlRole
from tests.helpers.earned import copy_played_file
from tests.helpers.store import Store, run_sql

MOVES = [
    '["box","B552-CMJB-PYGK"]',
    '["fire",3]',
    '["clock",7]',
    '["marble",[1,1]]',
    '["marble",[3,1]]',
    '["check"]',
    '["take","peek"]',
    '["box","B663-VYF0-MYB9"]',
    '["marble",[0,0]]',
    '["lock",[0,0]]',
    '["peek",[0,0]]',
    '["tracer"]',
    '["fire",2]',
    '["fire",5]',
    '["cross",[5,5]]',
]


def store_a_run(folder, outcome, moves):
    """As version 2 stored it, in a file that holds nothing else."""
    copy_played_file(2, folder)
    path = folder / FILE_NAME
    run_sql(path, "DELETE FROM saves WHERE kind != 'run' OR outcome != 'playing'")
    run_sql(path, "DELETE FROM moves")
    summary = outcome, len(moves), '{"box":2,"name":"Ana"}'
    run_sql(path, "UPDATE saves SET score = 465, outcome = ?, moves = ?, details = ?", *summary)
    for number, move in enumerate(moves):
        run_sql(path, "INSERT INTO moves SELECT id, ?, ? FROM saves", number, move)


def test_its_open_box_resumes_with_all_that_was_seen(launch, tmp_path):
    store_a_run(tmp_path, "playing", MOVES)
    player = launch("--continue")
    game = player.game
    assert (player.title, game.setup.origin) == ("Black Box - score 2", Origin.RUN)
    assert (game.marks.marbles, game.marks.crosses) == (set(), {(0, 0), (5, 5)})
    assert [path.ray.entry for path in player.board.paths] == [2]


def test_finishing_that_box_sets_no_best_score(tmp_path):
    store_a_run(tmp_path, "playing", MOVES)
    with Store(tmp_path) as store:
        mode = store.resume()
        store.play(mode, PlaceMarks(mode.game.setup.molecule.atoms, frozenset()), CheckMarbles())
        assert not (store.entry(mode).ranks or store.records.standings(RANKED_KINDS))


def test_its_boxes_are_games_and_its_points_and_name_still_show(launch, tmp_path):
    store_a_run(tmp_path, "lost", [*MOVES, '["give up"]', '["name","Ana"]'])
    with Store(tmp_path) as store:
        assert [game.outcome for game in store.everything()] == [Outcome.SOLVED, Outcome.GAVE_UP]
    player = launch()
    player.keys("r")
    player.choose(PAGE, 4)
    assert "Ana Classic · Box 2 465" in player.screen
    player.choose(PAGE, 5)
    player.press((ControlRole.ROW, 1))
    assert player.scene_name == "Review" and player.game.is_solved


def test_one_that_does_not_replay_keeps_its_result_and_its_moves(tmp_path):
    store_a_run(tmp_path, "lost", [*MOVES, '["fire",99]'])
    with Store(tmp_path) as store:
        assert [entry.score for entry in store.records.history(0, 9)] == [465]
    assert run_sql(tmp_path / FILE_NAME, "SELECT count(*) FROM moves") == [(len(MOVES) + 1,)]


def test_its_code_gets_one_sentence(launch):
    player = launch()
    player.paste("Seed: RUN-4200")
    assert "That code is for the classic run, which has been replaced" in player.screen
