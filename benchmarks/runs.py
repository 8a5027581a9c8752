"""The run mode's balance: simulated players on the mode itself, with no window."""

import tempfile
from collections import Counter
from functools import cache, lru_cache, partial
from itertools import islice
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean, median

from benchmarks.figures import Figure
from game.engine.game import Check
from game.engine.moves import CheckMarbles, Fire, PlaceMarks
from game.engine.paths import path_of
from game.engine.setup import Scoring
from game.modes.run.boxes import CHARGES, Tool, deal_key, stage
from game.modes.run.mode import RunMode
from game.modes.run.rules import NewBox, Peek, Run, TakeTool, ToggleTracer
from game.modes.run.views import RunView
from game.solver.counting.analysis import analyse_census
from game.solver.counting.census import Census
from game.solver.dealing import deal_from
from game.solver.evidence import Evidence
from tests.helpers.store import Store

SEEDS = 200
TOOL_SEEDS, TOOL_BOXES = 40, range(2, 11)
_TRACE_AMONG = 8  # molecules
_GUESS_AMONG = 4  # molecules, while a second chance is in hand


@lru_cache(64)
def census_of(evidence):
    if not evidence.results:
        return Census.of(evidence)
    *earlier, last = evidence.results
    paths = tuple(path for path in evidence.paths if path.ray == last)
    others = tuple(path for path in evidence.paths if path not in paths)
    before = census_of(evidence._replace(results=tuple(earlier), paths=others))
    return before.after(last, paths=paths)


@lru_cache(20_000)
def study(evidence):
    """An analysis, and molecules that fit: all of them, if they are few."""
    census = census_of(evidence)
    draws = islice(census.examples(), 0, None, 1 if census.layouts <= _TRACE_AMONG else 1000)
    return analyse_census(census, Scoring.STANDARD), list(dict.fromkeys(draws))


def port_to_trace(board, examples):
    """That of the old ray whose path would tell the few molecules apart best, if any would."""
    ways = {
        ray.entry: len({path_of(each, ray.entry).waypoints for each in examples})
        for ray in board.rays
    }
    return max((port for port in ways if ways[port] > 1), key=ways.get, default=None)


def moves_for(view, chance):
    """What a player does next, from the view alone. Without `chance` it fires the best ray."""
    board = view.board
    peeks = tuple(Check(frozenset({square}), int(has_atom)) for square, has_atom in view.peeks)
    evidence = Evidence(board.grid, board.piece_count, view.results + peeks, board.paths)
    analysis, examples = study(evidence)
    is_forgiven = Tool.SECOND_CHANCE in view.tools and analysis.layouts <= _GUESS_AMONG
    may_trace = Tool.TRACER in view.tools and (analysis.layouts <= _TRACE_AMONG or not view.energy)
    if may_trace and (port := port_to_trace(board, examples)):
        return [ToggleTracer(), Fire(port)]
    if Tool.PEEK in view.tools and not analysis.is_certain and analysis.known:
        square = min(analysis.odds, key=lambda square: abs(analysis.odds[square] - 0.5))
        is_worth_it = analysis.layouts <= 2 ** view.tools.count(Tool.PEEK)
        if 0 < analysis.odds[square] < 1 and (is_worth_it or not view.energy):
            return [Peek(square)]
    if analysis.is_certain or not view.energy or (is_forgiven and analysis.exact):
        return [PlaceMarks(examples[0].atoms, frozenset()), CheckMarbles()]
    return [Fire(chance.choice(evidence.open_ports) if chance else analysis.best_port)]


def last_box(seed, is_random):
    """Tools are taken at random, and used at the first good moment."""
    chance, picks = Random(seed), Random(-seed)
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
        mode = store.arrive(RunMode.begin(store, seed))
        while not (view := mode.view).is_over:
            if view.prize:
                store.play(mode, TakeTool(picks.choice(view.offer)))
            else:
                store.play(mode, *moves_for(view, chance if is_random else None))
        return view.number


def spent(seed, number, tools=()):
    """The energy that the best player needs for one box, and the tools that are then left."""
    molecule = deal_from(*stage(number).variant.size, deal_key(seed, number))
    run = Run(seed, energy=1000, tools=tools).after(NewBox(molecule))
    while not (view := RunView.of(run)).prize:
        for move in moves_for(view, None):
            run = run.after(move)
    return 1000 + view.prize.refill - run.energy, run.tools


def savings(seed):
    """For each box, the energy that each tool would save from there on, until it is used up."""
    plain = cache(lambda number: spent(seed, number)[0])

    def saved(tool, first):
        total, tools = 0, (tool,) * CHARGES[tool]
        for number in range(first, TOOL_BOXES[-1] + 2):
            if tools:
                energy, tools = spent(seed, number, tools)
                total += plain(number) - energy
        return total

    return {
        first: {t: CHARGES[t] if t is Tool.BATTERY else saved(t, first) for t in Tool}
        for first in TOOL_BOXES
    }


def figures():
    with Pool() as pool:
        for name, aim in (("random rays", "3 to 5"), ("the best ray", "9 to 12")):
            play = partial(last_box, is_random=name == "random rays")
            boxes = pool.map(play, range(SEEDS), chunksize=5)
            middle = median(boxes)
            share = sum(box <= middle for box in boxes) / SEEDS
            remark = f"from {min(boxes)} to {max(boxes)}, {share:.0%} by then; the aim is {aim}"
            yield Figure(f"median last box, firing {name}", middle, "", remark=remark)
        yield Figure("furthest box, firing the best ray", max(boxes), "", 30)
        yield from tool_figures(pool.map(savings, range(TOOL_SEEDS), chunksize=1))


def tool_figures(runs):
    choices, wins = [choice for run in runs for choice in run.values()], Counter()
    for choice in choices:
        best = [tool for tool in Tool if choice[tool] == max(choice.values())]
        wins.update(dict.fromkeys(best, 1 / len(best)))
    for tool in Tool:
        early, late, mean = (
            fmean(run[number][tool] for run in runs for number in boxes)
            for boxes in (TOOL_BOXES[:3], TOOL_BOXES[-3:], TOOL_BOXES)
        )
        share = wins[tool] / len(choices)
        remark = f"{early:.1f} early, {late:.1f} late; the best choice {share:.0%} of the time"
        yield Figure(f"energy that taking the {tool.value} adds", mean, "", remark=remark)
