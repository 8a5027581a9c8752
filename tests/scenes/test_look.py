"""On every screen, text is whole, apart, large enough and readable."""

import re
from functools import lru_cache, partial
from itertools import chain, combinations

import pygame
import pytest

from game.engine import Grid
from game.engine.shapes.hexagon import HexGrid
from game.graphics import theme
from game.graphics.canvas import Canvas
from game.graphics.fonts import Face, font, pieces_of
from game.text import catalogues
from game.text.language import use_catalogue
from game.text.play import TOOLS
from game.widgets.controls import ControlRole
from game.widgets.requests import Go
from tests.helpers import tour
from tests.helpers.cases import ROOT
from tests.helpers.pseudo import PseudoLanguage

WINDOWS = [(800, 600), (1366, 768), (1920, 1080), (800, 1300)]
SHARE_THEIR_ROOM = (
    ControlRole.OPTION,
    ControlRole.GRID,
    ControlRole.TABLE,
    ControlRole.LIST,
)  # with a parent, or what is on them
swept = partial(pytest.param, marks=pytest.mark.sweep)


def faults(player):
    sheet, window = player.app.sheet, player.surface.get_rect()
    if sheet.is_overfull:
        yield "some widgets have too little room"
    for each in sheet.lettering:
        if not (each.fits and window.contains(each.rect)):
            yield f"{each.words!r} is cut off"
        if re.search(r"\bNone\b|[{}]", each.words):
            yield f"{each.words!r} shows a value that is missing"
        if each.size < 13:
            yield f"{each.words!r} is too small"
        if (contrast := lowest_contrast(sheet, each)) < 4.5:
            yield f"{each.words!r} has a contrast of {contrast:.1f}"
    inked = [(each, ink(each)) for each in sheet.lettering]
    for (first, area), (second, other) in combinations(inked, 2):
        if area.colliderect(other):
            yield f"{first.words!r} overlaps {second.words!r}"
    apart = (each for each in sheet.controls if each.role not in SHARE_THEIR_ROOM)
    for first, second in combinations(apart, 2):
        if first.rect.colliderect(second.rect):
            yield f"{first.id} overlaps {second.id}"


def ink(lettering):
    return lettering.sprite.get_bounding_rect().move(lettering.rect.topleft)


def lowest_contrast(sheet, lettering):
    stamps, area = sheet.canvas.stamps, ink(lettering)
    nth = max(
        n for n, s in enumerate(stamps) if s[0] is lettering.sprite and lettering.rect == s[1]
    )
    under = area.collidelistall([place for _, place, _ in stamps[:nth]])
    behind = tuple(stamps[n] for n in under)
    return contrast_over(behind, tuple(area), lettering.size, lettering.colour)


@lru_cache(500)  # most of a screen is the same as the last one's
def contrast_over(stamps, area, size, colour):
    """Against the mean colour behind each stretch of the line that is about a letter wide."""
    area = pygame.Rect(area)
    behind, canvas = pygame.Surface(area.size), Canvas()
    for sprite, (x, y, _, _), part in stamps:
        canvas.put(sprite, (x - area.x, y - area.y), area=part)
    canvas.paint(behind, over=None)
    stretches = (
        pygame.Rect(left, 0, size, area.height).clip(behind.get_rect())
        for left in range(0, area.width, size)
    )
    colours = (pygame.transform.average_color(behind, each)[:3] for each in stretches)
    return min((theme.contrast(colour, each) for each in colours), default=21)


def faults_along(player, screens):
    return [f"{screen}: {fault}" for screen in screens for fault in faults(player)]


@pytest.mark.parametrize(
    ("window", "rows", "cols", "atoms"),
    [
        (WINDOWS[0], 8, 8, 5),
        *(swept(window, 8, 8, 5) for window in WINDOWS[1:]),
        *(swept(WINDOWS[0], *size) for size in ((4, 4, 4), (4, 12, 4))),
        *(swept(window, 12, 12, 3) for window in WINDOWS[2:]),
    ],
    ids=str,
)
def test_a_game_with_every_port_fired(launch, window, rows, cols, atoms):
    player = launch(size=window)
    assert faults_along(player, tour.game_screens(player, Grid(rows, cols), atoms)) == []


