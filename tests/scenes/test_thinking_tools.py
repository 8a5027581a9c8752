"""Threads, notes, Try, pins and the log, by mouse, by one finger and by keyboard."""

import pygame
import pytest

from game.board.check_log import SHOW_CHECK
from game.board.rays import styles
from game.board.rays.flights import Flight
from game.engine import Grid, Molecule
from game.engine.worksheet import Marks
from game.graphics import sprites
from game.graphics.sprites import Badge
from game.modes.on_the_board.view import MarkingTool
from game.scenes.menu.scene import RECORDS, SETTINGS
from game.scenes.menu.settings import VOLUME
from game.scenes.panels.marking import SUGGESTED_LINK, TOOL, UNDO
from game.scenes.panels.parts import CHECK, COPY_CODE
from game.scenes.records.calendar import DAY
from game.widgets.commands import PAGE_UP
from tests.helpers.cases import FAIR

NEARLY = FAIR.atoms - {(0, 0)} | {(5, 5)}


@pytest.fixture
def player(launch):
    return launch(molecule=FAIR)


def badges(player, kind):
    cell = player.geometry.px
    wanted = {sprites.badge(max(12, cell(size)), kind) for size in (0.3, 0.34, 0.4)}
    return sum(sprite in wanted for sprite, _, _ in player.app.sheet.canvas.stamps)


def styles_in_flight(player):
    return [f.style.texture for f in player.scene.tabletop.motion.flights if isinstance(f, Flight)]


def picture(player):
    player.settle()
    return pygame.image.tobytes(player.surface.subsurface(player.geometry.squares), "RGB")


def test_news_is_not_drawn_as_a_mistake(player):
    player.fire(*range(1, 12))
    player.settle()
    assert badges(player, Badge.UNEXPLAINED) and not badges(player, Badge.WRONG)
    player.place(NEARLY)
    player.hover(player.port(1))
    player.settle()
    assert badges(player, Badge.UNEXPLAINED) and badges(player, Badge.WRONG)


def test_nothing_tells_of_a_ray_before_it_lands(player):
    player.place(NEARLY)
    player.fire(1)
    assert "not fit" not in player.screen
    player.settle()
    assert "not fit" in player.screen and not badges(player, Badge.WRONG)


def test_the_score_holds_until_the_verdict(player):
    player.place(NEARLY)
    player.keys("c g y")
    assert "0 rays + 5 penalty" in player.screen
    player.settle()
    assert "0 rays + 10 penalty" in player.screen


def test_each_result_has_its_own_sound(player):
    deflected = next(ray for ray in map(FAIR.fire, FAIR.grid.ports) if ray.is_deflected)
    heard = []
    for port in (1, 2, deflected.entry):
        player.sounds.clear()
        player.fire(port)
        player.settle()
        heard += [name for name, *_ in player.sounds if name in ("thud", "spit", "burst")]
    assert heard == ["thud", "spit", "burst"]


def test_light_moves_in_every_frame_from_the_click_to_the_peg(player):
    player.fire(3)
    frames = []
    while player.scene.tabletop.is_ray_under_way:
        frames.append(pygame.image.tobytes(player.surface.subsurface(player.geometry.frame), "RGB"))
        player.frame()
    assert len(set(frames)) == len(frames) > 30


def test_a_marble_sends_threads_that_rise_in_pitch(player):
    player.fire(1, 2, 32)
    player.settle()
    player.sounds.clear()
    player.place([(0, 0)])
    assert styles_in_flight(player).count(styles.Texture.THREAD) == 3
    assert badges(player, Badge.RIGHT) == 0  # each tick waits for its thread
    player.settle()
    assert badges(player, Badge.RIGHT) == 3
    assert [name for name, *_ in player.sounds if "pluck" in name] == [
        "pluck-0",
        "pluck-1",
        "pluck-2",
    ]


def test_the_bare_game_has_no_ticks_threads_or_predictions(launch):
    launch().context.change_settings(bare=True)
    player = launch(molecule=FAIR)
    player.place(NEARLY)
    player.hover((0, 0))
    before = picture(player)
    player.fire(3, 1)
    assert not styles_in_flight(player)
    player.hover(player.port(5))
    assert picture(player) == before
    assert not any(badges(player, kind) for kind in Badge) and "not fit" not in player.screen


def test_a_drag_crosses_out_a_run_in_one_step_and_another_clears_it(player):
    player.drag(player.square((1, 0)), player.square((1, 5)), button=3)
    assert player.game.marks.crosses == {(1, col) for col in range(6)}
    player.drag(player.square((1, 2)), player.square((1, 4)), button=3)
    assert player.game.marks.crosses == {(1, 0), (1, 1), (1, 5)}
    player.press(UNDO, UNDO)
    assert not player.game.marks.crosses


def test_one_button_does_it_all(player):
    player.choose(TOOL, 1)
    player.drag(player.square((0, 2)), player.square((3, 2)))
    player.choose(TOOL, 2)
    player.place([(6, 6)])
    player.fire(3)
    player.choose(TOOL, 0)
    player.place([(5, 5)])
    assert player.game.marks == Marks({(5, 5)}, {(row, 2) for row in range(4)}, {(6, 6)})
    assert player.game.score == 1


