"""A walk through every screen, at its most crowded. Tests and the pictures both follow it."""

from datetime import timedelta

import pygame
from msgspec.structs import replace

from game.board.check_log import SHOW_CHECK
from game.engine.codes.letters import Terms
from game.engine.codes.molecules import to_challenge_code
from game.engine.codes.pasted import held_in
from game.engine.moves import Fire, SeeHint
from game.engine.setup import Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.square import Grid
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.progress import Subject
from game.scenes.match.new_match import ALLOW_TWINS, MORE_OPTIONS, OPPONENT, ROUND_COUNT
from game.scenes.match.post_box import WATCH
from game.scenes.menu.box_picker import SIZE
from game.scenes.menu.lobby import CHANGE_BOX
from game.scenes.panels.panel import SETTINGS_IN_PLAY
from game.scenes.panels.result import COPY_RESULT
from game.scenes.puzzles.making import PICK_PEGS
from game.scenes.puzzles.printing import WHAT
from game.scenes.puzzles.training import BY_HAND
from game.scenes.run.new_run import KIT
from game.scenes.run.tools import PEEK, TRACER
from game.solver import deal
from game.solver.cards.card import Pattern
from game.text.letters import message
from game.widgets.commands import ACCEPT, PAGE
from game.widgets.controls import ControlRole
from game.widgets.requests import Play, Resume
from tests.helpers.cases import FAIR, TWIN_A, solved
from tests.helpers.letters import a_wrong_check, first_letter, reply_to
from tests.helpers.store import TODAY, long_game

LONG_NAMES = ("Wilhelmina Mumms", "李小龍 Ζωή Юлия")


def game_screens(driver, grid, atom_count):
    """Yields a name at each screen of one game, in which every port gets fired."""
    yield from _choose(driver, grid, atom_count)
    driver.wait(1.2)
    yield "menu"
    driver.press(ACCEPT)
    driver.settle()
    yield "start"
    atoms = driver.game.setup.molecule.atoms
    empty = [square for square in grid.squares if square not in atoms]
    driver.place([*sorted(atoms)[1:-1], empty[5]])
    driver.fire(*grid.ports[1::6])
    driver.settle()
    yield "prediction"
    driver.keys("escape")
    yield "game-menu"
    driver.keys("q")
    yield "continue"
    driver.keys("c")
    driver.keys("t")
    driver.drag(driver.square(empty[6]), driver.square(empty[8]), button=3)
    driver.place([empty[9]])
    driver.settle()
    yield "try"
    driver.keys("k")
    driver.place(empty[10 : 10 + driver.board.in_tray])
    driver.keys("c")
    driver.settle()
    driver.hover(driver.control((SHOW_CHECK, 0)).rect.center)
    yield "check"
    driver.hover((0, 0))
    driver.keys("h")
    for nth, key in enumerate("hvhh"):
        driver.settle()
        yield f"hint-{nth + 1}"
        driver.keys(key)
    driver.keys("o")
    driver.settle()
    yield "odds"
    driver.fire(*grid.ports)
    driver.keys("home down right w")
    driver.settle()
    yield "why-not"
    driver.click(driver.square(empty[0]), button=3)
    driver.settle()
    yield "every-port"
    driver.keys("g")
    yield "dialog"
    driver.keys("y")
    driver.wait(1)
    yield "opening"
    driver.settle()
    yield "reveal"
    driver.keys("r")
    for _ in range(3):
        driver.settle()
        yield "costs"
        driver.keys("right")
    driver.keys("down right right")
    driver.settle()
    yield "review"
    driver.keys("end o")
    driver.settle()
    yield "review-odds"
    driver.keys("down down right")
    driver.settle()
    yield "walk-through"
    driver.keys("escape leave")


def other_screens(driver, names=LONG_NAMES):
    yield from _lobby(driver)
    yield from _newcomer(driver)
    yield from _tutorial(driver)
    yield from _hexagon(driver)
    yield from _puzzles(driver)
    yield from _for_a_class(driver)
    yield from _run(driver, names[0])
    yield from _match(driver, names)
    yield from _rival(driver)
    yield from _by_message(driver, names)
    yield from _records(driver)


def _choose(driver, grid, atom_count):
    yield "back-in-the-menu"
    driver.context.change_variant(grid=grid, atom_count=atom_count)
    driver.keys("s")
    driver.wait(0.5)
    yield "new-grid"
    driver.click(driver.control(SIZE).rect.inflate(-30, -30).bottomright)  # "Other"
    yield "other-size"
    driver.leave()


