from game.engine.moves import ToggleMarble
from game.modes.lid_on.seeking import AskForHint
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.mode import Tutorial


def after_tasks(store, title, count):
    mode = Tutorial(store, index=[lesson.title for lesson in lessons()].index(title))
    return store.play(mode, *(task.move for task in mode.lesson.tasks[:count]))


def test_closing_the_hint_goes_back_to_asking_for_it(store):
    mode = after_tasks(store, "Ask the coach", 3)
    picture = mode.view.board.hint.page.picture
    assert (mode.view.tasks_done, len(picture.atoms)) == (3, 1)
    assert store.play(mode, AskForHint()).view.tasks_done == 1


def test_lifting_the_marble_goes_back_to_putting_it_down(store):
    mode = after_tasks(store, "Find one atom", 2)
    assert store.play(mode, mode.lesson.tasks[1].move).view.tasks_done == 1


def test_finding_the_atom_by_hand_passes_over_the_rest_of_the_hint(store):
    mode = after_tasks(store, "Ask the coach", 2)
    assert store.play(mode, ToggleMarble((2, 4))).view.tasks_done == 4
