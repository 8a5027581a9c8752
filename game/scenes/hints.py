"""The coach's hints, in the order that presses of H give them.

They are made from the results and the player's marks alone. The molecule is never looked at.
"""

from typing import NamedTuple

from game.engine.grid import Position, Square
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Scoring
from game.engine.state import Check, Game, Result
from game.jobs.coach import Coach, Question
from game.jobs.jobs import AdviceJob
from game.solver.evidence import Evidence
from game.solver.reports import Advice, Analysis, Deduction
from game.text import words

_MOST_NAMED = 5


class Hint(NamedTuple):
    text: str
    ports: tuple[int, ...] = ()
    target: Position | None = None
    """Where the hint would have the player act."""
    clash: int | None = None
    """The port whose prediction is wrong."""
    holds_atom: bool | None = None
    """What is proved of the target, if it is a square."""
    checks: tuple[Check, ...] = ()
    odds: Analysis | None = None

    @property
    def square(self) -> Square | None:
        return None if self.holds_atom is None else self.target


class HintLadder:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._question: Question[Advice] | None = None
        self._presses = 0
        self._hints: list[Hint] = []
        self._counted: set[str] = set()

    def climb(self, game: Game) -> None:
        if self._question is None or self._question.failed:
            job = AdviceJob(Evidence.seen_in(game), game.marks, game.setup.scoring)
            self._question, self._presses, self._hints = self._coach.ask(job), 0, []
            self._counted.clear()
        self._presses += 1

    def has_shown_a_new_hint(self) -> bool:
        """Only that counts against the player: not asking, waiting, or putting hints away."""
        hint = self.hint
        if not (hint and self._hints) or hint.text in self._counted:
            return False
        self._counted.add(hint.text)
        return True

    def put_away(self) -> None:
        self._coach.drop(self._question)
        self._question = None

    @property
    def hint(self) -> Hint | None:
        question = self._question
        if question is None:
            return None
        if question.failed:
            return Hint("The coach stopped working. Play goes on; press H to start it again.")
        if question.answer is None:
            return Hint("The coach is thinking…")
        assert isinstance(question.job, AdviceJob)
        hints = self._hints = self._hints or hints_for(question.job, question.answer)
        nth = (self._presses - 1) % (len(hints) + 1)
        if nth == len(hints):  # one more press puts them away
            return None
        return hints[nth]._replace(text=f"Hint {nth + 1}/{len(hints)}: {hints[nth].text}")


def hints_for(position: AdviceJob, advice: Advice) -> list[Hint]:
    analysis, deduction = advice
    hints = (
        _standing(position, analysis),
        _best_ray(position, analysis),
        deduction and _settled_square(deduction),
        _odds(analysis),
    )
    return [hint for hint in hints if hint]


def _standing(position: AdviceJob, analysis: Analysis) -> Hint | None:
    evidence = position.evidence
    guess = Molecule(evidence.grid, position.marks.marbles)
    to_place = evidence.atom_count - len(guess.atoms)
    enough = "You already have enough to be certain." if analysis.is_certain else ""
    for result in evidence.results if guess.atoms else ():
        if isinstance(result, Ray):
            if not guess.explains(result):
                caption = words.prediction_caption(guess.fire(result.entry), result, True)
                return Hint(f"{caption} {enough}".strip(), result.ports, clash=result.entry)
            continue
        kept = len(result.marbles & guess.atoms)
        if not 0 <= result.right - kept <= to_place:
            clash = (
                f"A check showed the ringed squares hold {words.counted(result.right, 'atom')}, "
                f"but you have {words.counted(kept, 'marble')} on them."
            )
            return Hint(f"{clash} {enough}".strip(), checks=(result,))
    return Hint(enough) if enough else None


def _best_ray(position: AdviceJob, analysis: Analysis) -> Hint | None:
    if analysis.best_port is None:
        return None
    forecast = analysis.forecasts[analysis.best_port]
    chances = {
        "absorbed": forecast.absorbed,
        "reflected": forecast.reflected,
        "deflected": 1 - forecast.absorbed - forecast.reflected,
    }
    likeliest = max(chances, key=chances.__getitem__)
    percent = words.percent(chances[likeliest], analysis.exact)
    left = words.rounded_count(max(1, analysis.layouts / 2**forecast.bits))
    value = ", the best value for its pegs" if position.scoring is Scoring.BOARD_GAME else ""
    return Hint(
        f"Fire port {analysis.best_port}{value}. It should cut the molecules that fit from "
        f"{words.layout_count(analysis)} to about {left}. Likeliest: {likeliest}, {percent}%.",
        (analysis.best_port,),
        position.evidence.grid.entrance(analysis.best_port)[0],
    )


def _settled_square(deduction: Deduction) -> Hint:
    square, holds_atom, reason = deduction
    claim = (
        "must hold an atom: no molecule without one there"
        if holds_atom
        else "must be empty: no molecule with an atom there"
    )
    return Hint(
        f"{words.square_name(square).capitalize()} {claim} gives {_name_results(reason)}.",
        tuple(port for result in reason if isinstance(result, Ray) for port in result.ports),
        target=square,
        holds_atom=holds_atom,
        checks=tuple(result for result in reason if isinstance(result, Check)),
    )


def _name_results(results: tuple[Result, ...]) -> str:
    if len(results) > _MOST_NAMED:
        return f"all {len(results)} of the lit results"
    return words.listed(
        [
            words.ray_name(result)
            if isinstance(result, Ray)
            else f"a check of {result.right} right"
            for result in results
        ]
    )


def _odds(analysis: Analysis) -> Hint:
    footnote = "A blank square is empty." if analysis.exact else "These are estimates."
    chances = "Each square shows its % chance of an atom."
    return Hint(
        f"{words.molecules_that_fit(analysis)} {chances} {footnote} H hides them.", odds=analysis
    )