def _lobby(driver):
    for name, key in (("variant", "s"), ("settings", "o"), ("rules", "f1"), ("no-records", "r")):
        driver.keys(key)
        driver.wait(0.6)
        yield name
        driver.leave()
    driver.keys("f1 i")
    for pattern in Pattern:
        driver.wait(0.1)
        yield f"pattern-{pattern.value}"
        driver.keys("down")
    driver.keys("escape escape e")
    driver.type("BGG4-0000-0000")
    driver.keys("return")
    yield "bad-code"
    driver.keys("leave p l")
    driver.place(TWIN_A.atoms)
    driver.settle()
    driver.keys("t a")
    driver.settle()
    yield "practice"
    driver.keys("l s 3 return space space")
    driver.settle()
    yield "practice-steps"
    driver.leave()


def _newcomer(driver):
    """Games in which nothing has been explained yet, so that each footnote and offer is there."""
    context = driver.context
    taught = context.settings.taught
    for grid, atom_count, key in ((HexGrid(), range(3, 7), "return"), (Grid(), 4, "d")):
        context.change_settings(taught=(), variant=Variant(grid, atom_count))
        context.today = lambda: TODAY - timedelta(days=9)
        driver.keys(key)
        driver.settle()
        yield "first-game"
        for port in grid.ports[::5]:
            driver.fire(port)
            driver.settle()
            yield "first-rays"
        driver.keys("h")
        yield "first-hint"
        driver.keys("h")
        driver.settle()
        yield "first-nudge"
        driver.keys("escape")
        driver.pick(SETTINGS_IN_PLAY)
        yield "settings-in-play"
        driver.keys("escape g y")
        driver.settle()
        driver.leave()
    context.today = lambda: TODAY
    context.change_settings(taught=taught)


def _tutorial(driver, subject=Subject.BASICS):
    driver.keys("t")
    for number, lesson in enumerate(lessons(subject), start=1):
        yield f"lesson-{number}"
        for task in lesson.tasks:
            if task.is_prediction:  # two wrong answers, unless its own port is the right one
                driver.app.go(driver.scene.perform(task.move))
                driver.frame()
                yield f"lesson-{number}-missed"
            if driver.scene.view.wanted is task.move:
                driver.app.go(driver.scene.perform(task.move))
            driver.hover((0, 0))
            driver.settle()
            yield f"lesson-{number}-done"
        if lesson.find:
            driver.solve()
            driver.hover((0, 0))
            driver.settle()
            yield f"lesson-{number}-found"
        driver.keys("n")
    driver.leave()


def _hexagon(driver):
    driver.keys("s")
    driver.click(driver.control(SIZE).rect.inflate(-30, -30).bottomleft)
    yield "hexagon-chosen"
    driver.leave()
    driver.keys("f1")
    yield "hexagon-rules"
    driver.leave()
    yield from _tutorial(driver, Subject.HEXAGON)
    driver.context.change_variant(grid=Grid(), atom_count=range(3, 7))
    yield from _tutorial(driver, Subject.UNKNOWN_COUNT)
    driver.context.change_variant(atom_count=4)


def _puzzles(driver):
    driver.keys("z")
    yield "new-map"
    driver.keys("return")
    yield "puzzle-lesson"
    driver.keys("h")
    driver.settle()
    driver.keys("h h")
    driver.settle()
    yield "puzzle-lesson-card"
    for number in range(7):
        atoms = driver.game.setup.molecule.atoms
        if number == 3:
            driver.fire(min(port for port in range(1, 9) if not driver.board.known_ray(port)))
            yield "no-rays"
            driver.place([min(set(driver.board.grid.squares) - atoms)] * 2)
        driver.place(atoms)
        driver.settle()
        yield f"puzzle-{number}-solved"
        driver.keys("return")
    driver.keys("z")
    yield "map"
    driver.choose(PAGE, 1)
    yield "training"
    driver.press(ACCEPT)
    driver.settle()
    yield "training-puzzle"
    empty = sorted(set(driver.board.grid.squares) - driver.game.setup.molecule.atoms)
    while driver.scene.view.taken_back < 2:
        driver.place([empty.pop()] * 2)
        yield "training-guesses"
    driver.place_the_answer()
    driver.settle()
    yield "training-solved"
    driver.keys("n")
    driver.settle()
    driver.place(driver.board.grid.squares[:1])
    skipped = Resume(driver.scene.mode.save.row)
    driver.keys("n")
    driver.app.go(skipped)
    yield "training-skipped"
    driver.keys("z")
    driver.choose(PAGE, 1)
    driver.press(BY_HAND, ACCEPT)
    driver.settle()
    yield "endless-puzzle"
    driver.keys("c")
    code = pygame.scrap.get_text()
    driver.place(driver.game.setup.molecule.atoms)
    driver.settle()
    yield "endless-solved"
    driver.keys("r right")
    driver.settle()
    yield "puzzle-walk-through"
    driver.keys("leave z")
    driver.choose(PAGE, 1)
    driver.press(BY_HAND)
    yield "endless"
    driver.leave()
    driver.keys("f1 i d")
    driver.settle()
    yield "drill"
    driver.leave()
    driver.paste(code)
    driver.keys("return")
    yield "shared-puzzle"
    driver.leave()


