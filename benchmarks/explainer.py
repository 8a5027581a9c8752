"""How far the explainer gets, how long its hints are, and how soon they come."""

from statistics import median

from benchmarks.figures import Figure, milliseconds, percentile
from benchmarks.solver import STANDARD, hint_job
from game.engine import Grid
from game.engine.setup import Scoring, Setup
from game.engine.worksheet import Marks
from game.solver import deal, explain
from game.solver.evidence import Evidence
from game.solver.hints.coaching import advise
from game.solver.review.par import play_blind

DEALS = 1000


def figures(deals=DEALS):
    for atom_count in (4, 5):
        yield from best_ray_games(atom_count, deals)
    yield from hints_at_any_stage(deals)


def best_ray_games(atom_count, deals):
    """The fewest rays that make the answer certain leave the hardest positions."""
    name = f"8×8 with {atom_count} atoms"
    molecules = [deal(STANDARD, atom_count, seed) for seed in range(deals)]
    games = [
        Evidence(STANDARD, atom_count, tuple(s.ray for s in play_blind(Setup(each)).shots))
        for each in molecules
    ]
    complete = [Evidence.complete_for(molecule) for molecule in molecules]
    for rays, positions, most in (("the best rays", games, 3), ("every port", complete, 0.5)):
        share = 100 * sum(not is_explained(evidence) for evidence in positions) / deals
        yield Figure(f"not explained to the last atom, {name}, {rays}", share, "%", most)

    lengths, times = [], []
    for evidence in games:
        follow_the_hints(evidence, lengths, times)
    yield Figure(f"cards to the next atom, {name}, median", median(lengths), "", 3)
    yield Figure(f"cards to the next atom, {name}, 95th percentile", percentile(lengths, 0.95), "")
    name = f"hint for a player who follows them, {name}, 95th percentile"
    yield Figure(name, percentile(times, 0.95), " ms", 150, f"worst {max(times):,.0f}")


def is_explained(evidence):
    steps = explain(evidence.grid, evidence.atom_count, evidence.rays)
    return sum(len(step.atoms) for step in steps) == evidence.atom_count


def follow_the_hints(game, lengths, times):
    """After each ray, the player asks for hints and applies them until there is no next atom."""
    marks, answers = Marks(), []

    def ask(evidence):
        answers.append(advise(evidence, marks, Scoring.STANDARD))

    for fired in range(1, len(game.results) + 1):
        while len(marks.marbles) < game.atom_count:
            times.append(milliseconds(ask, game._replace(results=game.results[:fired])))
            if not (argument := answers.pop().next_atom):
                break
            lengths.append(len(argument.cards))
            marks = Marks(marks.marbles | argument.atoms, marks.crosses | argument.empty)


def hints_at_any_stage(deals):
    """Random rays and marbles, and in a third of the games a failed check."""
    for grid, atom_count, most in ((STANDARD, 5, 150), (Grid(12, 12), 8, 2000)):
        jobs = (hint_job(grid, atom_count, seed) for seed in range(deals))
        times = [milliseconds(job) for job in jobs]
        name = f"hint at any stage, {grid} with {atom_count} atoms, 95th percentile"
        yield Figure(name, percentile(times, 0.95), " ms", most, f"worst {max(times):,.0f}")
