"""Where Training rates the model players, and the fit of the puzzles' ratings to them."""

from itertools import islice
from math import log
from random import Random
from statistics import mean

import numpy as np

from benchmarks.figures import Figure, milliseconds, percentile
from game.engine.setup import Scoring
from game.solver.players.decisions import Strength
from game.solver.players.playing import decide
from game.solver.training.choosing import LADDER, training_puzzle
from game.solver.training.ratings import Rating, rated, terms

PUZZLES, PUPILS = 30, 8
FITTED_PUZZLES, ATTEMPTS = 25, 6
NOVICE_RATING = 1000  # which fixes the scale


def figures():
    times = []
    for strength in Strength:
        careers = [career(strength, seed, times) for seed in range(PUPILS)]
        finals = [ratings[-1].points for ratings, _ in careers]
        late = 100 * mean(each for _, solved in careers for each in solved[PUZZLES // 2 :])
        remark = (
            f"{min(finals):,} to {max(finals):,}; solves {late:.0f}% of the last {PUZZLES // 2}"
        )
        yield Figure(
            f"the {strength.value}'s rating after {PUZZLES} puzzles",
            round(mean(finals)),
            "",
            remark=remark,
        )
    yield Figure("making the next puzzle, 95th percentile", percentile(times, 0.95), " ms")


def career(strength, seed, times):
    """As in the game, each puzzle is made ahead, before the one in play is rated."""
    ratings, solved, made = [Rating()] * 2, [], []
    for number in range(PUZZLES):
        arguments = ratings[-2].wanted, (), seed * PUZZLES + number
        times.append(milliseconds(lambda a=arguments: made.append(training_puzzle(*a))))
        solved.append(solves(strength, made[-1].puzzle, seed))
        ratings.append(ratings[-1].after(made[-1].rating, solved[-1]))
    return ratings, solved


def solves(strength, puzzle, seed):
    return (
        decide(strength, puzzle.evidence, Scoring.STANDARD, seed).marbles == puzzle.molecule.atoms
    )


def rating_fit():
    """Logistic regression on whether the novice and the regular solve each recipe's puzzles."""
    made = {each: list(islice(each.puzzles(Random(1)), FITTED_PUZZLES)) for each in LADDER}
    rows, outcomes = [], []
    for puzzle in (each for puzzles in made.values() for each in puzzles):
        for strength in (Strength.NOVICE, Strength.REGULAR):
            rows.append((*terms(puzzle), strength is Strength.REGULAR))
            outcomes.append(mean(solves(strength, puzzle, seed) for seed in range(ATTEMPTS)))
    table, weights = np.array(rows, float), np.zeros(4)
    for _ in range(25):  # Newton's method
        chances = 1 / (1 + np.exp(-table @ weights))
        curvature = table.T * chances * (1 - chances) @ table
        weights += np.linalg.solve(curvature, table.T @ (outcomes - chances))
    constant, effort, trap, lead = (weights * 400 / log(10)).round().astype(int).tolist()
    remark = f"weights {NOVICE_RATING - constant}, {-effort}, {-trap}"
    yield Figure("the regular's lead over the novice", lead, "", remark=remark)
    for recipe, puzzles in made.items():
        yield Figure(
            f"mean rating of {recipe}", round(mean(rated(each).rating for each in puzzles)), ""
        )
