"""A result to paste into a chat. It tells the game's story, and names no port and no square."""

from game.engine.codes.molecules import to_challenge_code
from game.engine.game import Check, Game, Outcome
from game.engine.moves import SeeHint
from game.engine.targets import target
from game.modes.lid_on.debrief import Finished
from game.text import common
from game.text.language import Phrase, dotted

REPLAY = Phrase("replay")
_LATE = Phrase("played later")
_SCORE = Phrase("score {score}")
_TARGET = Phrase("target {score}")
_CODE = Phrase("Code: {code}")

# Every ray looks the same, since even the kinds of result would be a clue.
RAY, HINT, STAR = "\N{HIGH VOLTAGE SIGN}", "\N{ELECTRIC LIGHT BULB}", "\N{WHITE MEDIUM STAR}"
RIGHT, WRONG = "\N{WHITE HEAVY CHECK MARK}", "\N{CROSS MARK}"
SHORT = "\N{BLACK QUESTION MARK ORNAMENT}"
GAVE_UP = "\N{WAVING WHITE FLAG}"
_MOST_RAYS, _MOST_LINES = 14, 5


def shared_result(finished: Finished) -> str:
    game = finished.debrief.game
    setup = game.setup
    facts = dotted(
        common.OUTCOMES[game.outcome](),
        _SCORE(score=game.score),
        _TARGET(score=target(setup.variant)),
        REPLAY() if finished.was_seen else "",
        _LATE() if finished.is_late else "",
    )
    story = _story(game)
    if len(story) > _MOST_LINES:
        story[2 : 3 - _MOST_LINES] = ["…"]
    return "\n".join(
        (
            dotted(common.GAME_NAME, common.game_name(setup.variant, setup.origin, setup.day)),
            f"{STAR * finished.stars} {facts}".strip(),
            *story,
            _CODE(code=to_challenge_code(game)),
        )
    )


def _story(game: Game) -> list[str]:
    """A line for each check: the rays and hints that led to it, and what it said."""
    lines, state, rays, had_hint = [], Game.start(game.setup), 0, False
    for move in game.moves:
        before, state = state, state.after(move)
        told = state.results[len(before.results) :]
        had_hint |= isinstance(move, SeeHint)
        ending = GAVE_UP if state.outcome is Outcome.GAVE_UP else ""
        if told and isinstance(told[0], Check):
            ending = RIGHT * told[0].right + WRONG * told[0].wrong + SHORT * told[0].is_short
        if ending:
            bolts = RAY * rays if rays <= _MOST_RAYS else f"{RAY}×{rays}"
            lines.append(f"{bolts}{HINT if had_hint else ''} {ending}".strip())
            rays, had_hint = 0, False
        else:
            rays += len(told)
    return lines
