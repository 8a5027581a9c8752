"""A result to paste into a chat. It names no port and no square."""

from game.engine.codes import to_code
from game.engine.rays import Ray
from game.engine.state import Game, Result
from game.scenes.scene import GAME_NAME
from game.text import words


def shared_result(game: Game, par: int | None, is_replay: bool) -> str:
    facts = words.dotted(
        words.OUTCOMES[game.outcome],
        f"score {game.score}",
        "" if par is None else f"par {par}",
        words.counted(game.hints, "hint") if game.hints else "",
        "replay" if is_replay else "",
    )
    lines = (
        words.dotted(GAME_NAME, words.setup_name(game.setup)),
        facts,
        "".join(map(_symbol, game.results)),
        f"Code: {to_code(game.setup.molecule)}",
    )
    return "\n".join(filter(None, lines))


def _symbol(result: Result) -> str:
    """Every ray looks the same, since even the kinds of result would be a clue."""
    if isinstance(result, Ray):
        return "•"
    return "×" if result.wrong else "✓"
