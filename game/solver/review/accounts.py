"""Where a game's points went: whole points and their causes, adding up to its score less par."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from math import log2

from msgspec.structs import replace

from game.engine.game import Check, Game, Outcome
from game.engine.molecule import Molecule
from game.engine.moves import Move
from game.engine.paths import path_of
from game.engine.rays import Ray
from game.engine.setup import PENALTY, Origin, Setup
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Card, Picture, Role, Statement, Track
from game.solver.cards.readings import clash_card, trap_card
from game.solver.counting.analysis import analyse_census
from game.solver.deduction.clues import NOTHING, Known
from game.solver.evidence import Evidence
from game.solver.hints.clashes import broken_by
from game.solver.hints.coaching import advise
from game.solver.hints.inquiry import Inquiry
from game.solver.hints.possibilities import fitting_card, telling_apart
from game.solver.reports import Analysis, Line, Shot
from game.solver.review.cost import Cause, Cost, fired_after_hints
from game.solver.review.par import play_on

_WEAK = 0.6  # of the best ray's worth
_TEMPTING = 3  # readings
_MOST_WAYS_DRAWN = 2
_MOST_TRIED = 3  # weak rays, for one whose fault is plain


_Fired = tuple[Game, Shot]
"""A ray, and the game as it stood before it."""


def penalties(setup: Setup, moves: tuple[Move, ...]) -> tuple[Cost, ...]:
    """What the checks and giving up cost. Unlike the rays' costs, this needs no par."""
    return _costliest_first(_penalties(_replayed(setup, moves)))


def ray_costs(setup: Setup, moves: tuple[Move, ...], line: Line, par: int) -> tuple[Cost, ...]:
    """Why the rays cost more or less than par."""
    games = _replayed(setup, moves)
    game, last = games[-1], games[-2]
    before_rays = (then for then, now in pairwise(games) if len(now.rays) > len(then.rays))
    fired = list(zip(before_rays, line.shots, strict=True))

    found = [*filter(None, (_needless_rays(fired, game), _rays_saved(last, game, line)))]
    gap = game.ray_points - par - sum(each.points for each in found)
    if gap > 0 and (weak := _weak_rays(fired, gap, game)):
        found.append(weak)
        gap -= weak.points
    if gap:
        found.append(_luck(fired, gap, last, game))
    return _costliest_first(found)


def _replayed(setup: Setup, moves: tuple[Move, ...]) -> list[Game]:
    """The game at each of its moments. Jobs take moves, since a `Game` is too deep to pickle."""
    games = list(accumulate(moves, Game.after, initial=Game.start(setup)))
    if not games[-1].is_over:
        raise ValueError("a game's costs would give its answer away, so it must be over")
    return games


def _costliest_first(costs: Iterable[Cost]) -> tuple[Cost, ...]:
    return tuple(sorted(costs, key=lambda cost: -cost.points))


def _penalties(games: list[Game]) -> Iterator[Cost]:
    """The costliest check, the other checks together, and giving up."""
    game, checks = games[-1], list[tuple[int, Game]]()
    for then, now in pairwise(games):
        points = now.penalty - then.penalty
        if points and now.outcome is not Outcome.GAVE_UP:
            checks.append((points, then))
        elif points and game.setup.origin is not Origin.RUN:  # giving up costs a run nothing
            yield _giving_up(then, points, game)
    checks.sort(key=lambda check: -check[0])
    for group in filter(None, (checks[:1], checks[1:])):
        total = sum(points for points, _ in group)
        yield replace(_check(group[0][1], total, game), times=len(group))


def _weak_rays(fired: list[_Fired], most: int, game: Game) -> Cost | None:
    """The weak rays together, at what they fell short of the best, but no more than `most`."""
    shortfalls = []
    for then, shot in fired:
        is_advised = shot.ray.entry in fired_after_hints(game)
        is_rated = shot.rating is not None and not (shot.told_only_by_its_path or is_advised)
        if is_rated and not shot.before.is_certain and (rating := shot.rating or 0) < _WEAK:
            shortfalls.append((game.setup.scoring.cost(shot.ray) * (1 - rating), then, shot))
    shortfalls.sort(key=lambda each: -each[0])
    points = min(most, max(1, round(sum(each[0] for each in shortfalls))))
    explained = (_weak_ray(then, points, shot) for _, then, shot in shortfalls[:_MOST_TRIED])
    worst = next(filter(None, explained), None)
    return replace(worst, times=len(shortfalls)) if worst else None


