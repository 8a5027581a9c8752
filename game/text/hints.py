"""The coach's hints, and the buttons that turn their pages."""

from game.engine.shapes.shape import Square
from game.modes.on_the_board.hint_pages import Page, Topic
from game.solver.cards.card import Card, Statement, Sureness
from game.solver.hints.answers import Advice, Footing, Lead
from game.solver.reports import Analysis
from game.text import common, counts
from game.text.cards.sentences import card_text
from game.text.language import Counted, Phrase, listed, sentences
from game.text.patterns import pattern_name
from game.text.rays import peg_name

HINT = Phrase("Hint")
SHOW_WHY = Phrase("Show why")
NEXT = Phrase("Next")
DONE = Phrase("Done")
EARLIER = Phrase("The step before")
NO_EARLIER = Phrase("This is the first step.")
_MARK = Phrase("Mark it")
_TRY_IT = Phrase("Mark as a guess")
_CROSS_OUT = Phrase("Cross out")
_LIFT_IT = Phrase("Lift it")
_LIFT_THEM = Phrase("Lift them")
PROVE = Phrase("Prove it")
UNFOLD = Counted("Show its {count} step", "Show its {count} steps")
WHY_NOT = Phrase("Why not here?")
PICK_A_SQUARE = Phrase("Pick the square that you want to ask about.")
ODDS = Phrase("Odds")
ODDS_TIP = Phrase("The chance of an atom on each square")
ASK_THE_COACH = Phrase("Ask the coach?")
COSTS_THE_STARS = Phrase(
    "Its help adds nothing to your score, but this game will then earn no stars and no best score."
)
COSTS_A_STAR = Phrase("Its help costs one of this puzzle’s three stars.")
ASKED_ONCE = Phrase("Once you have said yes, you will not be asked again.")
YES_ASK = Phrase("Ask", "the coach, for a hint")

_STEP = Phrase("Step {number} of {count}")
_CAREFUL = Phrase("First, a wrong turning")
_SURENESS = {
    Sureness.CERTAIN: Phrase("Certain", "of a reading"),
    Sureness.LIKELY: Phrase("Likely", "of a reading"),
    Sureness.EVEN: Phrase("An even chance", "of a reading"),
    Sureness.OPEN: Phrase("Not proved", "of a reading"),
}
_LEADS = {
    Lead.WRONG_MARBLE: Phrase("Your marble on the ringed square cannot be right."),
    Lead.WRONG_CROSS: Phrase("You crossed out the ringed square, but it must hold an atom."),
    Lead.WRONG_MARKS: Phrase("Your marks on the ringed squares cannot all be right."),
    Lead.HOLDS_ATOM: Phrase("The ringed square holds an atom."),
    Lead.IS_EMPTY: Phrase("The ringed square is empty."),
    Lead.IS_OPEN: Phrase("The ringed square is still open."),
}
_FOOTINGS = {
    Footing.PROVED: Phrase("This builds on your marks, which are proved right."),
    Footing.SUPPOSED: Phrase("This supposes that your marks are right, and some are not proved."),
}
_CAN_BE_FOUND = Phrase("An atom is certain.")
_CAN_BE_GUESSED = Phrase("There is a good guess to make.")
_BEWARE = Phrase("The obvious reading is a trap.")
_LOOK_AT = Phrase("Look at {pegs}.")
_PATTERN = Phrase("The pattern is called “{pattern}”.")
_STILL_FULL = Phrase("(Still supposing an atom in the white ring.)")
_STILL_EMPTY = Phrase("(Still supposing the white ring is empty.)")
_CHANCES = Phrase("Each square shows its % chance of an atom.")
_BLANK_IS_EMPTY = Phrase("A blank square is empty.")
_ESTIMATES = Phrase("These are estimates.")


def page_text(page: Page) -> str:
    match page:
        case Page(card=card, advice=advice) if card:
            lead = advice and advice.leads_on_its_first_card and page.number == 1 and advice.lead
            verdict = _LEADS[lead]() if lead else ""
            return sentences(verdict, _supposition(card), card_text(card))
        case Page(odds=odds) if odds:
            return _odds_text(odds)
        case Page(Topic.NUDGE, advice=advice) if advice:
            return sentences(_nudge_text(advice), _footing(advice))
        case Page(advice=advice) if advice and advice.lead:
            return sentences(_LEADS[advice.lead](), _footing(advice))
    return common.STOPPED() if page.topic is Topic.FAILED else common.THINKING()


def page_heading(page: Page) -> str:
    """How sure a reading is, a warning of a trap, or else which step of several this is."""
    if page.card and page.card.sureness:
        return sureness(page.card)
    if page.card and page.card.statement is Statement.TRAP:
        return _CAREFUL()
    return _STEP(number=page.number, count=page.count) if page.count > 1 else ""


def sureness(card: Card) -> str:
    return _SURENESS[card.sureness]() if card.sureness else ""


def marking(page: Page, marbles: frozenset[Square]) -> str:
    """What making a hint's marks would do."""
    shown = page.shown
    if shown.wrong:
        return _LIFT_THEM()
    if shown.atoms:
        return _TRY_IT() if page.picture.port_to_fire else _MARK()
    return _LIFT_IT() if shown.empty & marbles else _CROSS_OUT()


def _nudge_text(advice: Advice) -> str:
    cards, last, pegs = advice.cards, advice.cards[-1], advice.pegs
    if last.sureness in (Sureness.LIKELY, Sureness.EVEN):
        promise = _CAN_BE_GUESSED()
    else:
        promise = _CAN_BE_FOUND() if last.picture.atoms else ""
    return sentences(
        promise,
        _LOOK_AT(pegs=listed([peg_name(ray) for ray in pegs])) if pegs else "",
        _BEWARE() if cards[0].statement is Statement.TRAP else "",
        _PATTERN(pattern=pattern_name(last.pattern)) if last.pattern else "",
    )


def _footing(advice: Advice) -> str:
    return _FOOTINGS[advice.footing]() if advice.footing else ""


def _supposition(card: Card) -> str:
    picture = card.picture
    if not picture.in_pencil or card.statement in (Statement.SUPPOSE_ATOM, Statement.SUPPOSE_EMPTY):
        return ""
    return _STILL_FULL() if picture.focus in picture.ghost_atoms else _STILL_EMPTY()


def _odds_text(odds: Analysis) -> str:
    fit, footnote = counts.molecules_that_fit(odds), _BLANK_IS_EMPTY if odds.exact else _ESTIMATES
    return sentences(fit, _CHANCES(), footnote()) if odds.known else fit
