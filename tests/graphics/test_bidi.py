"""Right-to-left text. In the examples, capitals stand for Hebrew or Arabic letters."""

import pygame
import pytest

from game.graphics import fonts, typeset
from game.graphics.cache import forget_sprites
from game.graphics.fonts import Face

HEBREW = str.maketrans("ABCDEF", "אבגדהו")
ARABIC = str.maketrans("ABCDEF", "ابتثجح")


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    pygame.font.init()
    monkeypatch.setattr(fonts, "_stand_in", lambda char, face: None)
    yield
    forget_sprites()


def drawn(line):
    return "".join(piece for _, piece in fonts.pieces_of(line, Face.REGULAR, 16))


@pytest.mark.parametrize("script", [HEBREW, ARABIC], ids=["Hebrew", "Arabic"])
@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("ABC DEF", "FED CBA"),
        ("ABC DEF hides", "FED CBA hides"),
        ("AB CD, look away now.", "DC BA, look away now."),
        ("a match: AB CD against EF.", "a match: DC BA against FE."),
        ("AB 12 CD seeks", "DC 12 BA seeks"),
        ("AB 3.5 wins, 10 to 12", "3.5 BA wins, 10 to 12"),
        ("12 AB", "BA 12"),
        ("12 AB hides", "BA 12 hides"),
        ("AB 12 against 3 45CD", "12 BA against DC45 3"),
        ("round 2 · AB seeks", "round 2 · BA seeks"),
        ("AB-CD!", "!DC-BA"),
        ("AB (CD) hides", "(DC) BA hides"),
        ("round 2 (AB CD)", "round 2 (DC BA)"),
        ("zoë (12), 3", "zoë (12), 3"),
    ],
)
def test_the_order_on_screen(script, typed, seen):
    assert drawn(typed.translate(script)) == seen.translate(script)


def test_arabic_digits_run_from_the_left():
    assert drawn("اب ١٢") == "١٢ با"
    assert drawn("١٢ ٣٤") == "٣٤ ١٢"


def test_a_system_font_gets_whole_words_to_join_up_in_the_order_of_the_screen(monkeypatch):
    monkeypatch.setattr(fonts, "_stand_in", lambda c, _: None if c.isascii() else ("file", "X"))
    monkeypatch.setattr(fonts, "_stand_in_font", lambda *about: about[-1])
    pieces = fonts.pieces_of("AB CD".translate(ARABIC), Face.REGULAR, 16)
    assert pieces[::2] == [(True, "CD".translate(ARABIC)), (True, "AB".translate(ARABIC))]


def test_the_caret_moves_leftwards_through_a_name():
    name = "AB CD".translate(HEBREW)
    offsets = [typeset.caret_offset(name, place, Face.REGULAR, 16) for place in range(6)]
    assert offsets == sorted(set(offsets), reverse=True)
    assert (offsets[0], offsets[-1]) == (typeset.width_of(name, Face.REGULAR, 16), 0)


def test_the_right_arrow_goes_back_through_a_name(launch):
    player = launch()
    player.keys("leave w tab")
    player.type("AC".translate(HEBREW))
    player.keys("right")
    player.type("B".translate(HEBREW))
    assert "ABC".translate(HEBREW) in player.screen