def _for_a_class(driver):
    driver.keys("z")
    driver.choose(PAGE, 2)
    for nth in range(3):
        driver.choose(WHAT, nth)
        yield "print"
    driver.leave()
    driver.keys("p z")
    driver.settle()
    yield "making-a-puzzle"
    driver.press((PICK_PEGS, 2))
    driver.settle()
    yield "a-puzzle-made"
    driver.keys("b k f5 y 3 return")
    yield "a-ray-waits"
    driver.keys("return")
    driver.settle()
    yield "projector"
    for _ in range(2):
        driver.keys("h")
        driver.settle()
        yield "projected-hint"
    driver.keys("escape escape" if driver.board.hint else "escape")
    yield "projector-menu"
    driver.keys("escape")
    driver.solve()
    driver.settle()
    yield "projected-result"
    driver.keys("f5")
    driver.leave()


def _run(driver, name):
    driver.keys("u")
    yield "new-run"
    driver.keys("l")
    yield "collection"
    driver.keys("escape return")
    driver.settle()
    mode = driver.scene.mode  # its bosses ask less, so that any relics get through
    mode.run = replace(mode.run, book=replace(mode.run.book, quotas=(1000, 2000)))
    for number in range(1, 11):
        driver.settle()
        driver.fire(*list(driver.scene.view.fares)[:2])
        driver.settle()
        yield f"run-{number}"
        if driver.shows(PEEK) and number < 6:
            yield from _tools(driver, "e", "run-peeking")
        if driver.shows(TRACER) and number < 6:
            yield from _tools(driver, "r", "run-tracer")
        if number == 3:
            yield from _wrong_check(driver)
        if driver.scene.view.stage.boss or number == 4:
            driver.place_the_answer()
            driver.hover(driver.port(min(driver.scene.view.fares)))
            driver.settle()
            yield "ray-for-show"
        driver.solve()
        driver.hover((0, 0))
        if number == 7:
            driver.wait(3.6)
            yield "count-up"
        driver.settle()
        yield "run-solved"
        driver.keys("return")
        driver.settle()
        yield "run-relics"
        driver.keys("1")
        if number > 5:
            driver.settle()
            yield "let-one-go"
            driver.keys("2")
        driver.settle()
        yield f"run-offer-{number + 1}"
        driver.keys("1")
    driver.keys("escape")
    yield "run-menu"
    driver.keys("f1")
    yield "run-rules"
    driver.keys("escape")
    while not driver.scene.view.is_over:
        yield from _wrong_check(driver)
    driver.keys("return")
    driver.type(name)
    driver.settle()
    yield "run-end"
    driver.keys("return 2 return leave u")
    yield "run-tiers"
    driver.choose(KIT, 1)
    yield "run-kit"
    driver.keys("l tab tab")
    yield "collection"
    driver.keys("escape")
    driver.leave()


def _wrong_check(driver):
    atoms, checks = sorted(driver.game.setup.molecule.atoms), len(driver.game.checks)
    empty = [square for square in driver.board.grid.squares if square not in atoms]
    driver.place(driver.board.marks.marbles ^ {empty[checks], *atoms[1:]})
    driver.keys("c")
    driver.settle()
    yield "run-wrong-check"


def _tools(driver, key, screen):
    driver.keys(key)
    yield screen
    driver.keys(key)


