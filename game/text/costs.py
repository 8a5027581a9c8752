"""The review's page on where the points went."""

from game.solver.review.cost import Cause, Cost
from game.text import counts
from game.text.cards.sentences import card_text
from game.text.language import Counted, Phrase, sentences, signed
from game.text.rays import ray_name

TRY_AGAIN = Phrase("Try again from here")
TRY_AGAIN_TIP = Phrase("Play on from just before this. That game earns no stars.")
NOTHING_WASTED = Phrase("No check was wrong, and no ray was wasted.")

COST_MOST = Phrase("What cost most:")
_SCORE = Phrase("You scored {score}.")
_SCORE_AND_PAR = Phrase("You scored {score}, and par is {par}.")
_LINE = Phrase("{points}  {cause}", "a line of the review")
_TRAP = Phrase("A trap")
_NAMES = {
    Cause.EARLY_CHECK: Phrase("An early check"),
    Cause.UNFIT_CHECK: Phrase("A hasty check"),
    Cause.TRAP_CHECKED: _TRAP,
    Cause.TRAP_FIRED_AT: _TRAP,
    Cause.NEEDLESS_RAYS: Phrase("Firing when it was certain"),
    Cause.WEAK_RAY: Phrase("A weak ray from {port}"),
    Cause.GIVING_UP: Phrase("Giving up"),
}

_CHECKED = Counted(
    "You checked with {count} marble wrong.", "You checked with {count} marbles wrong."
)
_FELL_SHORT = Phrase("Your marbles were right, but you checked before you had found every atom.")
_STILL_FITTED = Phrase(
    "There were still {answers} answers that fitted, such as the see-through one."
)
_OTHERS_FITTED = Phrase("Other answers still fitted, such as the see-through one.")
_WOULD_HAVE_TOLD = Phrase("Ray {port} would have told: “{yours}” for yours, “{other}” for that.")
_GAVE_OTHERWISE = Phrase("Your marbles gave “{other}”, but the box had said “{result}”.")
_AGAINST_A_CHECK = Phrase("They went against your earlier check of the shaded squares.")
_AGAINST_A_PATH = Phrase("They went against a path that you had seen.")
_IN_A_TRAP = Counted(
    "You fired {count} needless ray while a marble lay in a trap.",
    "You fired {count} needless rays while a marble lay in a trap.",
)
_NEEDLESS = Counted(
    "The answer was already certain, so the ray that you fired next told nothing.",
    "The answer was already certain, so your next {count} rays told nothing.",
)
_FOREGONE = Phrase("Ray {port} could only give “{result}”.")
_PREDICTABLE = Phrase(
    "Ray {port} gives “{result}” about {percent}% of the time, so it promised little."
)
_BETTER = Phrase(
    "Ray {port}, ringed in green, could have gone many ways, such as the two drawn, "
    "and so was better value on average."
)
_GAVE_UP = Counted(
    "You gave up with {count} atom to find.", "You gave up with {count} atoms to find."
)


def score_line(score: int, par: int | None) -> str:
    return _SCORE(score=score) if par is None else _SCORE_AND_PAR(score=score, par=par)


def cost_line(cost: Cost) -> str:
    port = cost.card.ray.entry if cost.card.ray else 0
    return _LINE(points=signed(cost.points), cause=_NAMES[cost.cause](port=port))


def cost_text(cost: Cost) -> str:
    checked = _CHECKED(cost.count) if cost.count else _FELL_SHORT()
    match cost.cause:
        case Cause.EARLY_CHECK:
            return sentences(checked, _early(cost))
        case Cause.UNFIT_CHECK:
            return sentences(checked, _unfit(cost))
        case Cause.TRAP_CHECKED:
            return sentences(checked, card_text(cost.card))
        case Cause.TRAP_FIRED_AT:
            return sentences(_IN_A_TRAP(cost.count), card_text(cost.card))
        case Cause.NEEDLESS_RAYS:
            return _NEEDLESS(cost.count)
        case Cause.WEAK_RAY:
            return _weak(cost)
    return sentences(_GAVE_UP(cost.count), card_text(cost.card))


def _early(cost: Cost) -> str:
    yours, other, analysis = cost.card.ray, cost.card.other, cost.analysis
    assert yours and other and analysis
    doubt = _STILL_FITTED(answers=counts.layouts(analysis)) if analysis.known else _OTHERS_FITTED()
    told = _WOULD_HAVE_TOLD(port=yours.entry, yours=ray_name(yours), other=ray_name(other))
    return sentences(doubt, told)


def _unfit(cost: Cost) -> str:
    card = cost.card
    if card.other:
        return _GAVE_OTHERWISE(other=ray_name(card.other), result=ray_name(card.rays[0]))
    return _AGAINST_A_PATH() if card.rays else _AGAINST_A_CHECK()


def _weak(cost: Cost) -> str:
    weak, analysis = cost.card.ray, cost.analysis
    assert weak and analysis
    share = min(99, round(100 * cost.share))
    is_foregone = analysis.exact and not analysis.forecasts[weak.entry].bits
    said = _FOREGONE if is_foregone else _PREDICTABLE
    return sentences(
        said(port=weak.entry, percent=share, result=ray_name(weak)),
        _BETTER(port=cost.card.picture.port_to_fire),
    )
