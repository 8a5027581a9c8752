"""The coach's hints."""

from game.engine.rays import Ray
from game.engine.setup import Scoring
from game.modes.hints import BestRay, Clash, Enough, Hint, HintOnShow, Odds, Waiting
from game.solver.reports import Deduction
from game.text import common, counts, rays
from game.text.language import Counted, Phrase, listed, sentences

_MOST_NAMED = 5

_NUMBERED = Phrase("Hint {number}/{count}: {hint}")
_STOPPED = Phrase("The coach stopped working. Play goes on; press H to start it again.")
_ENOUGH = Phrase("You already have enough to be certain.")
_CHECK_SHOWED = Counted(
    "A check showed that the ringed squares hold {count} atom.",
    "A check showed that the ringed squares hold {count} atoms.",
)
_YOU_HAVE = Counted("You have {count} marble on them.", "You have {count} marbles on them.")
_FIRE = {
    Scoring.ARCADE: Phrase("Fire port {port}."),
    Scoring.BOARD_GAME: Phrase("Fire port {port}, the best value for its pegs."),
}
_SHOULD_CUT = Phrase("It should cut the molecules that fit from {before} to about {after}.")
_LIKELIEST = (
    Phrase("Likeliest: absorbed, {percent}%."),
    Phrase("Likeliest: reflected, {percent}%."),
    Phrase("Likeliest: deflected, {percent}%."),
)
_MUST_HOLD = Phrase(
    "Row {row}, column {column} must hold an atom: no molecule without one there gives {results}."
)
_MUST_BE_EMPTY = Phrase(
    "Row {row}, column {column} must be empty: no molecule with an atom there gives {results}."
)
_ALL_LIT = Phrase("all {count} of the lit results")
_A_CHECK = Phrase("a check of {right} right")
_CHANCES = Phrase("Each square shows its % chance of an atom.")
_BLANK_IS_EMPTY = Phrase("A blank square is empty.")
_ESTIMATES = Phrase("These are estimates.")
_H_HIDES = Phrase("H hides them.")


def hint_text(shown: HintOnShow) -> str:
    if isinstance(shown.hint, Waiting):
        return _STOPPED() if shown.hint is Waiting.FAILED else common.THINKING()
    return _NUMBERED(number=shown.number, count=shown.count, hint=_words_for(shown.hint))


def _words_for(hint: Hint) -> str:
    match hint:
        case Enough():
            return _ENOUGH()
        case Clash():
            return sentences(_clash(hint), _ENOUGH() if hint.is_certain else "")
        case BestRay():
            return _best_ray(hint)
        case Deduction():
            return _settled_square(hint)
        case Odds(analysis):
            fit = counts.molecules_that_fit(analysis)
            footnote = _BLANK_IS_EMPTY() if analysis.exact else _ESTIMATES()
            return sentences(fit, _CHANCES(), footnote, _H_HIDES()) if analysis.known else fit


def _clash(clash: Clash) -> str:
    result, guess = clash.result, clash.guess
    if isinstance(result, Ray):
        return rays.prediction(guess.fire(result.entry), result, has_marbles=True)
    return sentences(_CHECK_SHOWED(result.right), _YOU_HAVE(len(result.marbles & guess.atoms)))


def _best_ray(hint: BestRay) -> str:
    analysis, forecast = hint.analysis, hint.analysis.forecasts[hint.port]
    chances = forecast.absorbed, forecast.reflected, 1 - forecast.absorbed - forecast.reflected
    left = counts.rounded(max(1, analysis.layouts / 2**forecast.bits))
    return sentences(
        _FIRE[hint.scoring](port=hint.port),
        _SHOULD_CUT(before=counts.layouts(analysis), after=left),
        _LIKELIEST[chances.index(max(chances))](
            percent=counts.percent(max(chances), analysis.exact)
        ),
    )


def _settled_square(deduction: Deduction) -> str:
    (row, col), reason = deduction.square, deduction.reason
    names = [rays.ray_name(r) if isinstance(r, Ray) else _A_CHECK(right=r.right) for r in reason]
    results = _ALL_LIT(count=len(names)) if len(names) > _MOST_NAMED else listed(names)
    claim = _MUST_HOLD if deduction.holds_atom else _MUST_BE_EMPTY
    return claim(row=row + 1, column=col + 1, results=results)