def _match(driver, names):
    yield from _choose(driver, Grid(), 3)
    driver.keys("w tab")
    for name in names:
        driver.type(name)
        driver.keys("tab")
    yield "new-match"
    driver.press(CHANGE_BOX)
    yield "match-box"
    driver.keys("escape")
    driver.press(MORE_OPTIONS, ALLOW_TWINS)
    yield "match-options"
    driver.press(ACCEPT)
    for _ in names:
        yield "hand-over"
        driver.keys("return")
        driver.place(TWIN_A.atoms)
        driver.settle()
        yield "hide"
        driver.keys("c return 3 return leave")
        yield "match-card"
        driver.keys("w")
        yield "unfinished-match"
        driver.keys("return return")
        yield "round"
        driver.solve()
        driver.settle()
        yield "twins"
        driver.keys("n")
    yield "final-score"
    driver.leave()


def _rival(driver):
    driver.keys("w")
    driver.choose(OPPONENT, 0)
    yield "new-rival"
    driver.press(ACCEPT)
    yield "you-hide"
    driver.keys("r")
    driver.settle()
    driver.keys("c f")
    for _ in range(4):
        driver.frame(0.25)
        driver.frame(0.25)
        yield "hunt"
    driver.keys("n")
    driver.settle()
    yield "hunt-over"
    driver.keys("n")
    driver.settle()
    yield "to-beat"
    driver.solve()
    driver.settle()
    driver.keys("s n")
    yield "rival-beaten"
    driver.keys("escape ctrl+v")
    yield "challenge-code"
    driver.keys("return")
    driver.settle()
    yield "both-results"
    driver.leave()
    driver.paste(to_challenge_code(solved(deal(Grid(), 3, seed=99))))
    driver.keys("return 3 return")
    driver.solve()
    driver.settle()
    yield "challenge-lost"
    driver.keys("leave p r c")
    result = solved(driver.board.guess, [Fire(1), Fire(5), SeeHint()])
    driver.leave()
    driver.paste(to_challenge_code(result))
    driver.keys("return")
    driver.settle()
    yield "friend-s-result"
    driver.leave()


def _by_message(driver, names):
    driver.context.change_settings(name="")
    driver.keys("w")
    driver.choose(OPPONENT, 2)
    driver.choose(ROUND_COUNT, 1)
    yield "new-far-match"
    driver.press(ACCEPT)
    driver.keys("r")
    driver.settle()
    yield "hiding-for-a-friend"
    driver.keys("c")
    yield "first-message"
    (first,) = held_in(pygame.scrap.get_text()).letters
    moves = Fire(2), Fire(9), *a_wrong_check(first.hidden), Fire(20)
    replies = [reply_to(first, names[n % 2], 100 + n, moves[n % 3 :]) for n in range(25)]
    driver.paste(message(replies[0]))
    yield "a-reply"
    driver.paste("\n".join(map(message, replies))[:-9])
    yield "replies"
    driver.press((ControlRole.ROW, 0))
    yield "one-reply"
    driver.press(WATCH)
    for _ in range(3):
        driver.wait(2)
        yield "a-friend-s-hunt"
    driver.keys("n n")
    for letter in (first, reply_to(reply_to(replies[0], sender=first.sender), names[0], 100)):
        driver.paste(message(letter))
        yield "not-new"
    driver.paste(message(first_letter(FAIR, names[0], Terms(Variant(), 2, allows_hints=True))))
    yield "an-invitation"
    driver.keys("return")
    driver.solve()
    driver.settle()
    yield "a-round-s-result"
    driver.keys("n r")
    driver.settle()
    driver.keys("c")
    yield "second-message"
    driver.paste(message(reply_to(held_in(pygame.scrap.get_text()).letters[0], names[0], 77)))
    driver.keys("return n n")
    yield "far-match-end"
    driver.keys("escape")
    yield "whose-turn"
    driver.keys("w")
    yield "list-of-matches"
    driver.leave()


def _records(driver):
    driver.app.go(Play(long_game(driver.context)))
    yield "long-game"
    driver.keys("escape")
    for rays in (9, 7, 12, 8, 5, 4, 3, 6):
        driver.keys("d" if rays == 6 else "return")
        driver.fire(*range(2, 2 + rays))
        driver.solve()
        driver.frame(0.25)
        driver.settle()
        yield "win"
        driver.press(COPY_RESULT)
        yield "share"
        driver.keys("escape")
        driver.leave()
    yield "menu-later"
    driver.keys("r")
    for name in ("progress", "rating", "bests", "rivals", "runs", "history"):
        yield name
        driver.keys("right")
    driver.leave()
