"""The solver's counts and odds, with no more precision than they have."""

from math import log10

from game.solver.reports import Analysis
from game.text.language import Counted, Phrase, number

_LARGE = (
    (1e18, Phrase("{figure} quintillion")),
    (1e15, Phrase("{figure} quadrillion")),
    (1e12, Phrase("{figure} trillion")),
    (1e9, Phrase("{figure} billion")),
    (1e6, Phrase("{figure} million")),
)
_PAST_NAMING = 1e21
_POWER = Phrase("10^{power}")
_ABOUT = Phrase("about {figure}")
_UNKNOWN = Phrase("an unknown number")
_FIT = Counted("The atoms can lie in only {count} way.", "The atoms could lie in {count} ways.")
_ABOUT_FIT = Phrase("The atoms could lie in about {figure} ways.")
CANNOT_COUNT = Phrase("The coach cannot count the possible answers: this position is too hard.")


def rounded(count: float) -> str:
    if count >= _PAST_NAMING:
        return _POWER(power=round(log10(count)))
    for size, phrase in _LARGE:
        if count >= size:
            return phrase(figure=float(f"{count / size:.2g}"))
    return number(round(float(f"{count:.2g}")))


def power_of_ten(power: int) -> str:
    return rounded(10**power)


def percent(odds: float, is_exact: bool) -> str:
    """Odds as a percentage, without its sign. Rounding never makes a thing look certain."""
    if odds == 1 and is_exact:
        return "100"
    if not 0.01 <= odds <= 0.99:
        return "<1" if odds < 0.01 else ">99"
    return f"{'' if is_exact else '≈'}{odds * 100:.0f}"


def layouts(analysis: Analysis) -> str:
    if not analysis.known:
        return _UNKNOWN()
    return number(analysis.layouts) if analysis.exact else _ABOUT(figure=rounded(analysis.layouts))


def molecules_that_fit(analysis: Analysis) -> str:
    if not analysis.known:
        return CANNOT_COUNT()
    return (
        _FIT(analysis.layouts) if analysis.exact else _ABOUT_FIT(figure=rounded(analysis.layouts))
    )
