"""What is said during a hunt: a rival's thoughts, or the story of a friend's round."""

from game.engine.game import Check, Outcome
from game.engine.moves import CheckMarbles, Fire, PlaceMarks, SeeHint
from game.modes.match.views import HuntView
from game.solver.players.decisions import Motive
from game.text import common, match, play
from game.text.language import Phrase, listed, sentences
from game.text.rays import quoted, ray_name, what_happened

HURRY = Phrase("Hurry it along")
SKIP = Phrase("Skip to the score")

_STARTS = Phrase("Let me see…")
_MOTIVES = {
    Motive.EXPLORES: Phrase("I know little of the squares near {port}, so I fire there."),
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

_CHECKS = Phrase("{name} checks.")
_FIRES = Phrase("{name} fires {port}.")
_LAYS_OUT = Phrase("{name} puts down these marbles…")
_HAD_HINTS = Phrase("{name} had help from the coach.")
_BEGINS = Phrase("{name} begins, with your atoms under the lid.")
_ENDS = {
    Outcome.SOLVED: Phrase("{name} finds them all, for a score of {score}."),
    Outcome.LOST: Phrase("{name} has it wrong, for a score of {score}."),
    Outcome.GAVE_UP: Phrase("{name} gives up, for a score of {score}."),
}
_NEAR_MISS = Phrase("A near miss: one marble is off.")
_FOOLED = Phrase("Every peg had a tick, so your molecule fooled them.")


def story(view: HuntView) -> str:
    """The words on the last move."""
    failed = view.board.checks[-1:] if isinstance(view.last_move, CheckMarbles) else ()
    verdict = sentences(*(_missed(view, check) for check in failed if check.has_failed))
    return sentences(_thought(view) if view.rival else _deed(view), verdict)


def _missed(view: HuntView, check: Check) -> str:
    is_near = check.wrong == 1 and len(check.marbles) > 1
    was_fooled = view.board.rays and view.board.is_all_explained and not view.rival
    return sentences(
        _NEAR_MISS() if is_near else play.how_many_right(check), _FOOLED() if was_fooled else ""
    )


def _deed(view: HuntView) -> str:
    name = match.called(view.round.seeker)
    if view.outcome is not Outcome.PLAYING:
        return _ENDS[view.outcome](name=name, score=view.tally.score)
    match view.last_move:
        case Fire(port):
            return sentences(_FIRES(name=name, port=port), what_happened(view.board.rays[-1]))
        case PlaceMarks():
            return _LAYS_OUT(name=name)
        case CheckMarbles():
            return _CHECKS(name=name)
        case SeeHint():
            return _HAD_HINTS(name=name)
    return _BEGINS(name=name)


def _thought(view: HuntView) -> str:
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
