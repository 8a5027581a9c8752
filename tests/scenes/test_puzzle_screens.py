import pytest

from game.engine.codes.puzzles import Riddle, to_puzzle_code
from game.flags import parse
from game.modes.puzzles.chapters import numbered, stops
from game.scenes.menu.ways_to_play import PUZZLES
from game.scenes.panels.coaching import HINT
from game.scenes.panels.marking import PENCIL
from game.scenes.puzzles.rail import STOP
from game.widgets.commands import ONWARDS


def solve(driver):
    driver.place(driver.game.setup.molecule.atoms)


def test_the_flag_opens_that_puzzle_or_the_first_unsolved(launch):
    driver = launch("--puzzle")
    assert driver.title == "Black Box - puzzle 1"
    solve(driver)
    assert driver.title == "Black Box - puzzle 1, solved"
    assert launch("--puzzle").title == "Black Box - puzzle 2"
    driver = launch("--puzzle", " 60")
    driver.place([(0, 0)])
    assert launch("--continue").title == "Black Box - puzzle 60"


@pytest.mark.parametrize("flags", [["0"], ["99"], ["one"], ["1", "--seed", "2"], ["--daily"]])
def test_a_bad_flag_is_refused_in_one_line(flags, capsys):
    with pytest.raises(SystemExit):
        parse(["--puzzle", *flags])
    (line,) = capsys.readouterr().err.splitlines()
    assert "--puzzle" in line


def test_a_solved_puzzle_says_how_far_its_chapter_has_come(launch):
    driver, endings = launch("--puzzle", "1"), []
    for _ in range(10):
        solve(driver)
        driver.settle()
        endings.append(driver.screen)
        driver.press(ONWARDS)
    assert "Solved in this chapter: 1 of 10." in endings[0]
    assert [nth for nth, each in enumerate(endings, 1) if "next chapter is open" in each] == [5]
    assert "Chapter 1 is complete!" in endings[9]


def test_a_shut_puzzle_says_what_opens_it(launch):
    driver = launch()
    driver.press(PUZZLES, (STOP, stops().index(numbered(12))))
    assert "Solve 5 puzzles of “Corners”" in driver.screen
    driver.press((STOP, stops().index(numbered(2))))
    assert driver.title == "Black Box - puzzle 2"


def test_the_last_threads_run_before_the_lid_opens_and_then_the_stars_fall(launch):
    driver = launch("--puzzle", "3")
    solve(driver)
    opening = driver.scene.tabletop.opening
    driver.wait(0.5)
    assert (opening.has_begun, opening.stars_fallen) == (False, 0)
    driver.settle()
    assert [name for name, *_ in driver.sounds].count("star") == opening.stars_fallen == 3


def test_a_code_is_taken_by_the_flag_and_refused_in_the_field_with_its_cause(launch):
    level = numbered(3).level
    code, loose = (
        to_puzzle_code(Riddle(level.molecule.grid, 2, rays))
        for rays in (level.rays, level.rays[:1])
    )
    driver = launch("--code", code.lower().replace("-", " "))
    assert (driver.scene_name, driver.game.setup.molecule) == ("Puzzle", level.molecule)
    driver.leave()
    driver.paste(loose)
    driver.keys("return")
    assert driver.scene_name == "EnterCode"
    assert "leave several answers" in driver.screen


def test_the_player_is_warned_before_the_third_star_goes(launch):
    player = launch("--puzzle", "3")
    first, second, *_ = sorted(set(player.board.grid.squares) - player.game.setup.molecule.atoms)
    player.place([first, second])
    assert "third star" not in player.screen  # the screen must not tell that these are wrong
    player.place([first])
    assert "You have taken back one marble. Another would cost the third star." in player.screen
    player.place_the_answer()
    player.settle()
    assert player.scene.view.solved.merits.stars == 2
    assert "You took back 2 marbles." in player.screen


def test_a_hint_says_that_it_builds_on_a_guess_and_no_square_is_called_wrong(launch):
    player = launch("--puzzle", "55")
    player.press(PENCIL)
    player.place([(4, 3)])  # right, though no short argument shows it
    player.press(HINT)
    assert "This builds on your marks, which are proved right." in player.screen
    while player.board.hint:
        player.press(HINT)
    assert "Marbles in pencil are free" in player.screen
