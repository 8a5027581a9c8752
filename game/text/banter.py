"""What a rival says while the player seeks. It goes by the results alone, so it tells nothing."""

from game.engine.rays import Ray
from game.engine.targets import target
from game.modes.match.views import RoundView
from game.solver.players.decisions import Strength
from game.text.language import Phrase

_SAYS = Phrase("{name}: “{words}”")
_FIRST_RAY = {
    Strength.NOVICE: Phrase("I hope I hid them well."),
    Strength.REGULAR: Phrase("Take your time. I did."),
    Strength.ACE: Phrase("Each ray is a question. Ask well."),
}
_FIRST_ABSORPTION = {
    Strength.NOVICE: Phrase("Ooh, you hit one!"),
    Strength.REGULAR: Phrase("A hit. But where?"),
    Strength.ACE: Phrase("A black peg can mean many things."),
}
_FIRST_WRONG_CHECK = {
    Strength.NOVICE: Phrase("That happens to me all the time."),
    Strength.REGULAR: Phrase("Rays are cheaper than wrong checks."),
    Strength.ACE: Phrase("I never check until I know."),
}
_PAST_THE_AIM = {
    Strength.NOVICE: Phrase("Am I doing well?"),
    Strength.REGULAR: Phrase("This is getting dear."),
    Strength.ACE: Phrase("I am counting, you know."),
}


def remark(view: RoundView) -> str:
    """The rival's words on the player's latest result. Most get none."""
    results = view.tally.results
    if view.rival is None or not results:
        return ""
    last, aim = results[-1], view.to_beat.score if view.to_beat else target(view.variant)
    price = view.tally.scoring.cost(last) if isinstance(last, Ray) else last.penalty
    occasions = (
        (_FIRST_WRONG_CHECK, view.board.checks == (last,)),
        (_PAST_THE_AIM, view.tally.score - price <= aim < view.tally.score),
        (_FIRST_RAY, len(results) == 1),
        (_FIRST_ABSORPTION, [ray for ray in view.board.rays if ray.is_absorbed] == [last]),
    )
    words = next((lines[view.rival] for lines, has_come in occasions if has_come), None)
    return _SAYS(name=view.round.hider, words=words()) if words else ""
