"""The catalogues are whole and current, and the game speaks the player's language."""

import subprocess
import sys
from io import BytesIO
from string import Formatter

import pygame
import pytest
from babel.messages.mofile import read_mo

from assets.make import languages
from game.scenes.menu.settings import LANGUAGE
from game.text import catalogues
from game.text.language import first_weekday, number
from tests.helpers.cases import ROOT

VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LC_TIME", "LANG"
each_language = pytest.mark.parametrize("code", catalogues.codes()[1:])


@pytest.fixture
def system(monkeypatch):
    def set_to(by_sdl=(), **variables):
        for name in VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))
        locales = [{"language": code, "country": None} for code in by_sdl]
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)

    return set_to


def forms_of(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(form):
    return {name for _, name, _, _ in Formatter().parse(form) if name is not None}


def held_in(compiled):
    """Without the header, which names Babel's version."""
    return [(each.id, each.string) for each in read_mo(BytesIO(compiled)) if each.id]


def faults(catalogue):
    for wanted in filter(lambda message: message.id, languages.template()):
        found = catalogue.get(wanted.id, wanted.context)
        if not (found and languages.is_translated(found.string)) or found.fuzzy:
            yield f"missing: {wanted.id}"
            continue
        english = [placeholders(form) for form in forms_of(wanted.id)]
        *singular, plural = (placeholders(form) for form in forms_of(found.string))
        may_go = {"count", "left"}  # "one" can be a word
        known = set().union(*english)
        is_singular_right = all(english[0] - may_go <= each <= known for each in singular)
        if plural != english[-1] or not is_singular_right:
            yield f"wrong placeholders: {wanted.id}"
        length, translated = (len(forms_of(each)[-1]) for each in (wanted.id, found.string))
        if length > 30 and translated < length / 2:
            yield f"too short to say the same: {wanted.id}"


def test_the_languages():
    assert list(map(catalogues.name_of, ("en", "de", "es"))) == ["English", "Deutsch", "Español"]


@each_language
def test_a_catalogue_is_whole_and_compiled(code):
    path = languages.FOLDER / f"{code}.po"
    catalogue = languages.read(path)
    assert list(faults(catalogue)) == []
    assert len(catalogue) == len(languages.template())
    assert held_in(path.with_suffix(".mo").read_bytes()) == held_in(languages.compiled(catalogue))


def test_a_missing_message_and_a_wrong_placeholder_are_noticed():
    catalogue = languages.read(languages.FOLDER / "de.po")
    catalogue["Zigzag"].string, catalogue["Box {number}"].string = "", "Box {nummer}"
    assert list(faults(catalogue)) == ["wrong placeholders: Box {number}", "missing: Zigzag"]


@each_language
def test_lists_within_a_message_keep_their_length(code):
    for message in languages.read(languages.FOLDER / f"{code}.po"):
        if forms_of(message.id)[0].startswith(("January ", "Mo Tu ", "A B C ")):
            assert len(message.string.split()) == len(message.id.split())


@pytest.mark.parametrize(
    ("variables", "by_sdl", "word"),
    [
        ({"LANG": "de_AT.UTF-8"}, ["de"], "Spielen"),
        ({"LANGUAGE": "tlh:es_MX", "LANG": "de_DE"}, ["de"], "Jugar"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, ["de"], "Play"),
        ({"LANG": "tlh.UTF-8"}, ["tlh"], "Play"),
        ({}, ["tlh", "es", "en"], "Jugar"),
        ({}, [], "Play"),
    ],
)
def test_it_follows_the_system(launch, system, variables, by_sdl, word):
    system(by_sdl, **variables)
    assert word in launch().screen.split()


@pytest.mark.parametrize(
    ("variables", "weekday", "written"),
    [
        ({"LANG": "de_DE", "LC_MESSAGES": "en_US"}, 0, "1,234.5"),
        ({"LANG": "en_US", "LC_MESSAGES": "de_DE"}, 6, "1.234,5"),
        ({"LANG": "de_CH", "LC_MESSAGES": "de_DE"}, 0, "1'234.5"),
        ({"LANG": "es_ES", "LANGUAGE": "es_MX"}, 0, "1.234,5"),
        ({"LANG": "de_CH", "LC_NUMERIC": "de_DE", "LC_TIME": "en_US"}, 6, "1.234,5"),
        ({"LANG": "de_DE", "LC_TIME": "de_DE", "LC_ALL": "en_US"}, 6, "1,234.5"),
    ],
)
def test_the_region_is_not_taken_from_the_messages(system, variables, weekday, written):
    system(**variables)
    catalogues.speak(catalogues.wished_by_the_environment())
    assert (first_weekday(), number(1234.5)) == (weekday, written)


def test_a_choice_holds_at_once_and_over_the_system_and_moves_no_key(launch, system):
    player = launch()
    player.keys("o")
    player.choose(LANGUAGE, catalogues.codes().index("de"))
    assert "Einstellungen" in player.screen
    system(LANG="es_ES")
    player = launch()
    player.keys("return 3 return g y")
    assert player.title == "Black Box - nicht gelöst, Punkte: 21"


def test_a_language_that_has_gone_gives_way_to_the_system_s(launch, system):
    launch().context.change_settings(language="../xx")
    system(LANG="es_ES")
    assert "Jugar" in launch().screen


def test_news_from_opening_the_data_file_is_in_the_language_too(launch, system, tmp_path):
    system(LANG="de_DE")
    (tmp_path / "blackbox.sqlite3").write_bytes(b"not a database" * 100)
    assert "beschädigt" in launch().context.notices.current


def test_the_command_line_speaks_it_too(system):
    system(LANG="de_DE.UTF-8")
    command = [sys.executable, "main.py", "--seed", "x"]
    assert b"der Startwert muss" in subprocess.run(command, cwd=ROOT, capture_output=True).stderr
