"""A rulebook is data: a new one changes nothing for the runs, codes and days of an older one."""

import shutil
from datetime import timedelta

import msgspec
import pytest
from msgspec.structs import replace

from game.assets import asset_path
from game.engine import to_code
from game.engine.codes.runs import RunChallenge
from game.engine.codes.symbols import CodeError
from game.engine.moves import CheckMarbles, Fire
from game.modes.run import rulebook
from game.modes.run.mode import RunMode
from game.modes.run.moves import NewBox, RunMove
from game.modes.run.rulebook import day_of
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared, playable
from game.scenes.run.emblems import emblem
from game.storage.formats import write_variant
from game.text.run import shared_run
from game.text.run_rules import name_of
from tests.helpers.cases import load
from tests.helpers.earned import assert_nothing_is_lost, copy_played_file
from tests.helpers.runs import BUILDS, ROAD, begin, marbles, result_of, solve_box
from tests.helpers.store import TODAY, Store

ROADS = load("roads.json")
FIRST_DAY = TODAY + timedelta(10)
SPONGE = """
[[relics]]
name = "Sponge"
line = "Twice in each box, an absorbed ray gives 3 energy back."
parts = [{ when = "ray", on = "absorbed", times = 2, gives = "energy", amount = 3 }]
emblem = ["box .2 .2 .8 .8"]
"""


@pytest.fixture
def rulebooks(tmp_path, monkeypatch):
    """The folder of rulebooks, as a copy that can be changed."""
    folder = shutil.copytree(asset_path("rulebooks"), tmp_path / "rulebooks")
    monkeypatch.setattr(rulebook, "asset_path", lambda name: folder)
    rulebook.rulebooks.cache_clear()
    yield folder
    rulebook.rulebooks.cache_clear()


def edited(text, *pairs):
    for old, new in pairs:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


@pytest.fixture
def trial(rulebooks):
    """A later rulebook, with one more relic and another figure."""
    text = edited(
        (rulebooks / "road.toml").read_text("utf-8"),
        ('name = "road"', 'name = "trial"'),
        ("number = 0", "number = 2"),
        ("first_day = 0001-01-01", f"first_day = {FIRST_DAY}"),
        ("atom_points = 100", "atom_points = 70"),
    )
    (rulebooks / "trial.toml").write_text(text + SPONGE, "utf-8")
    return rulebook.rulebooks()["trial"]


@pytest.mark.parametrize("road", ROADS, ids=lambda road: road["seed"])
def test_a_code_or_a_daily_run_of_version_3_is_as_it_was(store, trial, road):
    if (day := day_of(road["seed"])) and day < BUILDS.first_day:
        store.today = lambda: day
        mode = from_records.daily_run(store)
    else:
        store.today = lambda: FIRST_DAY
        mode = begin_shared(store, playable(RunChallenge(road["seed"], road["step"], 0).code))
    boxes, mode = [], store.arrive(mode)
    for fields in road["moves"]:
        move = msgspec.convert(fields, RunMove)
        if not isinstance(move, NewBox):  # the mode deals its own
            was_over = mode.run.game.is_over
            run = store.play(mode, move).run
            if run.game.is_over and not was_over:
                stage, code = run.stage, to_code(run.game.setup.molecule)
                names = [twist.name for twist in stage.twists], name_of(stage.reward)
                variant = write_variant(stage.variant)
                boxes.append([variant, *names, code, run.energy, run.box.points])
    assert boxes == road["boxes"]


def test_those_runs_meet_every_twist_and_relic():
    met = {name for road in ROADS for box in road["boxes"] for name in (*box[1], box[2])}
    assert met >= {rule.name for rule in (*ROAD.twists, *ROAD.relics)}


def test_the_stored_runs_of_version_3_are_as_they_were(tmp_path, trial):
    copy_played_file(3, tmp_path / "data")
    assert_nothing_is_lost(3, tmp_path / "data")
    with Store(tmp_path / "data") as store:
        store.today = lambda: FIRST_DAY
        run = store.resume().run
    relics = [relic.name for relic in run.relics]
    assert (run.points, relics) == (4520, ["Keyhole", "Dynamo", "Arrow", "Boomerang"])


def test_a_new_run_has_the_new_rulebook_and_its_code_names_it(store, trial, tmp_path):
    assert from_records.daily_run(store).run.book.name == "builds"
    assert RunMode.begin_own(store).run.book == trial
    store.today = lambda: FIRST_DAY
    mode = solve_box(store, store.arrive(from_records.daily_run(store)))
    assert mode.run.points == 2 * 70 + 20 * 15 and store.resume().run == mode.run
    text = shared_run(result_of(store, mode))
    with Store(tmp_path / "friend") as friend:
        assert begin_shared(friend, playable(text)).run.book == trial


def test_a_row_is_all_that_a_relic_needs(store, trial):
    mode, sponge = begin(store, 7, book=trial), trial.relics[-1]
    mode.run = replace(mode.run, relics=(sponge,), energy=5)
    molecule = mode.run.game.setup.molecule
    absorbed = [port for port in molecule.grid.ports if molecule.fire(port).is_absorbed]
    assert store.play(mode, *map(Fire, absorbed[:3])).run.energy == 5 - 3 + 2 * 3
    assert name_of(sponge) == "Sponge" and emblem(sponge, 40).get_bounding_rect().width >= 40


def test_a_code_of_a_rulebook_that_is_still_to_come_says_so():
    with pytest.raises(CodeError, match="newer version"):
        playable(f"Try {RunChallenge(5, 1, 900, rulebook=4).code}!")


def test_a_box_s_points_are_read_back_as_they_were_earned(store, rulebooks):
    mode = begin(store)
    earned = store.play(mode, marbles(mode), CheckMarbles()).run.points
    file = rulebooks / "road.toml"
    file.write_text(
        edited(file.read_text("utf-8"), ("atom_points = 100", "atom_points = 1")), "utf-8"
    )
    rulebook.rulebooks.cache_clear()
    resumed = store.resume().run
    assert (resumed.book.atom_points, resumed.points) == (1, earned)


def test_a_part_that_makes_no_sense_is_named(rulebooks):
    file = rulebooks / "road.toml"
    file.write_text(edited(file.read_text("utf-8"), ('on = "straight"', 'on = "corner"')), "utf-8")
    with pytest.raises(ValueError, match="no part can be on 'corner' at 'ray'"):
        rulebook.rulebooks()


def test_a_gift_at_a_moment_that_cannot_give_it_is_named(rulebooks):
    file, old = rulebooks / "road.toml", 'when = "deal", gives = "hexagon"'
    file.write_text(edited(file.read_text("utf-8"), (old, old.replace("deal", "ray"))), "utf-8")
    with pytest.raises(ValueError, match="no part can give 'hexagon' at 'ray'"):
        rulebook.rulebooks()


@pytest.mark.parametrize(("name", "number"), [("road", 3), ("copy", 0), ("copy", 5)])
def test_a_rulebook_that_a_save_or_a_code_could_not_name_is_refused(rulebooks, name, number):
    text = (rulebooks / "road.toml").read_text("utf-8")
    changes = ('name = "road"', f'name = "{name}"'), ("number = 0", f"number = {number}")
    (rulebooks / "copy.toml").write_text(edited(text, *changes), "utf-8")
    with pytest.raises(ValueError, match="its own name, and number"):
        rulebook.rulebooks()
