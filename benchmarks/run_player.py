"""A model player in a run: it seeks as the rivals do, fires rays for show, and picks relics."""

from functools import lru_cache, partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.engine import to_code
from game.engine.game import Game
from game.engine.moves import CheckMarbles, Fire, Peek, PlaceMarks
from game.engine.setup import Lid, Scoring
from game.modes.run.moves import Choose, NewBox, PassRelics, TakeRelic, ToggleTracer
from game.modes.run.parts import Gives
from game.modes.run.prospect import prospect
from game.modes.run.rulebook import Family, Tool
from game.modes.run.run import Phase
from game.solver.counting.census import Census
from game.solver.dealing import deal_from
from game.solver.evidence import Evidence
from game.solver.players.decisions import Motive, Strength
from game.solver.players.playing import decide

_PEEK_AMONG = 6  # molecules
_RESERVE = 10  # the energy that it wants for the next box
_WORTH_SHOWING = 0.1  # of the box's points
_WORTH_OF_ENERGY = 0.1  # likewise, for each unit in each box

decision_of = lru_cache(50_000)(partial(decide, scoring=Scoring.STANDARD, seed=1))
dealt = lru_cache(5_000)(deal_from)


class Player(NamedTuple):
    """How a model player goes about a run. It knows what the screen shows, and nothing hidden."""

    strength: Strength
    builds: bool = True
    """If not, it takes relics at random."""
    family: Family | None = None
    """The only one whose relics it takes, if it keeps to one."""

    def after_a_turn(self, run):
        stage, chance = run.stage, Random(f"{run.seed} {len(run.boxes)} {run.phase}")
        if run.phase is Phase.DEALING:
            return run.after(NewBox(to_code(dealt(*stage.variant.size, stage.key, stage.jammed))))
        if run.phase is Phase.PICKING:
            return run.after(self._pick(run) if self.builds else _pick_at_random(run, chance))
        if run.phase is Phase.CHOOSING:  # at random, so that every twist is tried as often
            return run.after(Choose(chance.randrange(len(run.offer))))
        *others, last = self._seeking(run)
        for move in others:
            run = run.after(move)
        return run.after(_ray_for_show(run) or last if isinstance(last, CheckMarbles) else last)

    def _seeking(self, run):
        game, evidence = run.game, Evidence.seen_in(run.game)
        fares = {} if run.rays_left == 0 else run.fares()
        fares = {port: fare for port, fare in fares.items() if fare <= run.energy}

        def among(ports):
            jammed = frozenset(evidence.grid.ports).difference(ports)
            return decision_of(self.strength, evidence._replace(jammed=jammed))

        decision = among(fares)
        is_nearly_done = len(decision.marbles) >= evidence.counts.start - 1
        may_peek = Tool.PEEK in run.tools and (not fares or (decision.port and is_nearly_done))
        if may_peek and (square := _worth_a_peek(evidence)):
            return [Peek(square)]
        if decision.port and fares[decision.port] > (least := min(fares.values())):
            cheaper = among(port for port in fares if fares[port] == least)
            decision = cheaper if cheaper.port else decision
        has_a_net = any(relic.name == "Safety net" for relic in run.relics)
        if decision.motive is Motive.CONFIRMS and has_a_net and not (game.checks or run.stage.boss):
            decision = replace(decision, port=None)
        moves = [PlaceMarks(decision.marbles, frozenset()), decision.move]
        may_trace = Tool.TRACER in run.tools and game.setup.lid is Lid.CLOSED and not run.is_tracing
        if decision.port and may_trace and len(game.own_rays) in (1, 3):
            return [ToggleTracer(), *moves]
        return moves

    def _pick(self, run):
        """The relic that would have paid most in the last boxes, or else the energy."""
        held, worths = run.relics, {PassRelics(): _worth(run, run.relics)}
        if run.energy < _RESERVE:
            worths[PassRelics()] *= 1 + _WORTH_OF_ENERGY * (_RESERVE - run.energy)
        others = {nth: held[:nth] + held[nth + 1 :] for nth in range(len(held))}
        worst = None if run.has_room else max(others, key=lambda nth: _worth(run, others[nth]))
        for nth, relic in enumerate(run.relics_on_offer):
            if self.family in (None, relic.family):
                worths[TakeRelic(nth, worst)] = _worth(run, (*others.get(worst, held), relic))
        return max(reversed(worths), key=worths.get)


def _pick_at_random(run, chance):
    instead_of = None if run.has_room else chance.randrange(len(run.relics))
    return TakeRelic(chance.randrange(len(run.relics_on_offer)), instead_of)


def _ray_for_show(run):
    """The ray that pays best, if a boss needs it, or if it pays well and energy can be spared."""
    ahead = prospect(run)
    port = max(ahead.gains, key=ahead.gains.get, default=None) if ahead else None
    if not port or ahead.gains[port] <= 0:
        return None
    if run.points + ahead.points < run.stage.quota:
        return Fire(port)
    can_spare = run.energy - run.fares()[port] + run.stage.refill >= _RESERVE
    return Fire(port) if can_spare and ahead.gains[port] >= _WORTH_SHOWING * ahead.points else None


def _worth(run, relics):
    """What they would pay to the end, in boxes like the last few, with something for savings."""
    total, boxes = 0, run.boxes[:-5:-1]
    growing = [relic for relic in relics if relic.gives(Gives.GROWTH)]
    again = replace(run, relics=relics, growth={each: run.growth.get(each, 0) for each in growing})
    for box in islice(cycle(boxes), max(3, run.book.goal - len(run.boxes))):
        game = Game.start(box.game.setup, map(Fire, (ray.entry for ray in box.game.own_rays)))
        unopened = replace(box, game=game.after(PlaceMarks(box.game.marks.marbles, frozenset())))
        stage = replace(box.stage, twists=(), reward=None, quota=0)
        again = replace(again, phase=Phase.SEEKING, stage=stage, energy=6, boxes=(unopened,))
        again = again.after(CheckMarbles())
        total += again.box.points
    saving = Gives.ENERGY, Gives.COST, Gives.TRACE, Gives.PEEK, Gives.PEEK_BESIDE_THE_PORT
    return total * (1 + _WORTH_OF_ENERGY) ** sum(relic.gives(*saving) for relic in relics)


@lru_cache(20_000)
def _worth_a_peek(evidence):
    """The square that is most in doubt, if few molecules are left."""
    census = Census.of(evidence)
    if not 1 < census.layouts <= _PEEK_AMONG:
        return None
    return evidence.grid.squares[abs(census.odds() - 0.5).argmin()]
