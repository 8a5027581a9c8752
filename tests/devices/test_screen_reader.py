"""What a screen reader is told, through the real loop but with no bus."""

import re
import sys
from itertools import chain

import pytest

from game.engine import Grid, Molecule
from game.system import screen_reader
from game.system.screen_reader import ScreenReader
from game.widgets.controls import State
from tests.helpers import tour
from tests.helpers.cases import FAIR
from tests.helpers.reader import Reader


def test_a_port_s_name_has_its_number_its_peg_and_where_it_is(launch):
    player = launch(molecule=FAIR)
    reader = Reader(player)
    assert reader.names("Port 21") == ["Port 21, no peg, fires left into H4"]
    reader.press("Port 21")
    player.settle()
    ray = FAIR.fire(21)
    assert reader.names(f"Port {ray.exit},")[0].startswith(f"Port {ray.exit}, to 21, not explained")
    assert reader.heard.count(f"The ray from 21 came out at {ray.exit}.") == 1
    assert reader.focused.name.startswith("Port 21") and len(reader.names(r"[A-H]\d$")) == 64


def test_a_peg_that_is_now_explained_and_a_check_are_announced_once(launch):
    player = launch(molecule=FAIR)
    reader, ray = Reader(player), FAIR.fire(21)
    player.fire(21)
    player.place_the_answer()
    player.settle()
    assert reader.heard.count(f"Now explained: 21 to {ray.exit}.") == 1
    player.place([min(FAIR.atoms), (7, 7)])
    player.keys("c")
    player.settle()
    assert len(re.findall("3 of", reader.heard)) == 1


def test_keys_read_out_the_pegs_the_marbles_and_a_route_as_often_as_asked(launch):
    player = launch(molecule=Molecule(Grid(), {(1, 3)}))
    reader = Reader(player)
    player.keys("2 return")
    player.place([(3, 3)])
    player.settle()
    player.keys("f2 f3 f3")
    asked = reader.announcements[-3:]
    player.keys("3 f4")
    assert [*asked, reader.announcements[-1]] == [
        "Port 2, absorbed, not explained.",
        "Marble: D4.",
        "Marble: D4.",
        "If your marbles were right: A3, C3, C1. 3 to 30.",
    ]


def test_a_card_s_places_are_in_words(launch):
    player = launch(molecule=Molecule(Grid(), {(3, 3)}))
    reader = Reader(player)
    player.fire(3)
    player.keys("h h")
    while "Glowing atom: D4." not in reader.heard:
        assert player.board.hint
        player.keys("h")
        player.settle()
    assert "Red dashes: D1, H1." in reader.heard
    assert "glowing atom" in reader.names("D4")[0]


def test_two_molecules_with_the_same_pegs_give_the_same_tree_and_speech(launch, tmp_path):
    told = []
    for nth, last in enumerate([(7, 1), (7, 6)]):
        player = launch(
            molecule=Molecule(Grid(), {(0, 3), (4, 3), last}), folder=tmp_path / str(nth)
        )
        reader = Reader(player)
        for keys in (
            "3 return",
            "2 return",
            "5 return",
            "down right space f2 f3 7 f4 escape",
            "h",
            "h",
            "o",
        ):
            player.keys(keys)
            player.settle()
        told.append((reader.trees, reader.announcements))
    assert told[0] == told[1] and len(told[0][1]) > 8


def test_without_a_reader_no_tree_is_made_and_without_the_library_the_game_goes_on(
    launch, monkeypatch
):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.setattr("game.system.window._UNSEEN_DRIVERS", ())
    monkeypatch.setattr(ScreenReader, "show", pytest.fail)
    player = launch(molecule=FAIR)
    player.fire(3)
    assert len(player.game.rays) == 1


@pytest.mark.sweep
def test_on_every_screen_all_is_named_and_whatever_can_be_clicked_can_be_pressed(launch):
    player = launch()
    reader = Reader(player)
    for name in chain(tour.other_screens(player), tour.game_screens(player, Grid(), 4)):
        player.frame(0.25)
        nodes = {node.key: node for node in reader.nodes}
        screen_reader._update(
            reader.trees[-1], reader.trees[-1], dict.fromkeys(nodes, 0)
        )  # AccessKit takes it
        assert len(nodes) == len(reader.nodes), name
        assert all(node.name or node.role in ("TEXT_RUN", "LABEL") for node in nodes.values()), name
        for control in player.app.sheet.root.walk():
            if control.request and control.state is not State.UNSEEN:
                assert "CLICK" in nodes[control.id].actions, (name, control.label)
        del reader.trees[:-1]
