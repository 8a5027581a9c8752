"""The words at the end of a game."""

from game.engine.game import Game, Outcome
from game.engine.ranking import NEAR_MISS, Unranked, for_three_stars, lead_over
from game.modes.lid_on.debrief import Debrief, Finished
from game.modes.solo.form import DEALS, Form
from game.text import counts, review
from game.text.language import Counted, Phrase, sentences, signed

OPENING = Phrase("The lid comes off…")
SKIP = Phrase("Click the board, or press Space, to skip.")
CALENDAR = Phrase("Past dailies")
PLAY_AGAIN = Phrase("Play again")
REVIEW = Phrase("Review")
REPLAY_PAR = Phrase("Watch the coach play for par")
COPY_RESULT = Phrase("Share")

NOT_FIRED = Phrase("You did not fire it.")
HAS_TWIN = Phrase(
    "This molecule has a twin, shown fading with it. The two give the same pegs at every port, "
    "so marbles on either are right."
)
POINT_AT_A_PORT = Phrase("Point at any port to see its ray.")

_HEADLINES = {
    0: Phrase("Not solved"),
    1: Phrase("Solved"),
    2: Phrase("Well solved!"),
    3: Phrase("On target!"),
}
_PAR_HEADLINE = Phrase("Solved in par!")
_UNDER_PAR_HEADLINE = Phrase("You beat par!")
_CHALLENGE_HEADLINES = {
    1: Phrase("You win!"),
    0: Phrase("A draw"),
    -1: Phrase("Your friend wins"),
}
_THEIR_SCORE = Phrase("Your friend solved it with a score of {score}.")
_THEY_FAILED = Phrase("Your friend did not solve it, and scored {score}.")
_THEY_HAD_HINTS = Phrase("They used hints.")
_OTHER_RULES = Phrase("They had other rules, so the scores cannot be compared.")
_YOU_HAD_HINTS = Phrase("You used hints.")
_NEW_BEST = Phrase("That is a new best!")
_PAR = Phrase("The coach scored {par}, which is par.")
_FIRST_WIN = Phrase("Your first win on a box of this kind!")
_NEXT_STAR = Phrase("A score of {score} would have earned another star.")
_FORM = Counted(
    "Your last {count} game here was {mean} against par.",
    "Your last {count} games here average {mean} against par.",
)
_FOUND = Counted("You found {found} of {count} atom.", "You found {found} of {count} atoms.")
_LATE = Phrase("A past day does not mend the streak.")
_PAR_THINKING = Phrase("Par: thinking… {percent}%")
_PAR_FAILED = Phrase("Par: the coach stopped")
_RAYS_LEFT = Phrase("Answers that your rays left possible: {figure}.")
_STREAK = Counted("Daily streak: {count} day.", "Daily streak: {count} days.")
_YOUR_BEST = Phrase("Your best is {score}.")
_UNRANKED = {
    Unranked.HINTS: Phrase("With hints, a game earns no stars and no best score."),
    Unranked.SEEN: Phrase("No stars: you had met this molecule before."),
    Unranked.SEED: Phrase("No stars: the seed was chosen."),
    Unranked.DRILL: Phrase("No stars: it was a drill."),
    Unranked.CODE: Phrase("No stars: it came from a code."),
}


def headline(finished: Finished) -> str:
    debrief = finished.debrief
    if (challenge := debrief.game.setup.challenge) and not challenge.had_other_rules:
        return _CHALLENGE_HEADLINES[lead_over(challenge, debrief.game)]()
    if finished.was_seen:  # a score is no feat if the molecule was known
        return _HEADLINES[debrief.game.is_solved]()
    if debrief.stars and debrief.par is not None and debrief.game.score <= debrief.par:
        return _UNDER_PAR_HEADLINE() if debrief.game.score < debrief.par else _PAR_HEADLINE()
    return _HEADLINES[1 if debrief.stars is None else debrief.stars]()


def par_line(debrief: Debrief) -> str:
    par, solver = debrief.par, debrief.solver
    if par is None:
        return _PAR_FAILED() if solver.failed else _PAR_THINKING(percent=int(100 * solver.progress))
    return _PAR(par=par)


def atoms_found(game: Game) -> str:
    found = len(game.marks.marbles & game.answer.atoms)
    return "" if game.is_solved else _FOUND(len(game.answer.atoms), found=found)


def next_star(debrief: Debrief) -> str:
    if debrief.par is None or debrief.stars not in (1, 2):
        return ""
    most = for_three_stars(debrief.game.setup.variant, debrief.par)
    return _NEXT_STAR(score=most + NEAR_MISS * (debrief.stars == 1))


def form_line(form: Form | None) -> str:
    """The sentence on form, or "" until there are enough games for it to mean much."""
    if form is None or form.mean is None or form.trend is None:
        return ""
    return _FORM(min(DEALS, len(form.over_par)), mean=signed(form.mean))


def luck(debrief: Debrief) -> str:
    line, game = debrief.player.answer, debrief.game
    if line is None:
        return ""
    last = line.analyses[-1]
    if game.outcome is Outcome.LOST and last.known and last.in_doubt:
        return _RAYS_LEFT(figure=counts.layouts(last))
    return review.guess_odds(line)


def challenge_line(game: Game) -> str:
    if (challenge := game.setup.challenge) is None:
        return ""
    return sentences(
        (_THEIR_SCORE if challenge.is_solved else _THEY_FAILED)(score=challenge.score),
        _THEY_HAD_HINTS() if challenge.had_hints else "",
        _OTHER_RULES() if challenge.had_other_rules else "",
        _YOU_HAD_HINTS() if game.hints else "",
    )


def standing(finished: Finished) -> str:
    if finished.debrief.game.setup.challenge:
        streak = "" if finished.streak is None else _STREAK(finished.streak)
        return sentences(challenge_line(finished.debrief.game), streak)
    if not finished.debrief.game.is_solved:
        return ""
    if finished.streak is not None:
        return _STREAK(finished.streak)
    if finished.unranked is Unranked.PART:  # nobody expects a round to rank
        return ""
    if finished.unranked:
        return _UNRANKED[finished.unranked]()
    if finished.is_late:
        return _LATE()
    if finished.is_new_best:
        return _FIRST_WIN() if finished.is_first_win else _NEW_BEST()
    return "" if finished.best is None else _YOUR_BEST(score=finished.best)
