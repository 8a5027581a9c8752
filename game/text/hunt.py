"""What the rival says as it hunts."""

from game.engine.game import Outcome
from game.modes.match.views import HuntView
from game.solver.players.decisions import Motive
from game.text import common
from game.text.language import Phrase, listed, sentences
from game.text.rays import quoted, ray_name

HURRY = Phrase("Hurry it along")
SKIP = Phrase("Skip to its score")

_STARTS = Phrase("Let me see…")
_MOTIVES = {
    Motive.EXPLORES: Phrase("Few rays have passed near {port}, so I fire there."),
    Motive.IS_STUCK: Phrase("I cannot make it all fit yet. Ray {port} may help."),
    Motive.TELLS_APART: Phrase("More than one answer fits. Ray {port} should tell them apart."),
    Motive.CONFIRMS: Phrase("It all fits, but I want to be sure. I fire {port}."),
    Motive.CALCULATES: Phrase("By my count, ray {port} is good value."),
    Motive.SEES_NO_OTHER: Phrase("I can think of no other answer. Check!"),
    Motive.IS_SURE: Phrase("I am sure of it. Check!"),
    Motive.GUESSES: Phrase("That looks good enough. Check!"),
}
_STUCK_ON = Phrase("I cannot explain “{result}” yet. Ray {port} may help.")
_READS = Phrase("That would explain {pegs}.")
_TAKES_BACK = Phrase("No, I had that wrong.")
_PLACES = Phrase("I think that this is an atom.")
_SOLVED = Phrase("Found them all, for a score of {score}.")
_LOST = Phrase("I had it wrong. My score is {score}.")
_MOST_PEGS = 3


def thought(view: HuntView) -> str:
    if view.outcome is not Outcome.PLAYING:
        return (_SOLVED if view.outcome is Outcome.SOLVED else _LOST)(score=view.tally.score)
    if view.has_failed:
        return common.STOPPED()
    if change := view.change:
        pegs = [quoted(ray) for ray in change.explained[:_MOST_PEGS]]
        reading = _READS(pegs=listed(pegs)) if pegs else ""
        return sentences(_TAKES_BACK() if change.has_lifted else "", reading) or _PLACES()
    if (decision := view.decision) is None:
        return _STARTS()
    if decision.peg:
        return _STUCK_ON(result=ray_name(decision.peg), port=decision.port)
    return _MOTIVES[decision.motive](port=decision.port)
