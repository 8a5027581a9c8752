"""What the solver says. These are plain values, so the window can hold them without numpy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.atom_counts import AtomCount
from game.engine.codes.puzzles import Riddle
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Scoring
from game.engine.shapes.shape import Square
from game.solver.evidence import Evidence

Report = Callable[[float, "Shot"], object]
"""A callback for each ray of a line, with the share of work done: ever more, and 1 at the end."""


@dataclass(frozen=True)
class Puzzle:
    """A molecule, and the clues from which it can be deduced."""

    molecule: Molecule
    rays: tuple[Ray, ...]
    """The clues, in port order."""
    unknown_count: range | None = None
    """The counts that the player is told of, if not the molecule's own."""

    @property
    def atom_count(self) -> AtomCount:
        return self.unknown_count or len(self.molecule.atoms)

    @property
    def riddle(self) -> Riddle:
        return Riddle(self.molecule.grid, self.atom_count, self.rays)

    @property
    def evidence(self) -> Evidence:
        return Evidence(self.molecule.grid, self.atom_count, self.rays)


class Forecast(NamedTuple):
    """What a ray can be expected to tell."""

    bits: float
    worth: float
    """Bits for each point that it is expected to cost."""


@dataclass(frozen=True)
class Analysis:
    """What the results say of the molecule.

    Of its fields, `layouts`, `odds`, `best_port`, `exact` and `known` are public.
    """

    layouts: int
    odds: Mapping[Square, float]
    best_port: int | None
    exact: bool
    forecasts: Mapping[int, Forecast]
    known: bool = True
    """Whether anything sound can be said. If not, there are no odds or forecasts, `layouts` is only
    how many molecules were found, and `best_port` is only an open port."""
    in_doubt: bool = False
    """Whether two molecules were found that fit and are not twins. False alone is no proof."""

    @property
    def is_certain(self) -> bool:
        """Whether one molecule is left, or only twins, any of which wins. False alone is no proof.

        Once every port has a peg, this holds without a count.
        """
        is_contradiction = self.exact and not self.layouts
        return self.best_port is None and not is_contradiction


class Shot(NamedTuple):
    """One ray of a reviewed game."""

    ray: Ray
    before: Analysis
    after: Analysis

    @property
    def rating(self) -> float | None:
        """The ray's expected worth, as a share of the best then open. Luck plays no part.

        None if that is not known.
        """
        if self.before.is_certain:
            return 0
        best = max((forecast.worth for forecast in self.before.forecasts.values()), default=0)
        return self.before.forecasts[self.ray.entry].worth / best if best else None

    @property
    def was_best(self) -> bool:
        return (self.rating or 0) > 0.995

    @property
    def could_tell_nothing(self) -> bool:
        return self.before.is_certain or (self._had_a_sure_peg and not self.told_only_by_its_path)

    @property
    def told_only_by_its_path(self) -> bool:
        """Whether its peg was a foregone conclusion, yet its path through glass told something."""
        before, after = self.before, self.after
        has_narrowed = after.exact and after.layouts < before.layouts
        return self._had_a_sure_peg and has_narrowed and not before.is_certain

    @property
    def _had_a_sure_peg(self) -> bool:
        return self.before.exact and not self.before.forecasts[self.ray.entry].bits


class Line(NamedTuple):
    """A game as the solver sees it: its own, or the player's."""

    start: Analysis
    shots: tuple[Shot, ...]
    one_chance_in: float | None = None
    """The n of a guessed win's 1 in n chance, if there is a sound figure for it."""
    was_guess: bool = False
    """Whether the game was won by a check that provably could have failed."""
    chance_is_exact: bool = False
    lookalike: Molecule | None = None
    """Another molecule that fitted when a guess won, as like the true one as could be found."""

    def score(self, scoring: Scoring) -> int:
        """What its rays cost. For the solver's own game, this is par."""
        return sum(scoring.cost(shot.ray) for shot in self.shots)

    @property
    def analyses(self) -> list[Analysis]:
        """The position after no rays, one ray, and so on."""
        return [self.start, *(shot.after for shot in self.shots)]

    @property
    def certain_by(self) -> int | None:
        """The fewest rays after which the answer is proved certain. Fewer may have been enough."""
        return next((n for n, analysis in enumerate(self.analyses) if analysis.is_certain), None)

    @property
    def certain_after(self) -> int | None:
        """The number of the ray that made the answer certain, if one is proved to have."""
        rays = self.certain_by
        return None if rays and not self.shots[rays - 1].before.in_doubt else rays

    @property
    def never_certain(self) -> bool:
        """Whether the answer is proved to have been in doubt after the last ray."""
        return self.analyses[-1].in_doubt


class Judgement(NamedTuple):
    """What some pegs are worth as a puzzle."""

    is_proved: bool = True
    """False if it was too much work to tell how many answers they leave."""
    second_answer: Molecule | None = None
    grade: int | None = None
    """None if there is one answer, but no grade's techniques reach it."""

    @property
    def is_a_puzzle(self) -> bool:
        return self.is_proved and self.second_answer is None
