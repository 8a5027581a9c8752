"""The game does what people expect of any desktop program."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.engine import Grid
from game.engine.worksheet import Marks
from game.graphics import fonts
from game.graphics.fonts import Face
from game.scenes.menu.box_picker import SIZE
from game.scenes.menu.lobby import CHANGE_BOX
from game.scenes.records.calendar import DAY
from game.text import catalogues
from game.text.language import number
from tests.helpers.cases import FAIR, ROOT


@pytest.fixture
def marked(launch):
    """A marble, a cross and a maybe along the top row."""
    player = launch(molecule=FAIR)
    player.keys("home space right x right x")
    player.click(player.square((0, 2)), button=3)
    assert player.game.marks == Marks({(0, 0)}, {(0, 1)}, {(0, 2)})
    return player


@pytest.mark.parametrize("key", ["delete", "backspace"])
def test_a_key_clears_the_square_under_the_cursor(marked, key):
    marked.keys(f"home {key} {key}")
    assert marked.game.marks == Marks(set(), {(0, 1)}, {(0, 2)})
    marked.keys(f"right {key} right 2 {key}")  # the last takes back the digit alone
    assert marked.game.marks == Marks(set(), set(), {(0, 2)})
    marked.keys(key)
    assert marked.game.marks == Marks()


def test_all_marks_are_cleared_as_one_step(launch, marked):
    before = marked.game.marks
    marked.keys("ctrl+backspace")
    assert marked.game.marks == Marks()
    player = launch("--continue")
    player.keys("ctrl+z")
    assert player.game.marks == before


def test_full_screen_and_quitting(launch):
    player = launch(molecule=FAIR)
    player.keys("alt+return")
    assert player.context.settings.full_screen and not player.game.moves
    player.keys("ctrl+q")
    assert not player.app.is_running


def test_cutting_pasting_and_erasing_a_word(launch):
    player = launch()
    player.keys("e")
    field = player.scene.field
    player.type("Ann Lee  ")
    player.keys("ctrl+backspace ctrl+x")
    assert field.value == "Ann "
    player.keys("ctrl+a ctrl+x")
    assert (field.value, pygame.scrap.get_text()) == ("", "Ann ")
    player.keys("shift+insert")
    assert field.value == "Ann"


def test_the_click_that_gives_the_focus_costs_nothing(launch):
    player = launch(molecule=FAIR)
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        player.post(event)
        player.frame()
    player.fire(21)
    assert player.game.score == 0
    player.wait(0.2)
    player.fire(21)
    assert player.game.score == 1


def test_a_size_keeps_the_atom_count_where_it_is_allowed(launch):
    player = launch()
    player.keys("7 s")
    for nth, side, count in ((3, 12, 7), (1, 8, 7), (0, 5, 5), (3, 12, 5)):
        player.choose(SIZE, nth)
        assert f"Atoms to find: {count}" in player.screen
        assert player.context.settings.variant.grid == Grid(side, side)
    player.keys("leave w")
    player.press(CHANGE_BOX)
    player.choose(SIZE, 1)
    player.keys("escape")
    assert "8×8 · 5 atoms" in player.screen


def test_a_muted_game_lets_go_of_the_sound_device(launch):
    pygame.mixer.quit()
    player = launch("--mute")
    player.wait(0.2)
    assert not pygame.mixer.get_init()
    player.keys("m")
    assert pygame.mixer.get_init()
    player.keys("m")
    assert not pygame.mixer.get_init()


def test_help_on_a_terminal_that_knows_only_ascii():
    environment = os.environ | {"LANGUAGE": "de", "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "main.py", "--help"]
    assert b"Startwert" in subprocess.check_output(command, cwd=ROOT, env=environment)


@pytest.fixture
def no_regional_variables(monkeypatch):
    for name in ("LC_ALL", "LC_NUMERIC", "LC_TIME", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("locales", "written"),
    [
        (["es_MX.UTF-8"], "7,624,512.5"),
        (["es_ES"], "7.624.512,5"),
        (["es", "es_MX"], "7,624,512.5"),
        (["de", "en_US"], "7.624.512,5"),
        (["de_CH"], "7'624'512.5"),
        (["en", "de_DE"], "7,624,512.5"),
    ],
)
def test_numbers_follow_the_region(no_regional_variables, locales, written):
    catalogues.speak(locales)
    assert number(7_624_512.5) == written


@pytest.mark.parametrize(
    ("variables", "week"),
    [
        ({"LANG": "en_US.UTF-8"}, "Su Mo Tu We Th Fr Sa"),
        ({"LANG": "en_GB.UTF-8"}, "Mo Tu We Th Fr Sa Su"),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "de_DE"}, "Mo Tu We Th Fr Sa Su"),
    ],
)
def test_the_week_follows_the_region(launch, no_regional_variables, monkeypatch, variables, week):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    player = launch()
    player.keys("r")
    (friday,) = (each.rect for each in player.app.sheet.lettering if each.words == "Fr")
    new_years_day = player.control((DAY, 1)).rect
    assert week in player.screen and new_years_day.left < friday.centerx < new_years_day.right


@pytest.mark.skipif(not shutil.which("fc-match"), reason="needs fontconfig")
def test_a_font_is_found_by_its_letters_in_a_folder_of_any_name(launch, tmp_path, monkeypatch):
    """The font that comes with pygame has a few Arabic letters, and the game's own have none."""
    (folder := tmp_path / "josé").mkdir()
    installed = shutil.copy(Path(pygame.__file__).with_name("freesansbold.ttf"), folder)
    configuration = f"<fontconfig><dir>{folder}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    (tmp_path / "fonts.conf").write_text(configuration, "utf-8")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    monkeypatch.setattr(fonts, "_stand_in", fonts._stand_in.__wrapped__)  # without its cache
    player = launch()
    player.keys("w tab")
    player.paste("李明 بس")
    assert "李明 بس" in player.screen
    assert fonts._stand_in("ب", Face.REGULAR) == (installed, "ARABIC")


def test_a_name_keeps_its_joiners(launch, monkeypatch):
    name = "علی\N{ZERO WIDTH NON-JOINER}رضا"
    player = launch()
    player.keys("w tab")
    player.paste(name + "\N{RIGHT-TO-LEFT MARK}")
    assert f"Hides first {name} Seeks" in player.screen
    monkeypatch.setattr(fonts, "_stand_in", lambda char, _: char.isalpha() and ("file", "ARABIC"))
    monkeypatch.setattr(fonts, "_stand_in_font", lambda *_: "one font")
    assert fonts.pieces_of(name, Face.REGULAR, 16) == [("one font", name)]