def test_the_tools_can_be_picked_by_keyboard(player):
    player.keys("tab tab right home space")
    assert (player.scene.tabletop.input.tool, player.game.marks.crosses) == (
        MarkingTool.CROSS,
        {(0, 0)},
    )


@pytest.mark.parametrize(("key", "marbles"), [("k", {(1, 1)}), ("d", set())])
def test_try(player, key, marbles):
    player.keys("t")
    player.place([(1, 1)])
    in_pencil = picture(player)
    player.keys(key)
    assert player.game.marks.marbles == marbles and picture(player) != in_pencil


def test_a_click_on_a_peg_pins_its_prediction(player):
    player.place([(5, 5)])
    player.fire(3, 1)
    pictures = []
    for _ in range(3):
        player.keys("home left p p")  # pinned and unpinned, which leaves no other line on show
        player.hover((0, 0))
        pictures.append(picture(player))
        player.click(player.geometry.hole(3))
    assert pictures[0] == pictures[2] != pictures[1]
    assert player.game.score == 2


def test_a_paid_check_stays_in_the_log_and_shows_its_marbles(player):
    player.fire(1)
    player.place(NEARLY)
    player.settle()
    assert "1 ray does not fit +5 for each wrong marble" in player.screen
    player.press(CHECK)
    assert player.scene.dialog is None
    player.place(NEARLY)
    player.hover((0, 0))
    plain = picture(player)
    player.press((SHOW_CHECK, 0))
    assert "3/4" in player.screen and picture(player) != plain


@pytest.mark.parametrize(
    ("flags", "cost"),
    [
        (("--atoms", "2"), "Hint costs this game’s stars"),
        (("--puzzle", "3"), "Hint costs a star"),
    ],
)
def test_hint_says_what_it_costs_until_that_is_paid(launch, flags, cost):
    player = launch(*flags)
    assert cost in player.screen
    player.keys("h escape")
    assert player.game.hints == 1 and cost not in player.screen


def test_the_verdict_waits_for_the_last_atom_and_a_better_game_ends_bigger(launch):
    endings = []
    for rays in (0, 9, 20):
        player = launch("--atoms", "4")
        player.fire(*range(1, rays + 1))
        player.solve()
        player.wait(1.5)
        assert "olved" not in player.screen and "coach" not in player.screen
        player.settle()
        heard = [name for name, *_ in player.sounds]
        endings.append((heard.count("star"), "fanfare" in heard))
    assert endings[0] == (3, True) and endings[-1] == (1, False)


def test_a_notice_stays_on_its_own_screen(player):
    player.solve()
    player.pick(COPY_CODE)
    assert "Copied" in player.screen
    player.leave()
    assert "Copied" not in player.screen


def test_the_volume_slides(launch):
    player = launch()
    player.press(SETTINGS)
    groove = player.control(VOLUME).rect
    player.drag(groove.center, (groove.right + 50, groove.centery))
    player.hover(groove.midleft)
    assert player.context.settings.volume == 10


def test_a_past_day_is_played_from_the_calendar(launch):
    player = launch()
    player.press(RECORDS, PAGE_UP, (DAY, 24))
    assert str(player.game.setup.day) == "2026-12-24"


@pytest.mark.parametrize("is_bare", [True, False])
def test_light_crosses_the_squares_unless_the_game_is_bare(launch, is_bare):
    launch().context.change_settings(bare=is_bare)
    player = launch(molecule=FAIR)
    middle = player.surface.subsurface(player.geometry.squares.scale_by(0.6))
    before = pygame.image.tobytes(middle, "RGB")
    player.fire(4)
    player.wait(0.55)
    assert player.scene.tabletop.is_ray_under_way
    assert (pygame.image.tobytes(middle, "RGB") == before) == is_bare


@pytest.mark.parametrize(
    ("atoms", "ports", "ringed"),
    [
        ({(0, 2), (2, 3), (4, 3)}, (2, 3, 4), set()),
        ({(0, 2), (4, 0)}, (1, 4), {(2, 0), (4, 0)}),
        ({(1, 3), (3, 0)}, (1, 3), {(3, 0)}),
    ],
    ids=["doorsteps", "both", "one doorstep"],
)
def test_a_reflection_rings_no_square_that_another_ray_has_cleared(launch, atoms, ports, ringed):
    player = launch(molecule=Molecule(Grid(5, 6), atoms))
    player.fire(*ports)
    player.settle()
    assert player.scene.tabletop.link_in_hand(player.board) == ringed
    assert ("would be the simplest cause" in player.screen) == bool(ringed)
    assert bool(player.shows(SUGGESTED_LINK)) == bool(ringed)


def test_a_reflection_rings_no_square_that_a_ray_along_the_edge_has_passed(launch):
    player = launch(molecule=Molecule(Grid(), {(6, 1), (1, 4), (3, 4)}))
    player.fire(32, 3)
    player.settle()
    assert player.board.known_ray(3).is_reflected
    assert not player.scene.tabletop.link_in_hand(player.board)


def test_a_reflection_rings_no_square_that_the_player_has_crossed_out(launch):
    player = launch(molecule=Molecule(Grid(5, 6), {(4, 0)}))
    player.click(player.square((2, 0)), button=3)
    player.fire(4)
    player.settle()
    assert player.scene.tabletop.link_in_hand(player.board) == {(4, 0)}
