"""The lessons and the rules page, held against the engine."""

import re
from itertools import chain

import pytest

from game.engine.molecule import molecule_in
from game.engine.moves import Fire, GiveUp, ToggleNote
from game.engine.paths import path_of
from game.engine.setup import PENALTY
from game.engine.shapes.shape import RayEvent
from game.modes.lid_on.seeking import ApplyHint, AskForHint
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.progress import Subject, lesson_data
from game.scenes.menu.ways_to_play import TUTORIAL
from game.scenes.panels.coaching import APPLY_HINT, HINT
from game.scenes.panels.parts import CHECK
from game.scenes.rules import diagrams
from game.scenes.tutorial import OPEN_THE_LID
from game.solver import analyse, twins
from game.widgets.commands import ONWARDS

BUTTONS = {
    AskForHint(): (HINT, "h"),
    ApplyHint(): (APPLY_HINT, "a"),
    GiveUp(): (OPEN_THE_LID, "return"),
}
CLAIMS = {
    "absorbs": lambda ray, events: ray.is_absorbed,
    "was absorbed": lambda ray, events: ray.is_absorbed,
    "not absorbed": lambda ray, events: not ray.is_absorbed,
    "is absorbed": lambda ray, events: ray.is_absorbed,
    "black peg": lambda ray, events: ray.is_absorbed,
    "reflected": lambda ray, events: ray.is_reflected,
    "white peg": lambda ray, events: ray.is_reflected,
    "pair of pegs": lambda ray, events: ray.is_deflected,
    "came out at": lambda ray, events: ray.is_deflected,
    "went straight": lambda ray, events: not events,
    "turned away": lambda ray, events: events == ["turned"],
    "turned back": lambda ray, events: events == ["turned back"],
    "without entering": lambda ray, events: events == ["reflected at the edge"],
}


def events_at_atoms(molecule, port):
    return [step.event.value for step in molecule.trace(port) if step.atoms]


def numbers_in(text):
    return set(map(int, re.findall(r"\b\d+\b(?!°)", text)))


@pytest.mark.parametrize(
    "lesson", [*chain.from_iterable(map(lesson_data, Subject))], ids=lambda lesson: lesson["title"]
)
def test_every_claim_holds(lesson):
    molecule = molecule_in(lesson["board"])
    for task in lesson.get("task", ()):
        if "fire" not in task:
            continue
        ray, events = molecule.fire(task["fire"]), events_at_atoms(molecule, task["fire"])
        assert (ray.exit, events) == (task.get("exit"), task["events"])
        assert numbers_in(task["ask"]) == {ray.entry}
        assert numbers_in(task["then"]) <= set(ray.ports)
        claims = [claim for words, claim in CLAIMS.items() if words in task["then"]]
        assert claims or numbers_in(task["then"]) == {ray.exit}
        assert all(claim(ray, events) for claim in claims)
    if "find" in lesson:
        assert not list(twins(molecule))


def test_one_ray_is_enough_where_a_lesson_says_so():
    (lesson,) = (lesson for lesson in lessons() if "single ray" in lesson.found)
    rays = [lesson.molecule.fire(task.move.port) for task in lesson.tasks[:1]]
    assert (len(rays), analyse(lesson.molecule.grid, 1, rays).layouts) == (1, 1)


def test_each_kind_of_ray_is_predicted_and_the_score_is_told_before_any_check():
    tasks = [task for lesson in lesson_data() for task in lesson["task"]]
    predicted = {event for task in tasks if task.get("predict") for event in task["events"]}
    assert predicted == {"absorbed", "turned", "turned back", "reflected at the edge"}
    first_with_a_check = next(lesson for lesson in lessons() if lesson.find)
    assert "guess wrongly costs five" in first_with_a_check.tasks[0].ask and PENALTY == 5


@pytest.mark.parametrize(("lesson", "answer"), [(0, 14), (1, 18), (1, (2, 3)), (2, 16)])
def test_a_wrong_prediction_gets_another_try_and_a_second_fires_the_ray(launch, lesson, answer):
    player = launch()
    player.keys("t" + " n" * lesson + (" 2 return" if lesson < 2 else ""))
    asked = player.scene.view.asked_port
    player.place([(0, 0)])
    assert "Pick a port that has no peg, or an atom." in player.screen
    for is_last_try in (False, True):
        player.fire(answer) if isinstance(answer, int) else player.place([answer])
        player.settle()
        assert "Not quite." in player.screen and ("try again" in player.screen) != is_last_try
        assert bool(player.board.known_ray(asked)) == is_last_try