def _rays_saved(then: Game, game: Game, line: Line) -> Cost | None:
    """What the coach would still have spent to be certain, from just before the game's end."""
    if line.analyses[-1].is_certain:
        return None
    inquiry, setup = _inquiry(then), game.setup
    census = inquiry.witnesses.census
    rest = play_on(setup, census, analyse_census(census, setup.scoring))
    if not rest.shots:
        return None
    if line.lookalike:
        cause, card = Cause.GUESS, _told_apart(inquiry, game.answer, line.lookalike, rest.start)
    else:
        cause, card = Cause.RAYS_UNFIRED, _true_paths(game, (shot.ray for shot in rest.shots))
    cost = _cost(then, cause, -rest.score(setup.scoring), card, len(rest.shots))
    return replace(cost, analysis=rest.start)


def _luck(fired: list[_Fired], points: int, last: Game, game: Game) -> Cost:
    """Its card shows the ray that fell furthest short of its promise, or went furthest past it."""

    def windfall(each: _Fired) -> float:
        ray, before, after = each[1]
        return log2(before.layouts / after.layouts) - before.forecasts[ray.entry].bits

    counted = [
        (then, shot)
        for then, shot in fired
        if shot.before.known and shot.after.known and not shot.before.is_certain
    ]
    telling = [each for each in counted if windfall(each) * points < 0]
    if not telling:
        return _cost(last, Cause.LUCK, points, _true_paths(game, ()))
    then, (ray, _, _) = max(telling, key=lambda each: abs(windfall(each)))
    cost = _cost(then, Cause.LUCK, points, replace(_true_paths(game, [ray]), ray=ray))
    return replace(cost, rays=(*then.rays, ray))


def _true_paths(game: Game, rays: Iterable[Ray]) -> Card:
    paths = (path_of(game.answer, ray.entry) for ray in rays)
    tracks = (Track(each.waypoints, Role.CERTAIN, each.ray.entry) for each in paths)
    return Card(Statement.FIRE, Picture(atoms=game.answer.atoms, tracks=tuple(tracks)))


def _told_apart(inquiry: Inquiry, marbles: Molecule, other: Molecule, analysis: Analysis) -> Card:
    """The card of the best ray that would have told the player's marbles from another molecule."""
    evidence, forecasts = inquiry.evidence, analysis.forecasts
    ports = (port for port in evidence.grid.ports if marbles.fire(port) != other.fire(port))
    port = max(ports, key=lambda port: forecasts[port].worth if port in forecasts else -1)
    masks = evidence.mask(marbles.atoms), evidence.mask(other.atoms)
    card = telling_apart(inquiry.easel(NOTHING), port, *masks)
    # The player's own guess is shown as marbles, and only the rest as see-through atoms.
    picture = replace(card.picture, known_atoms=marbles.atoms, ghost_atoms=frozenset())
    return replace(card, picture=picture)


def _check(then: Game, points: int, game: Game) -> Cost:
    inquiry, wrong = _inquiry(then), len(then.marks.marbles - game.answer.atoms)
    marbles, hidden = map(inquiry.evidence.mask, (then.marks.marbles, game.answer.atoms))
    analysis = analyse_census(inquiry.witnesses.census, then.setup.scoring)
    failed = (each for each in then.checks if not each.allows(then.marks.marbles))
    unfit: list[Ray | Check] = [*inquiry.reader.unexplained(marbles), *failed]
    if not unfit:
        cause, card = Cause.EARLY_CHECK, _told_apart(inquiry, then.guess, game.answer, analysis)
    elif trap := _trap(inquiry, marbles, hidden):
        cause, card = Cause.TRAP_CHECKED, trap
    else:
        easel = inquiry.easel(Known(marbles, 0))
        cause, card = Cause.UNFIT_CHECK, clash_card(easel, inquiry.reader, NOTHING, unfit[:1])
    return replace(_cost(then, cause, points, card, wrong), analysis=analysis)


