"""The words at the end of a game."""

from game.engine.game import Game, Outcome
from game.engine.ranking import Unranked, lead_over, most_for, stars
from game.engine.setup import Variant
from game.modes.lid_on.debrief import Debrief, Finished
from game.text import counts, match, puzzles, records, review
from game.text.language import Counted, Phrase, sentences
from game.text.prompts import Prompt

OPENING = Phrase("The lid comes off…")
_SKIP = Phrase("Click the board, or press Space, to skip.")
SKIP = Prompt(_SKIP, _SKIP, Phrase("Press A to skip."), Phrase("Tap the board to skip."))
CALENDAR = Phrase("Past dailies")
PLAY_AGAIN = Phrase("Play again")
REVIEW = Phrase("Review")
REPLAY_PAR = Phrase("Watch the coach play")
COPY_RESULT = Phrase("Share")
SEND_RESULT = Phrase("Share your result")
WHAT_IS_SHARED = Phrase(
    "This is what will be copied, to paste into a chat. It names no port and no square."
)
COPY = Phrase("Copy")
NEXT_DRILL = Phrase("Next drill")

NOT_FIRED = Phrase("You did not fire it.")
HAS_TWIN = Phrase(
    "This molecule has a twin, shown fading with it. The two give the same pegs at every port, "
    "so marbles on either are right."
)
POINT_AT_A_PORT = Phrase("Point at any port to see its ray.")

_HEADLINES = {
    0: Phrase("Not solved"),
    1: Phrase("Solved"),
    2: Phrase("Close to the target"),
    3: Phrase("On target!"),
}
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
_FIRST_WIN = Phrase("Your first stars on a box of this kind!")
_OR_LESS = Phrase("{score} or less", "the score that earns a star")
_EARLIER_RULE = Phrase("Its stars were earned under an earlier rule.")
_LOOKALIKES = {
    True: Phrase(
        "Your wrong check fitted all the pegs that you had then. It differed at the white rings."
    ),
    False: Phrase("Another answer fits your pegs too. It differs at the white rings."),
}
_FOUND = Counted("You found {found} of {count} atom.", "You found {found} of {count} atoms.")
_LATE = Phrase("A past day does not mend the streak.")
_RAYS_LEFT = Phrase("Answers that your rays left possible: {figure}.")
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
    return _HEADLINES[finished.stars or debrief.game.is_solved]()


def star_conditions(variant: Variant) -> tuple[str, ...]:
    """What each of the three stars takes."""
    return puzzles.SOLVE_IT(), *(_OR_LESS(score=most_for(each, variant)) for each in (2, 3))


def atoms_found(game: Game) -> str:
    found = len(game.marks.marbles & game.answer.atoms)
    return "" if game.is_solved else _FOUND(len(game.answer.atoms), found=found)


def lookalike(debrief: Debrief) -> str:
    """The words on the other molecule that is drawn."""
    other = debrief.lookalike
    return _LOOKALIKES[other.was_checked]() if other else ""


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
    game, week = finished.debrief.game, finished.week
    is_kept = week and game.setup.day and week.kept[game.setup.day]
    streak = records.streak_line(week.streak) if week and is_kept else ""
    if finished.round and finished.aftermath:
        return match.aftermath(finished.round, finished.aftermath)
    if game.setup.challenge:
        return sentences(challenge_line(game), streak)
    if not game.is_solved:
        return ""
    if finished.stars > stars(game.score, game.setup.variant):
        return _EARLIER_RULE()
    if streak and not finished.unranked:
        return streak
    if finished.unranked is Unranked.PART:  # nobody expects a round to rank
        return ""
    if finished.unranked:
        return sentences(_UNRANKED[finished.unranked](), streak)
    if finished.is_late:
        return _LATE()
    if finished.is_new_best:
        return _FIRST_WIN() if finished.is_first_win else _NEW_BEST()
    return "" if finished.best is None else _YOUR_BEST(score=finished.best)