def test_the_lesson_on_routes_holds_several_and_opens_the_lid_on_one_that_is_not_the_simplest(
    launch,
):
    player = launch()
    player.keys("t n n n 3 return")
    player.settle()
    lesson, routes = player.scene.view.lesson, player.board.routes(player.board.rays[0])
    assert path_of(lesson.molecule, 3).waypoints in [each.path.waypoints for each in routes[1:]]
    x, y = player.geometry.point((2.5, 4))  # between two squares of the true path's loop
    red, _, blue, _ = player.surface.get_at((x, y))
    assert player.board.revealed is None and red > blue + 20
    player.press(OPEN_THE_LID)
    player.settle()
    assert player.board.revealed == lesson.molecule.atoms
    assert "wrong" not in [name for name, *_ in player.sounds]


def test_the_diagrams_show_what_their_names_say():
    def shown(on_hexagons):
        return {
            name.english: events_at_atoms(molecule, port)
            for (name, _), molecule, port in diagrams(on_hexagons)
        }

    alike = {
        "Straight through": [],
        "Absorbed: AB": [RayEvent.ABSORBED.value],
        "Reflected: RE": [RayEvent.TURNED_BACK.value],
        "…or at the edge": [RayEvent.REFLECTED_AT_EDGE.value],
    }
    turned = [RayEvent.TURNED.value]
    assert shown(False) == alike | {"Deflected": turned, "Absorption wins": ["absorbed"]}
    assert shown(True) == alike | {"Turned 60°": turned, "Turned 120°": turned}


def right_pick(lesson, task):
    """The port or the square that does a task, or answers it."""
    if not isinstance(task.move, Fire):
        return task.move.square
    if not task.is_prediction:
        return task.move.port
    *_, last = lesson.molecule.trace(task.move.port)
    return lesson.molecule.fire(task.move.port).exit or last.atoms[0]


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_whole_tutorial(launch, by_mouse):
    player = launch()
    place = player.place if by_mouse else player.place_by_keys
    player.press(TUTORIAL) if by_mouse else player.keys("t")
    for lesson in lessons():
        for task in lesson.tasks:
            assert task.ask in player.screen
            if action := BUTTONS.get(task.move):
                player.press(action[0]) if by_mouse else player.keys(action[1])
            elif isinstance(task.move, ToggleNote):
                player.click(player.square(task.move.square), 3) if by_mouse else player.keys("x")
            elif isinstance(picked := right_pick(lesson, task), tuple):
                place([picked])
            elif by_mouse:
                player.fire(picked)
            else:
                player.keys(" ".join(str(picked)) + " return")
            player.settle()
            assert ("Right!" in player.screen) == task.is_prediction
            assert task.then in player.screen
        if lesson.find:
            place(lesson.molecule.atoms - player.board.marks.marbles)
            player.press(CHECK) if by_mouse else player.keys("c")
            assert lesson.found in player.screen
        player.press(ONWARDS) if by_mouse else player.keys("return")
    assert "Chapter 1 · Lesson" in player.screen
    assert player.context.records.history_length() == 0


def test_the_hint_lesson_gives_one_order_at_a_time_and_can_undo(launch):
    player = launch()
    nth = [AskForHint() in (task.move for task in each.tasks) for each in lessons()].index(True)
    player.keys("t" + " n" * nth + " h")
    assert player.board.hint is None and "Do the lit step first." in player.screen
    player.place([(0, 0)])
    assert player.board.marks.marbles
    player.keys("ctrl+z")
    assert not player.board.marks.marbles
    player.keys("1 2 return h escape")
    player.settle()
    assert "Press Hint" in player.screen and "put down a marble" not in player.screen
    player.keys("h h a")
    assert "Now finish the box" in player.screen and len(player.board.marks.marbles) == 1


def test_the_tutorial_can_be_left_and_is_offered_once(launch):
    player = launch()
    assert "New? Start here" in player.screen
    for lesson in range(len(lessons())):
        player.keys("t" + " n" * lesson + " leave")
        assert player.scene_name == "Menu"
    assert "New? Start here" not in launch().screen
