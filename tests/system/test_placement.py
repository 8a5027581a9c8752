import pytest
from pygame import Rect

from game.system.placement import Sizing, fitted, placed, room_in, smallest_in, usable_part

NORMAL, CHOSEN, LARGE = (1100, 680), (900, 640), (1600, 979)


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("screen", [(1366, 768), (1440, 900), (1920, 1080)])
@pytest.mark.parametrize("size", [NORMAL, (5000, 5000), (1, 1)])
def test_the_window_and_its_frame_fit_beside_a_task_bar(screen, scale, size):
    desktop = Rect(48, 0, screen[0] / scale - 48, screen[1] / scale)
    place, smallest = fitted(size, room_in(desktop)), smallest_in(room_in(desktop))
    assert desktop.contains(place.left - 8, place.top - 31, place.width + 16, place.height + 39)
    assert smallest[0] <= place.width and smallest[1] <= place.height


def test_a_laptop_has_room_for_the_usual_size():
    assert fitted(NORMAL, room_in(Rect(0, 0, 1366, 768 - 40))).size == NORMAL


@pytest.mark.parametrize(
    ("news", "is_maximised"),
    [
        ([True, LARGE], True),
        ([LARGE, True], True),
        ([LARGE, True, False], True),  # as on coming back from the task bar
        ([LARGE, True, False, CHOSEN], False),
        ([True, LARGE, CHOSEN, False], False),
    ],
)
def test_the_chosen_size_outlives_maximising_in_any_order_of_events(news, is_maximised):
    sizing, size = Sizing(NORMAL, is_maximised=False), NORMAL
    for each in [CHOSEN, *news]:
        if isinstance(each, bool):
            sizing.tell(is_maximised=each)
        else:
            size = each
        sizing.see(size, (0, 0) if size == LARGE else (200, 100))
    assert sizing.normal_corner == (200, 100)
    assert (sizing.normal_size, sizing.is_maximised) == (CHOSEN, is_maximised)


@pytest.mark.parametrize(
    ("corner", "expected"),
    [
        ((300, 200), (300, 200)),
        ((2000, 100), (2000, 100)),  # on the second screen
        ((1100, -50), (1012, 40)),  # partly off the first
        ((5000, 100), (510, 236)),  # on one that has been unplugged
        (None, (510, 236)),
    ],
)
def test_the_old_corner_holds_while_it_is_on_a_screen(corner, expected):
    screens = Rect(0, 0, 1920, 1080), Rect(1920, 0, 1280, 1024)
    assert placed(CHOSEN, corner, screens)[0] == Rect(expected, CHOSEN)


@pytest.mark.parametrize(
    ("work_area", "usable"),
    [
        ((48, 30, 1552, 970), (48, 30, 1552, 970)),
        ((1600, 0, 1920, 1050), (0, 0, 1600, 1000)),
        ((1590, 0, 1920, 1050), (0, 0, 1600, 1000)),
        ((0, 990, 1600, 1000), (0, 0, 1600, 1000)),
    ],
)
def test_a_work_area_that_is_not_this_screen_s_is_ignored(work_area, usable):
    assert usable_part(Rect(0, 0, 1600, 1000), Rect(work_area)) == usable


@pytest.mark.parametrize(
    ("stored", "opened"), [((2200, 1360), (2200, 1360)), (CHOSEN, (1600, 1200))]
)
def test_on_a_dense_desktop_a_stored_size_grows_only_to_the_minimum(stored, opened):
    assert placed(stored, None, [Rect(0, 0, 3840, 2160)], scale=2)[0].size == opened
