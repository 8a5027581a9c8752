"""A game in progress."""

from game.engine.setup import PENALTY, Scoring
from game.modes.events import CheckFailed
from game.modes.views import Board, Tally
from game.text.language import Counted, Phrase, sentences

SCORE = Phrase("Score: lower is better")
SCORE_WITH_HINTS = Phrase("Score, with hints: no rank")
RAYS = Phrase("Rays")
SOME_RAYS = Phrase("Rays {first}–{last}…")
NO_RAYS = Phrase("None fired yet")
EXPLAINED = Phrase("marbles explain {count} of {total}")

CHECK = Phrase("Check")
FINAL_CHECK = Phrase("Final check")
HINT = Phrase("Hint")
HINTS_UNRANK = Phrase("Hints are free, but the game will not rank.")
RULES = Phrase("Rules")
MUTE = Phrase("Mute")
UNMUTE = Phrase("Sound on", "a button")
GIVE_UP = Phrase("Give up")
ASK_GIVE_UP = Phrase("Give up?")
GIVING_UP_COSTS = Phrase(
    "The atoms are shown, and each one without a marble on it costs {penalty}."
)
NEW_GAME = Phrase("New game")
ASK_NEW_GAME = Phrase("Start a new game?")
NEW_GAME_GIVES_UP = Phrase(
    "This game will count as given up. To keep it for later, go to the menu instead."
)

FIND = Counted("Find the {count} atom under the lid.", "Find the {count} atoms under the lid.")
SEEN_BEFORE = Phrase("You have met this molecule before, so it will not count.")

DEALING = Phrase("Dealing…")
PROVING = Phrase("The solver is proving that this molecule has no twin.")
DEAL_FAILED = Phrase("The solver stopped before it had a fair deal.")
TRY_AGAIN = Phrase("Try again")

_SPENT = {
    Scoring.ARCADE: Counted("{count} ray + {penalty} penalty", "{count} rays + {penalty} penalty"),
    Scoring.BOARD_GAME: Counted(
        "{count} peg + {penalty} penalty", "{count} pegs + {penalty} penalty"
    ),
}
_FIRE_BY_KEYS = Phrase("To fire a ray, type a port’s number and press Enter.")
_FIRE_BY_MOUSE = Phrase("Click a brass button to fire a ray.")
_PLACE_BY_KEYS = Phrase("Use the arrows and Space to put down a marble.")
_PLACE_BY_MOUSE = Phrase("Click a square to put down a marble.")
_MOVE_MARBLES = Phrase("Place or move marbles until every ! is a tick.")
_FIRE_ON = Counted("Fire on: {count} marble to place.", "Fire on: {count} marbles to place.")
_ONE_CHECK = Phrase("All ticked, but other squares may fit too, and you get one check.")
_ALL_TICKED = Phrase("Every peg has a tick. Check, or fire on to be sure.")

_ONLY_MARBLE_WRONG = Phrase("The marble is wrong.")
_MARBLES_RIGHT = Counted(
    "{count} of {total} marbles is right.", "{count} of {total} marbles are right."
)
_COSTS = Phrase("That costs {points}.")
_PAID_ALREADY = Phrase("You have paid for this check already.")


def score_sum(tally: Tally) -> str:
    return _SPENT[tally.scoring](tally.ray_points, penalty=tally.penalty)


def next_step(board: Board, scoring: Scoring, uses_keyboard: bool) -> str:
    if not board.rays:
        return _FIRE_BY_KEYS() if uses_keyboard else _FIRE_BY_MOUSE()
    if not board.is_all_explained:
        if board.marks.marbles:
            return _MOVE_MARBLES()
        return _PLACE_BY_KEYS() if uses_keyboard else _PLACE_BY_MOUSE()
    if board.in_tray:
        return _FIRE_ON(board.in_tray)
    return _ONE_CHECK() if scoring.has_one_check else _ALL_TICKED()


def check_verdict(failed: CheckFailed) -> str:
    check, total = failed.check, len(failed.check.marbles)
    return sentences(
        _ONLY_MARBLE_WRONG() if total == 1 else _MARBLES_RIGHT(check.right, total=total),
        _PAID_ALREADY() if failed.is_repeat else _COSTS(points=PENALTY * check.wrong),
    )
