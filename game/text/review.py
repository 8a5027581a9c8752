"""The review of a finished game."""

from collections.abc import Container
from typing import Any

from game.jobs.question import Question
from game.solver.reports import Line, Shot
from game.text import common, counts, rays
from game.text.language import Counted, Phrase, sentences

HEADING = Phrase("Review")
POINTS = Phrase("Points", "a tab of the review")
YOUR_GAME = Phrase("You")
COACHS_GAME = Phrase("Coach")
THE_ANSWER = Phrase("Answer", "a tab of the review")
NO_MORE_STEPS = Phrase("There are no more steps.")
MOLECULES_LEFT = Phrase("Answers left, ray by ray")
NEXT_RAY = Phrase("Next ray")


_ONE_ATOM = Phrase("Atom {number} of {count}")
_SOME_ATOMS = Phrase("Atoms {number} to {last} of {count}")
_THINKING = Phrase("The coach is thinking… {percent}%")
_BEFORE_ANY_RAY = Phrase("Before any ray.")
_STEP_THROUGH = Phrase("Step through with Next ray.")
_NO_RAY = Phrase("No ray was fired.")
_SHOT = Phrase("Shot {number} of {count}.")
_SHOT_OF_MORE = Phrase("Shot {number}.")
_TOLD_NOTHING = Phrase("It could tell nothing: its result was already certain.")
_PATH_TOLD = Phrase("Its peg was already certain, but its path was not.")
_BEST = Phrase("That was the best ray to fire.")
_NARROWED = Phrase("That ruled out {percent}% of the possible answers.")
_STRONG = Phrase("A strong choice, nearly as good as port {port}.")
_FAIR = Phrase("On average, port {port}, ringed in green, was better value.")
_WEAK = Phrase("On average, port {port}, ringed in green, was far better value.")
_NEVER_CERTAIN = Phrase("Your rays never made the answer certain.")
_CERTAIN_AFTER = Counted(
    "The answer was certain after {count} ray.", "The answer was certain after {count} rays."
)
_CERTAIN_BY = Counted(
    "The answer was certain after {count} ray at most.",
    "The answer was certain after {count} rays at most.",
)
_CERTAINTY_UNKNOWN = Phrase("The coach cannot tell whether the rays made the answer certain.")
_AFTER_A_HINT = Phrase("You fired it after a hint.")
_UNRATED = Phrase("The coach cannot rate this ray.")
_PLAIN_GUESS = Phrase("That was a guess: other answers still fitted.")
_GUESS = Phrase("A lucky guess: 1 chance in {figure}.")
_ROUGH_GUESS = Phrase("A lucky guess: about 1 chance in {figure}.")
_LUCKY = 2  # one chance in so many, or fewer: a guess with better odds took no luck


def waiting(question: Question[Any]) -> str:
    return common.STOPPED() if question.failed else _THINKING(percent=int(100 * question.progress))


def describe_step(
    line: Line, step: int, advised: Container[int] = (), is_whole: bool = True
) -> str:
    if not step:
        advice = _STEP_THROUGH() if line.shots else _NO_RAY()
        return sentences(_BEFORE_ANY_RAY(), counts.molecules_that_fit(line.start), advice)
    shot = line.shots[step - 1]
    return sentences(
        _SHOT(number=step, count=len(line.shots)) if is_whole else _SHOT_OF_MORE(number=step),
        rays.what_happened(shot.ray),
        _ruled_out(shot),
        _AFTER_A_HINT() if shot.ray.entry in advised else _rating(shot),
    )


def atom_heading(number: int, last: int, count: int) -> str:
    phrase = _SOME_ATOMS if last > number else _ONE_ATOM
    return phrase(number=number, last=last, count=count)


def guess_odds(line: Line) -> str:
    if not line.was_guess:
        return ""
    if line.one_chance_in is None or line.one_chance_in < _LUCKY:
        return _PLAIN_GUESS()
    if line.chance_is_exact:
        return _GUESS(figure=line.one_chance_in)
    return _ROUGH_GUESS(figure=counts.rounded(line.one_chance_in))


def _ruled_out(shot: Shot) -> str:
    before, after = shot.before, shot.after
    has_narrowed = before.known and after.known and after.layouts < before.layouts
    if shot.could_tell_nothing or not has_narrowed:
        return ""
    return _NARROWED(
        percent=counts.percent(1 - after.layouts / before.layouts, before.exact and after.exact)
    )


def certainty(line: Line) -> str:
    if line.certain_after is not None:
        return _CERTAIN_AFTER(line.certain_after)
    if line.certain_by is not None:
        return _CERTAIN_BY(line.certain_by)
    return _NEVER_CERTAIN() if line.never_certain else _CERTAINTY_UNKNOWN()


def _rating(shot: Shot) -> str:
    if shot.could_tell_nothing:
        return _TOLD_NOTHING()
    if shot.told_only_by_its_path:
        return _PATH_TOLD()
    if shot.rating is None:
        return _UNRATED()
    if shot.was_best:
        return _BEST()
    verdict = _STRONG if shot.rating > 0.9 else _FAIR if shot.rating > 0.6 else _WEAK
    return verdict(port=shot.before.best_port)
