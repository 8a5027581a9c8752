"""The words on the records' screen."""

from datetime import date

from game.engine.game import Outcome
from game.modes.run.top_ten import RunFacts
from game.modes.solo.form import Form
from game.storage.records import Entry
from game.text import common, run, sharing
from game.text.language import Counted, Phrase, dotted, sentences, signed

BESTS = Phrase("Best scores")
HISTORY = Phrase("History")
PROGRESS = Phrase("Progress")
STARS = Counted("star", "stars")
STARS_FROM = Phrase("from games and the campaign")
OF_PLAYED = Counted("of {count} game", "of {count} games")
DAYS_IN_A_ROW = Counted("day in a row", "days in a row")
GAMES_SOLVED = Counted("game solved", "games solved")
STREAK = Phrase("your daily streak")

GRID = Phrase("Grid")
ATOMS = Phrase("Atoms")
SCORING = Phrase("Scoring")
LID = Phrase("Lid")
PLAYED = Phrase("Played")
SOLVED = Phrase("Solved", "a column: how many")
BEST = Phrase("Best")
WHEN = Phrase("When")
GAME = Phrase("Game")
EACH_GAME = Phrase("One game")
RESULT = Phrase("Result")
SCORE = Phrase("Score")
PAR = Phrase("Par")
RIVALS = Phrase("Rivals")
RIVAL = Phrase("Rival")
WON = Phrase("Won", "a column: how many matches")
DRAWN = Phrase("Drawn", "a column: how many matches")
LOST = Phrase("Lost", "a column: how many matches")
ABOUT_RIVALS = Phrase("Your matches against the computer, and with friends far away.")

NOTHING_YET = Phrase("Nothing yet. Finish a game, and it will be here.")
PICK_A_GAME = Phrase("Pick a game to review or resume it.")
WHAT_RANKS = Phrase("A best is a win without hints, on a box that the game chose.")
UP = Phrase("Up")
DOWN = Phrase("Down")
AT_THE_TOP = Phrase("This is the top of the list.")
AT_THE_END = Phrase("This is the end of the list.")

FORM = Phrase("Form")
FORM_OF = Phrase("Form on {kind}")
WHAT_FORM_IS = Phrase(
    "Your mean score against par, over your last {count} games. Higher on the chart is better. "
    "A game that you leave counts too."
)
NOTHING_TO_PLOT = Phrase("Play a few games, and your form will be drawn here.")
OTHER_KIND = Phrase("Another kind of game")
ONLY_KIND = Phrase("You have played no other kind of game.")
WEEKDAYS = Phrase("Mo Tu We Th Fr Sa Su")
EARLIER_MONTH = Phrase("The month before")
LATER_MONTH = Phrase("The month after")
NO_LATER_MONTH = Phrase("Those days have not come yet.")
ABOUT_THE_CALENDAR = Phrase(
    "Pick any day to play it. Only a box solved on its own day keeps the streak."
)

_A_WEEK = Phrase("A tick is a day whose box you solved on the day.")
_IN_A_ROW = Counted("Daily streak: {count} day.", "Daily streak: {count} days.")
_DAILIES_OF = Phrase("Dailies of {month} {year}")
_MONTHS = Phrase(
    "January February March April May June July August September October November December"
)
_DAY_RESULT = Phrase("{outcome}, score {score}")
_PLAY_TODAY = Phrase("Play today’s box")
_PLAY_PAST = Phrase("Play this day’s box")
_IMPROVING = Phrase("{mean} against par, and improving")
_SLIPPING = Phrase("{mean} against par, and slipping")
_STEADY = Phrase("{mean} against par")
_ASSISTED = Phrase("with hints")


def result(entry: Entry) -> str:
    remark = _ASSISTED() if entry.has_hints else sharing.REPLAY() if entry.was_seen else ""
    if (facts := entry.facts(RunFacts)) and entry.outcome is not Outcome.PLAYING:
        return dotted(run.BOX(number=facts.box), run.WON() if facts.is_won else "", remark)
    return dotted(common.OUTCOMES[entry.outcome](), remark)


def dailies_of(month: date) -> str:
    return _DAILIES_OF(month=_MONTHS().split()[month.month - 1], year=str(month.year))


def streak_line(days: int) -> str:
    return _IN_A_ROW(days) if days else ""


def about_a_week(streak: int) -> str:
    return sentences(_A_WEEK(), streak_line(streak))


def about_a_day(attempt: Entry | None, is_past: bool) -> str:
    if attempt is None:
        return _PLAY_PAST() if is_past else _PLAY_TODAY()
    return _DAY_RESULT(outcome=result(attempt), score=attempt.score)


def form_summary(form: Form) -> str:
    trend = round(form.trend or 0, 1)
    phrase = _IMPROVING if trend < 0 else _SLIPPING if trend > 0 else _STEADY
    return phrase(mean=signed(form.mean or 0))
