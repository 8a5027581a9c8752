"""The menu, and the choice of size and scoring."""

from game.engine.setup import Lid, Scoring
from game.engine.state import Outcome
from game.storage.records import Entry
from game.text import common
from game.text.language import Counted, Phrase, sentences

TAGLINE = Phrase("Eric Solomon’s game of hidden atoms")
ATOMS_TO_FIND = Phrase("Atoms to find: {count}")
LID_MEANINGS = {
    Lid.CLOSED: Phrase("You see only where rays come out."),
    Lid.GLASS: Phrase("Easier: you see the path of each ray."),
}
CHANGE_VARIANT = Phrase("{grid} grid, {scoring}: change…")
CONTINUE = Phrase("Continue")
NEWCOMER = Phrase("New to Black Box? Learn it on the board in five minutes.")
START_TUTORIAL = Phrase("Start the tutorial")
SEE_DAILY = Phrase("See today’s result")
PLAY_DAILY = Phrase("Play today’s molecule")
DAILY = Phrase("Daily")
ENTER_CODE = Phrase("Enter a code")
TUTORIAL = Phrase("Tutorial")
RULES = Phrase("Rules, keys")
QUIT = Phrase("Quit")

SIZE_AND_SCORING = Phrase("Size and scoring")
PRESETS = Phrase("Presets: grid / atoms")
ROWS = Phrase("Rows")
COLUMNS = Phrase("Columns")
SCORING = Phrase("Scoring")
SCORING_MEANINGS = {
    Scoring.ARCADE: Phrase(
        "A ray costs 1. Check again and again, at {penalty} for each wrong marble."
    ),
    Scoring.BOARD_GAME: Phrase("A peg costs 1, so a deflection costs 2. One check wins or loses."),
}

_A_MATCH = Phrase("A match: {first} against {second}.")
_SO_FAR = Phrase("{game}, score {score} so far.")
_SAME_FOR_ALL = Phrase("Everyone gets the same molecule today.")
_TODAY_SOLVED = Phrase("Today: solved, score {score}.")
_TODAY_REPLAYED = Phrase("Today: solved as a replay, score {score}.")
_TODAY_NOT_SOLVED = Phrase("Today: not solved, score {score}.")
_STREAK = Counted("Streak: {count} day.", "Streak: {count} days.")


def unfinished(entry: Entry) -> str:
    match entry.details:
        case {"names": [first, second]}:
            return _A_MATCH(first=first, second=second)
    return _SO_FAR(game=common.game_name(entry.variant, entry.origin, entry.day), score=entry.score)


def daily_news(result: Entry | None, streak: int) -> str:
    if result is None:
        news = _SAME_FOR_ALL()
    elif result.outcome is Outcome.SOLVED:
        news = (_TODAY_REPLAYED if result.was_seen else _TODAY_SOLVED)(score=result.score)
    else:
        news = _TODAY_NOT_SOLVED(score=result.score)
    return sentences(news, _STREAK(streak) if streak else "")