@pytest.mark.parametrize(
    "size", [(HexGrid(), 5), (Grid(), range(3, 7)), swept((Grid(20, 20), 5))], ids=str
)
def test_every_other_kind_of_box_fits_the_smallest_window(launch, size):
    player = launch(size=WINDOWS[0])
    assert faults_along(player, tour.game_screens(player, *size)) == []


@pytest.mark.sweep
@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_the_other_screens(launch, window):
    player = launch(size=window)
    assert faults_along(player, tour.other_screens(player)) == []


@pytest.mark.sweep
@pytest.mark.parametrize("window", [WINDOWS[0], WINDOWS[-1]], ids=str)
def test_every_screen_with_larger_text(launch, window):
    launch().context.change_settings(large_text=True)
    player = launch(size=window)
    player.frame()
    screens = chain(tour.game_screens(player, Grid(), 5), tour.other_screens(player))
    assert faults_along(player, screens) == []


@pytest.mark.parametrize("code", ["en", swept("de")])
def test_a_newcomer_s_screens(launch, monkeypatch, code):
    monkeypatch.setenv("LANGUAGE", code)
    player = launch(size=WINDOWS[0], is_new=True)
    assert faults_along(player, tour.game_screens(player, Grid(), 4)) == []


def untranslated(player):
    """Plain letters may stand only in codes, dates, and names of the game, keys and languages."""
    for each in player.app.sheet.lettering:
        rest = re.sub(r"\d+ [A-Z][a-z]{2} \d{4}|^[0-9A-Z]{4}( [0-9A-Z]{4})*$", "", each.words)
        rest = re.sub(r"Black Box|\b[BXN]\w{3}(-\w{4})*|\b[A-Z]\d*\b", "", rest)
        if re.search("[A-Za-z]", rest) and rest not in map(catalogues.name_of, catalogues.codes()):
            yield f"{each.words!r} is not translated"


@pytest.mark.sweep
@pytest.mark.parametrize("window", [WINDOWS[0], WINDOWS[-1]], ids=str)
def test_a_longer_language_fits_and_leaves_no_english(launch, window):
    player = launch(size=window)
    use_catalogue(PseudoLanguage())
    player.app.go(Go.MENU)
    screens = chain(
        tour.game_screens(player, Grid(), 5),
        tour.other_screens(player, ("Ŵìĺĥèĺḿìñà Ḿùḿḿś", "Ζωή")),
    )
    found = [
        f"{name}: {fault}" for name in screens for fault in (*faults(player), *untranslated(player))
    ]
    assert found == []


@pytest.mark.sweep
@pytest.mark.parametrize("code", catalogues.codes()[1:])
def test_every_screen_in_each_language(launch, monkeypatch, code):
    monkeypatch.setenv("LANGUAGE", code)
    player = launch(size=WINDOWS[0])
    assert player.context.language == code
    player.keys("return")
    assert all(name() in player.screen for name in TOOLS.values())
    player.leave()
    screens = chain(tour.game_screens(player, Grid(), 5), tour.other_screens(player))
    assert faults_along(player, screens) == []


@pytest.mark.sweep
def test_the_longest_figures_fit_the_smallest_window(launch):
    player = launch(size=WINDOWS[0])
    assert faults_along(player, tour.game_screens(player, Grid(12, 12), 10)) == []


def test_every_pair_has_its_own_colour_and_a_readable_label():
    assert len(set(theme.PAIR_PEGS)) == len(Grid(20, 20).ports) // 2
    for colour in (*theme.PAIR_PEGS, theme.ABSORBED_PEG, theme.REFLECTED_PEG):
        assert theme.contrast(theme.ink_on(colour), colour) >= 4.5


def test_the_game_s_own_words_need_no_system_font(launch):
    launch()
    sources = [*ROOT.glob("game/text/**/*.py"), *ROOT.glob("assets/*.toml")]
    sources += ROOT.glob("assets/languages/*.po")
    signs = "".join({char for path in sources for char in path.read_text("utf-8") if char > "~"})
    assert set("→…’ß¿") <= set(signs)  # or the search has lost the files
    for face in (Face.REGULAR, Face.STRONG):
        assert pieces_of(signs, face, 20) == [(font(face, 20), signs)]
