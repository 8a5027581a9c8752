"""Files that the releases wrote in play, and the figures that those releases showed for them."""

import json
import shutil

from game.modes.puzzles.endless import Series, feats
from game.modes.puzzles.progress import Progress
from game.modes.puzzles.training import ratings
from game.modes.run.top_ten import past_runs, top_ten
from game.modes.solo.streak import streak
from game.solver.training.ratings import Rating
from game.storage.folder import FILE_NAME
from game.storage.formats import RANKED_KINDS, read_variant, write_variant
from tests.helpers.cases import DATA
from tests.helpers.store import TODAY, Store

RELEASED_VERSIONS = 1, 2, 3


def copy_played_file(version, folder):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(DATA / f"played-{version}.sqlite3", folder / FILE_NAME)


def assert_nothing_is_lost(version, folder):
    then = json.loads((DATA / f"played-{version}.json").read_text("utf-8"))
    with Store(folder) as store:
        records = store.records
        boxes = sum(each.facts.box for each in past_runs(records))
        opened = len(store.everything()) + len(past_runs(records))
        assert (opened, store.notices) == (then["records"] + boxes, [])
        assert records.stars(RANKED_KINDS) >= then["stars of games"]
        assert Progress(records).stars == then["stars of puzzles"]
        assert streak(records.first_attempts(), TODAY) == then["streak"]
        classic = [each.points for each in past_runs(records) if each.entry.ranks]
        assert classic == then["high scores"]
        assert [each.points for each in top_ten(records, "road")] == then.get("best runs", [])
        assert ratings(records, 1)[-1].points == then.get("rating", Rating().points)
        bests = {write_variant(each.variant): each.best for each in records.standings(RANKED_KINDS)}
        assert bests == then["best scores"]
        for variant, grade, solved, seconds in then["best times"]:
            assert feats(records, Series(read_variant(variant), grade)) == (solved, seconds)
