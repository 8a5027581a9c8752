"""How long the coach's hints are, how soon they come, and how far the proofs reach."""

from statistics import median

from benchmarks.figures import Figure, milliseconds, percentile
from benchmarks.solver import STANDARD
from game.engine import Grid
from game.engine.setup import Scoring, Setup
from game.engine.worksheet import Marks
from game.modes.on_the_board.hint_pages import pages_of
from game.solver import deal, explain, read_pegs
from game.solver.cards.card import Statement
from game.solver.evidence import Evidence
from game.solver.hints.coaching import advise
from game.solver.review.par import play_blind

DEALS, LARGE_DEALS = 1000, 200
LARGE = Grid(12, 12)
_NO_REASON = Statement.SEARCHED_ATOM, Statement.SEARCHED_EMPTY, Statement.NO_IDEA


def figures():
    for atom_count in (4, 5):
        games = best_ray_games(STANDARD, atom_count, DEALS)
        yield from hints(games, most_time=100, most_without=0, cards=(2, 3, 6), most_readings=8)
        yield from proofs(games)
    yield from hints(best_ray_games(LARGE, 8, LARGE_DEALS), most_time=500, most_without=2)


def best_ray_games(grid, atom_count, deals):
    """The fewest rays that make the answer certain leave the hardest positions."""
    molecules = (deal(grid, atom_count, seed) for seed in range(deals))
    return {
        each: Evidence(grid, atom_count, tuple(shot.ray for shot in play_blind(Setup(each)).shots))
        for each in molecules
    }


def hints(games, most_time, most_without, cards=(None,) * 3, most_readings=None):
    name = _name(games)
    answers, times = zip(*map(follow_the_hints, games.values()), strict=True)
    firsts = [len(advice[0].cards) for advice in answers]
    lengths = median(firsts), percentile(firsts, 0.95), max(firsts)
    for which, length, most in zip(
        ("median", "95th percentile", "worst"), lengths, cards, strict=True
    ):
        yield Figure(f"cards in the first hint, {name}, {which}", int(length), "", most)
    readings = [
        len(list(read_pegs(each.grid, each.atom_count, each.rays))) for each in games.values()
    ]
    yield Figure(
        f"readings to the whole answer, {name}, 95th percentile",
        percentile(readings, 0.95),
        "",
        most_readings,
        f"worst {max(readings)}",
    )
    without = sum(any(each.cards[-1].statement in _NO_REASON for each in game) for game in answers)
    yield Figure(
        f"games with a hint that has no reason, {name}",
        100 * without / len(games),
        "%",
        most_without,
    )
    times = [time for game in times for time in game]
    worst = f"worst {max(times):,.0f}"
    yield Figure(
        f"a hint, {name}, 95th percentile", percentile(times, 0.95), " ms", most_time, worst
    )


def follow_the_hints(evidence):
    """Each hint, and its time, for a player who marks them all until no atom is offered."""
    marks, answers, times = Marks(), [], []

    def ask():
        answers.append(advise(evidence, marks, Scoring.STANDARD))

    while len(marks.marbles) < evidence.atom_count:
        times.append(milliseconds(ask))
        if not (shown := pages_of(answers[-1])[-1].shown).atoms:
            break
        marks = Marks(marks.marbles | shown.atoms, marks.crosses | shown.empty)
    return answers, times


def proofs(games):
    complete = [Evidence.complete_for(molecule) for molecule in games]
    for rays, positions, most in (
        ("the best rays", games.values(), 3),
        ("every port", complete, 0.5),
    ):
        share = 100 * sum(not is_explained(evidence) for evidence in positions) / len(games)
        yield Figure(f"not proved by the four techniques, {_name(games)}, {rays}", share, "%", most)


def is_explained(evidence):
    steps = explain(evidence.grid, evidence.atom_count, evidence.rays)
    return sum(len(step.atoms) for step in steps) == evidence.atom_count


def _name(games):
    molecule = next(iter(games))
    return f"{molecule.grid} with {len(molecule.atoms)} atoms"
