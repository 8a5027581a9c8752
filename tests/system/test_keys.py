"""Keys on other layouts and platforms, and when the system's text input is on."""

import os
import sys

import pygame
import pytest

from game.scenes.match.new_match import FIRST_NAME, SECOND_NAME
from game.system.intents import Key, Typed
from game.system.keyboard import Keyboard
from tests.helpers.cases import FAIR


def down(key, scancode=0, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)


def text(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def intents(*events, expects_text=False):
    keyboard = Keyboard()
    keyboard.expects_text = expects_text
    return [intent for event in events if (intent := keyboard.translate(event))]


@pytest.mark.parametrize("symbol", '3"š')  # English, French, Czech
@pytest.mark.parametrize("mod", [0, pygame.KMOD_LSHIFT])
def test_the_number_row_gives_digits(symbol, mod):
    assert intents(down(ord(symbol), pygame.KSCAN_3, mod)) == [Typed("3")]


@pytest.mark.parametrize(
    ("name", "command"),
    {
        "[8]": Key.UP, "[2]": Key.DOWN, "[4]": Key.LEFT, "[6]": Key.RIGHT,
        "[7]": Key.FIRST, "[1]": Key.LAST, "[9]": Key.PAGE_UP,
        "[3]": Key.PAGE_DOWN, "[.]": Key.DELETE,
    }.items(),
)  # fmt: skip
def test_the_keypad_follows_num_lock_except_on_a_mac(launch, monkeypatch, name, command):
    launch()
    key, digit = pygame.key.key_code(name), [Typed(name[1])] if name[1].isdigit() else []
    monkeypatch.setattr(sys, "platform", "linux")
    assert intents(down(key)) == [command]
    assert intents(down(key, mod=pygame.KMOD_NUM)) == digit
    monkeypatch.setattr(sys, "platform", "darwin")
    assert intents(down(key)) == digit


@pytest.mark.parametrize("expects_text", [False, True])
def test_a_key_and_its_text_count_once(expects_text):
    assert intents(down(pygame.K_3), text("3"), expects_text=expects_text) == [Typed("3")]


def test_a_held_key_repeats_only_in_a_field():
    held = [down(pygame.K_3), text("3")] * 4
    assert intents(*held) == [Typed("3")]
    assert intents(*held, expects_text=True) == [Typed("3")] * 4


def test_a_held_question_mark_makes_one_note(launch):
    player = launch(molecule=FAIR)
    player.keys("home")
    for _ in range(4):
        pygame.event.post(down(pygame.K_SLASH, pygame.KSCAN_SLASH, pygame.KMOD_LSHIFT))
    player.frame()
    assert (player.game.marks.maybes, len(player.game.moves)) == ({(0, 0)}, 1)


def test_a_mac_s_full_screen_chord(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    chord = down(pygame.K_f, mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert intents(chord) == [Key.FULL_SCREEN]


def test_text_input_is_on_only_in_a_field_and_is_told_where_that_is(launch, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    player = launch()
    player.keys("escape")
    assert set(told) == {"off"}
    player.keys("w")
    for key, field in (("tab", FIRST_NAME), ("tab", SECOND_NAME)):
        player.keys(key)
        assert told[-2:] == [player.control(field).rect, "on"]
    player.keys("tab")
    assert told[-1] == "off"
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