def _giving_up(then: Game, points: int, game: Game) -> Cost:
    """Its card is the hint that there was, given only the marbles that were right."""
    right = Marks(then.marks.marbles & game.answer.atoms)
    card = advise(Evidence.seen_in(then), right, then.setup.scoring).cards[-1]
    return _cost(then, Cause.GIVING_UP, points, card, points // PENALTY)


def _needless_rays(fired: list[_Fired], game: Game) -> Cost | None:
    shots = [(then, shot.ray) for then, shot in fired if shot.before.is_certain]
    if not shots:
        return None
    points = sum(game.setup.scoring.cost(ray) for _, ray in shots)
    (first, _), (last, _) = shots[0], shots[-1]
    inquiry, kept = _inquiry(first), _never_undone(game)
    hidden = inquiry.evidence.mask(game.answer.atoms)
    standing = _inked(first.marks, first.worksheet.inked) & _inked(last.marks, last.worksheet.inked)
    if trap := _trap(inquiry, inquiry.evidence.mask(standing & kept), hidden):
        return _cost(first, Cause.TRAP_FIRED_AT, points, trap, len(shots))
    card = fitting_card(inquiry, Known(hidden, 0), hidden, Statement.ALL_PROVED)
    picture = replace(card.picture, ports=tuple(ray.entry for _, ray in shots))
    return _cost(first, Cause.NEEDLESS_RAYS, points, replace(card, picture=picture), len(shots))


def _weak_ray(then: Game, points: int, shot: Shot) -> Cost | None:
    """Its card shows the ways of a better ray. None if the reason for that is not plain."""
    inquiry, weak, better = _inquiry(then), shot.ray.entry, shot.before.best_port
    ray_table, sample, easel = (
        inquiry.clues.ray_table,
        inquiry.witnesses.sample,
        inquiry.easel(NOTHING),
    )
    if not (better and inquiry.witnesses.census.known):
        return None

    def ways(port: int) -> list[tuple[float, int]]:
        """For each result, likeliest first: its chance, and the fewest atoms found to give it."""
        times, atoms = Counter[int](), dict[int, int]()
        for witness, drawn in sample.items():
            result, looked, _ = ray_table.fly(ray_table.start(port), witness)
            times[result] += drawn
            atoms[result] = min(looked & witness, atoms.get(result, witness), key=int.bit_count)
        return [(count / sample.total(), atoms[result]) for result, count in times.most_common()]

    ((share, atoms), *_), spread = ways(weak), ways(better)
    if spread[0][0] >= share:
        return None
    tracks = tuple(
        easel.track(better, Role.POSSIBLE, each) for _, each in spread[:_MOST_WAYS_DRAWN]
    )
    picture = replace(easel.picture(tracks=tracks), ports=(weak,), port_to_fire=better)
    card = Card(Statement.FIRE, picture, ray=easel.path(weak, atoms).ray, count=len(spread))
    cost = _cost(then, Cause.WEAK_RAY, points, card)
    return replace(cost, analysis=shot.before, share=share)


def _trap(inquiry: Inquiry, marbles: int, hidden: int) -> Card | None:
    """The card of a tempting reading that the marbles took, though the results ruled it out."""
    for right in (marbles & hidden, 0):
        for hunch in inquiry.reader.hunches(Known(right, 0))[:_TEMPTING]:
            supposed = Known(right | hunch.atoms, 0)
            if not hunch.atoms & ~marbles and inquiry.witnesses.rule_out(supposed):
                return trap_card(
                    inquiry.easel(Known(right, 0)),
                    inquiry.reader,
                    hunch,
                    broken_by(inquiry, supposed),
                )
    return None


def _never_undone(game: Game) -> frozenset[Square]:
    """Every square that had a marble, but for those that undo or the end of a Try took back."""
    leaves = *game.worksheet.past, (game.marks, game.worksheet.inked)
    return frozenset().union(*(_inked(*leaf) for leaf in leaves))


def _inked(marks: Marks, inked: Marks | None) -> frozenset[Square]:
    return (inked or marks).marbles


def _inquiry(game: Game) -> Inquiry:
    return Inquiry(Evidence.seen_in(game))


def _cost(then: Game, cause: Cause, points: int, card: Card, count: int = 0) -> Cost:
    return Cost(cause, points, len(then.moves), then.rays, card, count)
