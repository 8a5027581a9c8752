"""The coach's hints, and the buttons that turn their pages."""

from game.modes.hints import Page, Topic
from game.solver.cards.card import Card, Statement
from game.solver.reports import Analysis
from game.text import common, counts
from game.text.cards import notes
from game.text.cards.sentences import card_text
from game.text.language import Phrase, sentences

HINT = Phrase("Hint")
MORE = Phrase("More")
SHOW_WHY = Phrase("Show why")
NEXT = Phrase("Next")
DONE = Phrase("Done")
EARLIER = Phrase("The step before")
NO_EARLIER = Phrase("This is the first step.")
APPLY = Phrase("Mark it")
APPLY_TIP = Phrase("Put down the marbles and crosses that this proves")
WHY_NOT = Phrase("Why not here?")
PICK_A_SQUARE = Phrase("Pick the square that you want to ask about.")
ODDS = Phrase("Odds")
ODDS_TIP = Phrase("The chance of an atom on each square")

_STEP = Phrase("Step {number} of {count}")
_STILL_FULL = Phrase("(Still supposing an atom in the white ring.)")
_STILL_EMPTY = Phrase("(Still supposing the white ring is empty.)")
TRY_TAG = Phrase("{letter}: {result}", "the end of a try")
TRY_LETTERS = Phrase("A B C D E F G H I J K L", "they tell tries apart")
_STOPPED = Phrase("The coach stopped working. Play goes on; ask again to start it.")
_ALL_PROVED = Phrase("Your results prove every one of your marbles. Check!")
_CHANCES = Phrase("Each square shows its % chance of an atom.")
_BLANK_IS_EMPTY = Phrase("A blank square is empty.")
_ESTIMATES = Phrase("These are estimates.")


def page_text(page: Page) -> str:
    match page:
        case Page(card=card) if card:
            return sentences(_supposition(card), card_text(card))
        case Page(odds=odds) if odds:
            return _odds_text(odds)
        case Page(coaching=coaching) if coaching:
            return notes.best_ray_text(coaching)
        case Page(Topic.MISTAKE, argument=mistake) if mistake:
            return notes.mistake_text(mistake)
        case Page(Topic.NUDGE, argument=argument) if argument:
            return notes.nudge_text(argument)
        case Page(Topic.ENOUGH):
            return _ALL_PROVED()
    return _STOPPED() if page.topic is Topic.FAILED else common.THINKING()


def page_heading(page: Page) -> tuple[str, str]:
    """Which step it is, and the name of its pattern."""
    pattern = page.card.pattern if page.card else None
    step = _STEP(number=page.number, count=page.count) if page.count > 1 else ""
    return step, notes.pattern_name(pattern) if pattern else ""


def _supposition(card: Card) -> str:
    picture = card.picture
    if not picture.in_pencil or card.statement in (Statement.SUPPOSE_ATOM, Statement.SUPPOSE_EMPTY):
        return ""
    return _STILL_FULL() if picture.focus in picture.ghost_atoms else _STILL_EMPTY()


def _odds_text(odds: Analysis) -> str:
    fit, footnote = counts.molecules_that_fit(odds), _BLANK_IS_EMPTY if odds.exact else _ESTIMATES
    return sentences(fit, _CHANCES(), footnote()) if odds.known else fit
