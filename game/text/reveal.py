"""The end of a game."""

from game.engine.ranking import Unranked
from game.engine.setup import Lid
from game.engine.state import Outcome
from game.modes.debrief import Debrief, Finished
from game.text import counts, review
from game.text.language import Counted, Phrase

SOLVED = Phrase("Solved!")
NOT_SOLVED = Phrase("Not solved")
NEW_BEST = Phrase("New best!")
FOUND = Phrase("{count} found")
WRONG = Phrase("{count} wrong")
MISSED = Phrase("{count} missed")

PLAY_AGAIN = Phrase("Play again")
REVIEW = Phrase("Review")
REPLAY_PAR = Phrase("Replay par")
COPY_RESULT = Phrase("Copy result")

NOT_FIRED = Phrase("You did not fire it.")
HAS_TWIN = Phrase(
    "This molecule has a twin, shown fading with it. Every port answers alike for the two, "
    "so marbles on either are right."
)
TYPE_A_PORT = Phrase("Type any port’s number to see its ray.")
POINT_AT_A_PORT = Phrase("Point at any port to see its ray.")

_PAR = Phrase("Par is {par}. You scored {score}.")
_CLOSED_LID_PAR = Phrase("Closed-lid par is {par}. You scored {score}.")
_PAR_THINKING = Phrase("Par: thinking… {percent}%")
_PAR_FAILED = Phrase("Par: the coach stopped")
_RAYS_LEFT = Phrase("Molecules that your rays left possible: {figure}.")
_STREAK = Counted("Daily streak: {count} day.", "Daily streak: {count} days.")
_YOUR_BEST = Phrase("Your best is {score}.")
_UNRANKED = {
    Unranked.HINTS: Phrase("Not ranked: hints were used."),
    Unranked.SEEN: Phrase("Not ranked: you had met this molecule before."),
    Unranked.SEED: Phrase("Not ranked: the seed was chosen."),
    Unranked.CODE: Phrase("Not ranked: it came from a code."),
    Unranked.MATCH: Phrase("Not ranked: it was part of a match."),
}


def par_line(debrief: Debrief) -> str:
    game, solver = debrief.game, debrief.solver
    if debrief.par is None:
        return _PAR_FAILED() if solver.failed else _PAR_THINKING(percent=int(100 * solver.progress))
    phrase = _CLOSED_LID_PAR if game.setup.lid is Lid.GLASS else _PAR
    return phrase(par=debrief.par, score=game.score)


def luck(debrief: Debrief) -> str:
    line, game = debrief.player.answer, debrief.game
    if line is None:
        return ""
    last = line.analyses[-1]
    if game.outcome is Outcome.LOST and last.known and last.in_doubt:
        return _RAYS_LEFT(figure=counts.layouts(last))
    return review.guess_odds(line, game.setup.lid)


def standing(finished: Finished) -> str:
    if not finished.debrief.game.is_solved:
        return ""
    if finished.streak is not None:
        return _STREAK(finished.streak)
    if finished.unranked:
        return _UNRANKED[finished.unranked]()
    return "" if finished.is_new_best or finished.best is None else _YOUR_BEST(score=finished.best)
