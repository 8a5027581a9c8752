"""A result to paste into a chat. It names no port and no square."""

from game.engine.codes import to_code
from game.engine.rays import Ray
from game.engine.state import Result
from game.modes.debrief import Finished
from game.text import common
from game.text.language import Counted, Phrase, dotted

REPLAY = Phrase("replay")
_SCORE = Phrase("score {score}")
_PAR = Phrase("par {par}")
_HINTS = Counted("{count} hint", "{count} hints")
_CODE = Phrase("Code: {code}")


def shared_result(finished: Finished) -> str:
    game, par = finished.debrief.game, finished.debrief.par
    setup = game.setup
    facts = dotted(
        common.OUTCOMES[game.outcome](),
        _SCORE(score=game.score),
        "" if par is None else _PAR(par=par),
        _HINTS(game.hints) if game.hints else "",
        REPLAY() if finished.was_seen else "",
    )
    lines = (
        dotted(common.GAME_NAME, common.game_name(setup.variant, setup.origin, setup.day)),
        facts,
        "".join(map(_symbol, game.results)),
        _CODE(code=to_code(setup.molecule)),
    )
    return "\n".join(filter(None, lines))


def _symbol(result: Result) -> str:
    """Every ray looks the same, since even the kinds of result would be a clue."""
    if isinstance(result, Ray):
        return "•"
    return "×" if result.wrong else "✓"
