"""The road's balance: the three model players on its rules, with no window."""

from collections import Counter
from datetime import date
from functools import lru_cache, partial
from multiprocessing import Pool
from random import Random
from statistics import fmean

from msgspec.structs import replace

from benchmarks.figures import Figure
from game.engine import to_code
from game.engine.moves import Peek, PlaceMarks
from game.engine.setup import Lid, Scoring
from game.modes.run.moves import Choose, NewBox, ToggleTracer
from game.modes.run.rulebook import Relic, Tool, rulebook_on
from game.modes.run.run import Phase, Run
from game.solver.counting.census import Census
from game.solver.dealing import deal_from
from game.solver.evidence import Evidence
from game.solver.players.decisions import Motive, Strength
from game.solver.players.playing import decide

SEEDS = 300
BOOK = rulebook_on(date.today())
AIMS = {Strength.NOVICE: "", Strength.REGULAR: "15 to 35%", Strength.ACE: "60 to 90%"}
_PEEK_AMONG = 6  # molecules
_ENDLESS_ENERGY = 1000

decision_of = lru_cache(50_000)(partial(decide, scoring=Scoring.STANDARD, seed=1))


def moves_for(run, strength):
    """What a model player does next. It knows the evidence and the fares, and nothing hidden."""
    game, evidence = run.game, Evidence.seen_in(run.game)
    fares = {} if run.rays_left == 0 else run.fares()
    fares = {port: fare for port, fare in fares.items() if fare <= run.energy}

    def among(ports):
        jammed = frozenset(evidence.grid.ports).difference(ports)
        return decision_of(strength, evidence._replace(jammed=jammed))

    decision = among(fares)
    is_in_doubt = not fares or (
        decision.port and len(decision.marbles) >= evidence.counts.start - 1
    )
    if Tool.PEEK in run.tools and is_in_doubt and (square := worth_a_peek(evidence)):
        return [Peek(square)]
    if decision.port and fares[decision.port] > (least := min(fares.values())):
        cheaper = among(port for port in fares if fares[port] == least)
        decision = cheaper if cheaper.port else decision
    has_a_net = any(relic.name == "Safety net" for relic in run.relics)
    if decision.motive is Motive.CONFIRMS and has_a_net and not game.checks:
        decision = replace(decision, port=None)
    moves = [PlaceMarks(decision.marbles, frozenset()), decision.move]
    may_trace = Tool.TRACER in run.tools and game.setup.lid is Lid.CLOSED and not run.is_tracing
    if decision.port and may_trace and len(game.own_rays) in (1, 3):
        return [ToggleTracer(), *moves]
    return moves


@lru_cache(20_000)
def worth_a_peek(evidence):
    """The square that is most in doubt, if few molecules are left."""
    census = Census.of(evidence)
    if not 1 < census.layouts <= _PEEK_AMONG:
        return None
    return evidence.grid.squares[abs(census.odds() - 0.5).argmin()]


def after_a_box(run, strength):
    stage = run.stage
    run = run.after(NewBox(to_code(deal_from(*stage.variant.size, stage.key, stage.jammed))))
    while run.phase is Phase.SEEKING:
        for move in moves_for(run, strength):
            run = run.after(move)
    return run


def choice_in(run):
    """At random, so that every card is tried as often."""
    return Choose(Random(f"{run.seed} {len(run.boxes)}").randrange(len(run.offer)))


def played_on(run, strength):
    """The run when it is won or lost."""
    while (run := after_a_box(run, strength)).offer and not run.is_won:
        run = run.after(choice_in(run))
    return run


def boxes_solved(strength, seed):
    run = played_on(Run.start(BOOK, seed), strength)
    return sum(box.game.is_solved for box in run.boxes)


def best_relics(seed):
    """For each offer of two relics on the way: both, and the one that leaves the Regular more."""
    start = replace(
        Run.start(replace(BOOK, energy=2 * _ENDLESS_ENERGY), seed), energy=_ENDLESS_ENERGY
    )
    run, offers = after_a_box(start, Strength.REGULAR), []
    while len(run.boxes) < BOOK.goal - 1:
        if isinstance(run.offer[0].reward, Relic):
            energies = {
                stage.reward.name: played_on(run.after(Choose(nth)), Strength.REGULAR).energy
                for nth, stage in enumerate(run.offer)
            }
            best = max(energies, key=energies.get) if len({*energies.values()}) > 1 else None
            offers.append((list(energies), best))
        run = after_a_box(run.after(choice_in(run)), Strength.REGULAR)
    return offers


def figures():
    with Pool() as pool:
        for strength, aim in AIMS.items():
            solved = pool.map(partial(boxes_solved, strength), range(SEEDS), chunksize=5)
            past, won = (
                100 * fmean(each >= boss for each in solved)
                for boss in (BOOK.boss_every, BOOK.goal)
            )
            remark = f"{past:.0f}% pass the first boss; {fmean(solved):.1f} boxes"
            remark += f"; the aim is {aim}" if aim else ""
            yield Figure(f"runs that the {strength.value} wins", won, "%", remark=remark)


def relic_figures():
    with Pool() as pool:
        offers = [each for run in pool.map(best_relics, range(SEEDS), chunksize=5) for each in run]
    offered = Counter(relic for relics, _ in offers for relic in relics)
    best = Counter(relic for _, relic in offers)
    for relic in BOOK.relics:
        name = f"offers in which {relic.name} is the best choice"
        yield Figure(
            name, 100 * best[relic.name] / offered[relic.name], "%", 60, f"of {offered[relic.name]}"
        )
