"""The review's page on where the points went."""

from collections.abc import Iterable

from game.engine.game import Game
from game.engine.setup import Origin
from game.solver.review.cost import Cause, Cost
from game.text import counts
from game.text.cards.sentences import card_text
from game.text.language import Counted, Phrase, sentences, signed
from game.text.rays import ray_name

TRY_AGAIN = Phrase("Try again from here")
TRY_AGAIN_TIP = Phrase("Play on from just before this. That game earns no stars.")
NOTHING_WASTED = Phrase("No check was wrong, and you spent just what the coach did.")

_SCORE = Phrase("You scored {score}.")
_SCORE_AND_PAR = Phrase("You scored {score}. The coach scored {par}, which is par.")
NOT_FOR_STARS = Phrase("Stars go by the target.")
_PAR_OF_A_BOX = Phrase("The coach needed {par}, which is par.")
_DIFFERENCE = Phrase("Your score less par is {points}:")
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
    Cause.GUESS: Phrase("A guess that came off"),
    Cause.RAYS_UNFIRED: Phrase("Rays that you did not fire"),
    Cause.LUCK: Phrase("The luck of the rays"),
}
_WEAK_RAYS = Phrase("Weak rays ({count})")
_MORE_CHECKS = Phrase("More checks ({count})")
_THE_WORST = Phrase("This is the worst of them.")
_SAVED = Counted(
    "From here, the coach would have fired {count} more ray to be sure.",
    "From here, the coach would have fired {count} more rays to be sure.",
)
_BAD_LUCK = Phrase("This is down to chance, and to small things in the choice of rays.")
_GOOD_LUCK = Phrase("Your results happened to tell more than the coach’s did.")
_LEAST_LUCKY = Phrase("“{result}” told you less than you could hope for.")
_LUCKIEST = Phrase("“{result}” told you more than you could hope for.")

_CHECKED = Counted(
    "You checked with {count} marble wrong.", "You checked with {count} marbles wrong."
)
_FELL_SHORT = Phrase("Your marbles were right, but you checked before you had found every atom.")
_STILL_FITTED = Phrase(
    "There were still {answers} answers that fitted. The true one is see-through."
)
_OTHERS_FITTED = Phrase("Other answers still fitted. The true one is see-through.")
_WOULD_HAVE_TOLD = Phrase(
    "Ray {port} would have told: “{yours}” for yours, “{other}” for the see-through one."
)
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
    "About {percent}% of the possible answers gave “{result}”, so ray {port} promised little."
)
_BETTER = Phrase(
    "Ray {port}, ringed in green, could have gone many ways, such as the two drawn, "
    "and so was better value on average."
)
_GAVE_UP = Counted(
    "You gave up with {count} atom to find.", "You gave up with {count} atoms to find."
)


def score_line(game: Game, par: int | None) -> str:
    """The line over the costs. A run's box has no score of its own."""
    if game.setup.origin is Origin.RUN:
        return "" if par is None else _PAR_OF_A_BOX(par=par)
    return _SCORE(score=game.score) if par is None else _SCORE_AND_PAR(score=game.score, par=par)


def difference(costs: Iterable[Cost]) -> str:
    total = sum(cost.points for cost in costs)
    return _DIFFERENCE(points=signed(total) if total else 0)


def cost_line(cost: Cost) -> str:
    name = _NAMES[cost.cause](port=cost.card.ray.entry if cost.card.ray else 0)
    if cost.times > 1:
        name = (_WEAK_RAYS if cost.cause is Cause.WEAK_RAY else _MORE_CHECKS)(count=cost.times)
    return _LINE(points=signed(cost.points), cause=name)


def cost_text(cost: Cost, odds_of_the_guess: str = "") -> str:
    if cost.cause is Cause.GUESS:
        return sentences(odds_of_the_guess, _told_apart(cost), _SAVED(cost.count))
    return sentences(_THE_WORST() if cost.times > 1 else "", _cause_text(cost))


def _cause_text(cost: Cost) -> str:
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
        case Cause.RAYS_UNFIRED:
            return _SAVED(cost.count)
        case Cause.LUCK:
            return _luck(cost)
    return sentences(_GAVE_UP(cost.count), card_text(cost.card))


def _luck(cost: Cost) -> str:
    luck, example = (_BAD_LUCK, _LEAST_LUCKY) if cost.points > 0 else (_GOOD_LUCK, _LUCKIEST)
    return sentences(luck(), example(result=ray_name(cost.card.ray)) if cost.card.ray else "")


def _early(cost: Cost) -> str:
    analysis = cost.analysis
    assert analysis
    doubt = _STILL_FITTED(answers=counts.layouts(analysis)) if analysis.known else _OTHERS_FITTED()
    return sentences(doubt, _told_apart(cost))


def _told_apart(cost: Cost) -> str:
    yours, other = cost.card.ray, cost.card.other
    assert yours and other
    return _WOULD_HAVE_TOLD(port=yours.entry, yours=ray_name(yours), other=ray_name(other))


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
