"""Matches as they are seen: by message, by keys alone, and against a rival."""

import re

import pygame
import pytest

from game.engine.codes.letters import sealed_letter
from game.engine.codes.pasted import held_in
from game.engine.setup import Variant
from game.engine.shapes.square import Grid
from game.modes.match.mode import MatchMode
from game.modes.match.rival import Rival
from game.modes.match.rules import Match
from game.scenes.match.letters import COPY_AGAIN, PUT_AWAY
from game.scenes.match.post_box import GO_ON, SHOW_PUT_AWAY
from game.solver.players.decisions import Strength
from game.text.letters import message
from game.widgets.controls import ControlRole
from game.widgets.requests import Play
from tests.helpers.cases import FAIR, people
from tests.helpers.letters import a_wrong_check, first_letter, reply_to


def test_a_match_by_message_with_keys_alone(launch, tmp_path):
    def as_(name, *flags):
        return launch(*flags, folder=tmp_path / name)

    ana = as_("Ana", "--friend", "--size", "5", "--atoms", "2")
    ana.place_by_keys([(1, 1), (3, 2)])
    ana.settle()
    assert re.search(r"the Regular takes about \d+, and the target is 4", ana.screen)
    ana.keys("c")
    assert "a friend has hidden atoms" in pygame.scrap.get_text() and "It is copied" in ana.screen
    ana.keys("tab")
    ana.type("Ana")
    assert "It is copied" not in ana.screen
    ana.keys("return")
    first = pygame.scrap.get_text()
    assert "Ana has hidden atoms" in first and "Ana has hidden atoms" in ana.screen

    ben = as_("Ben", "--code", first)
    assert "A message from Ana" in ben.screen
    ben.keys("return")
    assert ben.title == "Black Box - score 0"
    ben.keys("1 return")
    ben.place_by_keys([(1, 1), (3, 2)])
    ben.keys("c")
    ben.settle()
    assert "Ana seeks next, and has 1 to beat." in ben.screen
    ben.keys("return")
    ben.place_by_keys([(0, 3), (2, 2)])
    ben.keys("c")
    ben.settle()
    reply = pygame.scrap.get_text()

    ana = as_("Ana")
    assert "Waiting for a reply" in ana.screen
    ana.paste(reply)
    ana.keys("return")
    ana.wait(6.5)
    assert re.search("finds them all, for a score of 1.* Your friend fires 1", ana.screen)
    ana.keys("return")
    assert "To beat: 1" in ana.screen
    ana.place_by_keys([(0, 3), (2, 2)])
    ana.keys("c")
    ana.settle()
    assert "Your friend scored 1 in the round before. You win the match!" in ana.screen
    ana.keys("return")
    last = pygame.scrap.get_text()
    ana.keys("return")
    assert "You win!" in ana.screen and "won 1, drawn 0 and lost 0" in ana.screen

    ben = as_("Ben")
    ben.keys("e")
    ben.paste(last)
    ben.keys("return n return")
    assert "Ana wins" in ben.screen and "You: 1 Ana: 0" in ben.screen
    ben.keys("c")
    assert pygame.scrap.get_text() == reply


def test_opening_a_match_that_waits_leaves_the_clipboard_alone(launch):
    player = launch("--friend")
    player.keys("r")
    player.settle()
    player.keys("c")
    sent = pygame.scrap.get_text()
    player = launch("--continue")
    pygame.scrap.put_text("a reply")
    player.keys("escape w")
    assert "Whoever answers 8×8 · 4 atoms Their turn" in player.screen
    player.press((ControlRole.ROW, 0), GO_ON)
    assert pygame.scrap.get_text() == "a reply"
    player.press(COPY_AGAIN, PUT_AWAY)
    assert pygame.scrap.get_text() == sent and "Whoever answers" not in player.screen
    player.press(SHOW_PUT_AWAY)
    assert "Whoever answers 8×8 · 4 atoms Put away" in player.screen


def test_a_friend_s_near_miss_is_told(launch):
    player = launch("--friend", "--size", "4", "--atoms", "2")
    player.place([(1, 2), (3, 3)])
    player.settle()
    player.keys("c")
    (first,) = held_in(pygame.scrap.get_text()).letters
    player.paste(message(reply_to(first, moves=a_wrong_check(first.hidden))))
    player.keys("return")
    player.wait(3.2)
    assert "Ben checks. A near miss: one marble is off." in player.screen
    assert player.board.marks.marbles == {(1, 2), (0, 0)}


@pytest.mark.parametrize(
    ("paste", "sentence"),
    [
        (message(first_letter(FAIR))[:-6], "That message is cut off or changed."),
        (sealed_letter(0, "ABCD", "F3"), "from a newer version"),
        ("x" * 50_001, "over 50,000 characters"),
    ],
    ids=["cut", "newer", "huge"],
)
def test_a_message_that_cannot_be_read_says_why(launch, paste, sentence):
    player = launch()
    player.paste(paste)
    assert sentence in player.screen and player.context.records.history_length() == 0


def test_a_rival_speaks_keeps_a_log_and_is_followed_by_the_next(launch):
    player = launch()
    seats = Rival("Novice", Strength.NOVICE, 1), *people("You")
    player.app.go(Play(MatchMode.begin(player.context, Match(seats, Variant(Grid(5, 5), 2)))))
    player.fire(1)
    player.settle()
    assert "Novice: “I hope I hid them well.”" in player.screen
    player.solve()
    player.keys("n r")
    player.settle()
    player.keys("c f")
    while not player.scene.mode.game.is_over:
        player.frame(0.25)
    assert len(player.scene.tabletop.journal.jottings) > 3 and "Let me see…" in player.screen
    player.keys("n")
    assert "You win!" in player.screen and "Next: the Regular" in player.screen
    player.keys("return")
    assert player.scene.view.rival is Strength.REGULAR
