"""The run's balance: the three model players on the latest rulebook, with no window."""

from collections import Counter
from functools import partial
from multiprocessing import Pool
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.figures import Figure
from benchmarks.run_player import Player
from game.engine.codes.runs import HARDEST_TIER
from game.engine.moves import CheckMarbles, Fire
from game.engine.setup import Variant
from game.engine.shapes.square import Grid
from game.modes.run.rulebook import Family, Outfit, latest_rulebook
from game.modes.run.run import Phase, Run
from game.modes.run.stages import Stage, reshaped
from game.modes.run.top_ten import RunFacts
from game.solver.players.decisions import Strength

SEEDS = 300
BOOK = latest_rulebook()
AIMS = {Strength.NOVICE: "5 to 15%", Strength.REGULAR: "30 to 45%", Strength.ACE: "65 to 85%"}
REGULAR, ACE = Player(Strength.REGULAR), Player(Strength.ACE)
_LOW_ENERGY = 4


class Played(NamedTuple):
    facts: RunFacts
    points: int
    least_energy: int


def played(player, tier, outfit_of, seed):
    run, energies = Run.start(BOOK.at_tier(tier), seed, outfit_of()), []
    while run.phase is not Phase.OVER and not run.is_won:
        run = player.after_a_turn(run)
        energies.append(run.energy)
    return Played(RunFacts.of(run), run.points, min(energies))


def a_newcomer_s_outfit():
    return Outfit(locked=BOOK.lockable)


def runs_of(pool, player, tier=0, outfit_of=Outfit):
    return pool.map(partial(played, player, tier, outfit_of), range(SEEDS), chunksize=5)


def wins(name, runs, aim=""):
    past = 100 * fmean(each.facts.boxes_passed >= BOOK.boss_every for each in runs)
    remark = f"{past:.0f}% pass the first boss" + (f"; the aim is {aim}" if aim else "")
    return Figure(name, 100 * fmean(each.facts.is_won for each in runs), "%", remark=remark)


def figures():
    with Pool() as pool:
        first = {strength: runs_of(pool, Player(strength)) for strength in AIMS}
        for strength, aim in AIMS.items():
            yield wins(f"the {strength.value} wins", first[strength], aim)
            newcomer = runs_of(pool, Player(strength), outfit_of=a_newcomer_s_outfit)
            yield wins("the same, with nothing unlocked", newcomer, aim)
        yield from _of_builds(
            first[Strength.REGULAR], runs_of(pool, REGULAR._replace(builds=False))
        )
        yield _best_runs([run for runs in first.values() for run in runs])
        for family in Family:
            runs = runs_of(pool, ACE._replace(family=family))
            yield wins(f"the ace wins with relics for {family.value} alone", runs)
        for tier in range(1, HARDEST_TIER + 1):
            yield wins(f"the ace wins tier {tier + 1}", runs_of(pool, ACE, tier))


def _of_builds(built, at_random):
    low = 100 * fmean(each.least_energy <= _LOW_ENERGY for each in built)
    yield Figure(f"the regular's energy falls to {_LOW_ENERGY}", low, "%", remark="the aim is 70%")
    ours, theirs = (fmean(each.points for each in runs) for runs in (built, at_random))
    remark = f"{ours:,.0f} against {theirs:,.0f}; the aim is 2×"
    yield Figure("its points, against picking at random", ours / theirs, "×", remark=remark)


def _best_runs(runs):
    """A run counts for the family whose relics earned most in it."""
    best = sorted(runs, key=lambda each: -each.points)[: len(runs) // 10]
    families = Counter(max(each.facts.earned, key=each.facts.earned.get) for each in best)
    remark = ", ".join(f"{name} {count}" for name, count in families.most_common())
    share = 100 * max(families.values()) / len(best)
    return Figure("one family's share of the best tenth of all runs", share, "%", 40, remark)


def bites(nth, seed):
    """Whether a twist changes the rays that the Regular fires in a box, or when it checks."""

    def line_of_play(*twists):
        variant = reshaped(Variant(Grid(7, 7), 4), twists)
        run = Run(BOOK, seed, Stage(f"twist {seed}", variant, 0, twists), BOOK.energy)
        while run.phase in (Phase.DEALING, Phase.SEEKING):
            run = replace(REGULAR.after_a_turn(run), energy=BOOK.energy)
        return [move for move in run.game.moves if isinstance(move, Fire | CheckMarbles)]

    return line_of_play(BOOK.twists[nth]) != line_of_play()


def twist_figures():
    with Pool() as pool:
        for nth, twist in enumerate(BOOK.twists):
            share = 100 * fmean(pool.map(partial(bites, nth), range(SEEDS), chunksize=5))
            yield Figure(f"boxes in which {twist.name} changes the play", share, "%")
