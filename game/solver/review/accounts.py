"""Where a game's points went: its costliest checks and rays, each with its cause."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.game import Check, Game, Outcome
from game.engine.moves import Move
from game.engine.rays import Ray
from game.engine.setup import PENALTY, Origin, Setup
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Card, Role, Statement
from game.solver.cards.readings import clash_card, trap_card
from game.solver.counting.analysis import analyse_census
from game.solver.deduction.clues import NOTHING, Known
from game.solver.evidence import Evidence
from game.solver.hints.clashes import broken_by
from game.solver.hints.coaching import advise
from game.solver.hints.inquiry import Inquiry
from game.solver.hints.possibilities import fitting_card, telling_apart
from game.solver.reports import Line, Shot
from game.solver.review.cost import Cause, Cost, fired_after_hints

MOST_COSTS = 4
_WEAK = 0.6  # of the best ray's worth
_TEMPTING = 3  # readings
_MOST_WAYS_DRAWN = 2


_Account = tuple[float, Callable[[], Cost | None]]
"""Points, and the work of finding their cause, which is done only for the largest."""


def costs(setup: Setup, moves: tuple[Move, ...], line: Line) -> tuple[Cost, ...]:
    """What cost most, first. It takes moves, since a `Game` is too deep to pickle."""
    game, paid = Game.start(setup), list[tuple[Game, Game]]()
    for move in moves:
        before, game = game, game.after(move)
        if game.score > before.score:
            paid.append((before, game))
    if not game.is_over:
        raise ValueError("a game's costs would give its answer away, so it must be over")

    fired = [before for before, after in paid if len(after.rays) > len(before.rays)]
    accounts = list(_ray_accounts(game, list(zip(fired, line.shots, strict=True))))
    for before, after in paid:
        points, has_given_up = after.penalty - before.penalty, after.outcome is Outcome.GAVE_UP
        if points and not (has_given_up and setup.origin is Origin.RUN):  # that costs a run nothing
            explain = _giving_up if has_given_up else _check
            accounts.append((points, partial(explain, before, points, game)))
    accounts.sort(key=lambda account: -account[0])
    return tuple(filter(None, (explain() for _, explain in accounts[:MOST_COSTS])))


def _ray_accounts(game: Game, shots: list[tuple[Game, Shot]]) -> Iterator[_Account]:
    cost_of = game.setup.scoring.cost
    if needless := [(then, shot.ray) for then, shot in shots if shot.before.is_certain]:
        points = sum(cost_of(ray) for _, ray in needless)
        yield points, partial(_needless_rays, needless, points, game)
    for then, shot in shots:
        is_advised = shot.ray.entry in fired_after_hints(game)
        is_rated = shot.rating is not None and not (shot.told_only_by_its_path or is_advised)
        if is_rated and not shot.before.is_certain and (rating := shot.rating or 0) < _WEAK:
            lost = round(cost_of(shot.ray) * (1 - rating), 1)
            yield lost, partial(_weak_ray, then, lost, shot)


def _check(then: Game, points: int, game: Game) -> Cost:
    inquiry, wrong = _inquiry(then), len(then.marks.marbles - game.answer.atoms)
    marbles, hidden = map(inquiry.evidence.mask, (then.marks.marbles, game.answer.atoms))
    analysis = analyse_census(inquiry.witnesses.census, then.setup.scoring)
    failed = (each for each in then.checks if not each.allows(then.marks.marbles))
    unfit: list[Ray | Check] = [*inquiry.reader.unexplained(marbles), *failed]
    ports = (p for p in inquiry.evidence.open_ports if then.guess.fire(p) != game.answer.fire(p))
    if not unfit:
        forecasts = analysis.forecasts
        port = max(ports, key=lambda port: forecasts[port].worth if forecasts else 0)
        cause, card = (
            Cause.EARLY_CHECK,
            telling_apart(inquiry.easel(NOTHING), port, marbles, hidden),
        )
        # The player's own guess is shown as marbles, and only the rest as see-through atoms.
        picture = replace(card.picture, known_atoms=then.marks.marbles, ghost_atoms=frozenset())
        card = replace(card, picture=picture)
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


def _needless_rays(shots: Sequence[tuple[Game, Ray]], points: int, game: Game) -> Cost:
    (first, _), (last, _) = shots[0], shots[-1]
    inquiry, kept = _inquiry(first), _never_undone(game)
    hidden = inquiry.evidence.mask(game.answer.atoms)
    standing = _inked(first.marks, first.worksheet.inked) & _inked(last.marks, last.worksheet.inked)
    if trap := _trap(inquiry, inquiry.evidence.mask(standing & kept), hidden):
        return _cost(first, Cause.TRAP_FIRED_AT, points, trap, len(shots))
    card = fitting_card(inquiry, Known(hidden, 0), hidden, Statement.ALL_PROVED)
    picture = replace(card.picture, broken_ports=tuple(ray.entry for _, ray in shots))
    return _cost(first, Cause.NEEDLESS_RAYS, points, replace(card, picture=picture), len(shots))


def _weak_ray(then: Game, points: float, shot: Shot) -> Cost | None:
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
    tracks = (
        replace(easel.track(weak, Role.WRONG, atoms), result=None),
        *(easel.track(better, Role.POSSIBLE, each) for _, each in spread[:_MOST_WAYS_DRAWN]),
    )
    picture = replace(easel.picture(tracks=tracks), broken_ports=(weak,), port_to_fire=better)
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


def _cost(then: Game, cause: Cause, points: float, card: Card, count: int = 0) -> Cost:
    return Cost(cause, points, len(then.moves), then.rays, card, count)
