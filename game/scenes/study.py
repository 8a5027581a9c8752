"""A finished game, with the solver's par and review as they arrive."""

from game.jobs.jobs import ParJob, ReviewJob
from game.scenes.context import Context
from game.scenes.sitting import Sitting


class Study:
    def __init__(self, context: Context, sitting: Sitting) -> None:
        self.game = game = sitting.game
        molecule, scoring = game.setup.molecule, game.setup.scoring
        self.solver = context.coach.ask(ParJob(molecule, scoring))
        self.player = context.coach.ask(ReviewJob(molecule, scoring, game.results))
        self._sitting = sitting
        self._is_par_kept = False

    @property
    def par(self) -> int | None:
        """The solver's score, under the scoring in force."""
        line = self.solver.answer
        return sum(self.game.setup.scoring.cost(shot.ray) for shot in line.shots) if line else None

    def keep_par(self) -> None:
        if self.par is not None and not self._is_par_kept:
            self._is_par_kept = True
            self._sitting.keep_par(self.par)
