"""From the steps of an argument to its cards."""

from collections.abc import Iterator, Sequence
from functools import reduce

from msgspec.structs import replace

from game.engine.game import Check
from game.engine.rays import Ray
from game.solver.cards.card import Card, Pattern, Picture, Role, Statement, Track
from game.solver.cards.easel import Easel
from game.solver.cards.follows import doorstep_cards, follow_cards, merged, the_end
from game.solver.cards.routes import route_cards, with_tries
from game.solver.deduction.clues import NOTHING, End, QuotaClue
from game.solver.deduction.inference import Inference, Technique


def cards_for(easel: Easel, steps: Sequence[Inference]) -> list[Card]:
    return merged(_each_card(easel, steps))


def _each_card(easel: Easel, steps: Sequence[Inference]) -> Iterator[Card]:
    doorsteps = [step for step in steps if step.technique is Technique.DOORSTEP]
    yield from doorstep_cards(easel, doorsteps)
    for step in steps:
        match step.technique:
            case Technique.FOLLOW:
                yield from follow_cards(easel, step)
            case Technique.ROUTES:
                yield from route_cards(easel, step)
            case Technique.WHAT_IF:
                yield _what_if_card(easel, step)
            case Technique.SIGHTING | Technique.CHECK:
                yield _quota_card(easel, step)
            case Technique.ZONES:
                yield from _zone_cards(easel, step)
                picture, count = _zones(easel, step), len(step.parts)
                yield Card(
                    Statement.ZONES, picture, Pattern.HEAD_COUNT, count=count, left=easel.left
                )
            case Technique.LEFTOVERS:
                statement = Statement.LAST_SQUARES if step.settles.atoms else Statement.NONE_LEFT
                picture = easel.picture(step.settles)
                yield Card(statement, picture, Pattern.HEAD_COUNT, left=len(picture.atoms))
        easel = easel.after(step.settles)


def _zone_cards(easel: Easel, step: Inference) -> Iterator[Card]:
    """A card for each zone, with the result that needs it. A zone keeps its index and colour."""
    for nth, (clue, zone) in enumerate(zip(step.clues, step.parts, strict=True)):
        zones = (0,) * nth + (zone,)
        if isinstance(clue, End):
            ray, track = clue.ray, easel.track(clue.ray.entry, Role.WRONG)
            picture = easel.picture(NOTHING, ray.ports, (track,), zones)
            other = easel.path(ray.entry).ray
            yield Card(Statement.RAY_ZONE, picture, Pattern.HEAD_COUNT, ray, other)
        else:
            picture = easel.picture(zones=zones)
            yield Card(Statement.QUOTA_ZONE, picture, Pattern.HEAD_COUNT)


def _zones(easel: Easel, step: Inference) -> Picture:
    ports = (port for ray in step.results if isinstance(ray, Ray) for port in ray.ports)
    return easel.picture(step.settles, tuple(sorted(ports)), (), step.parts)


def _quota_card(easel: Easel, step: Inference) -> Card:
    (quota,) = step.clues
    assert isinstance(quota, QuotaClue)
    if isinstance(ray := quota.result, Ray):
        statement = Statement.SEEN_ATOMS if step.settles.atoms else Statement.SEEN_EMPTY
        picture = easel.picture(step.settles, ray.ports, (_seen(easel, ray),))
        return Card(statement, picture, Pattern.SEEN_PATH, ray)
    if step.uses_count:
        statement = Statement.CHECK_TAKES_ALL
    elif step.settles.atoms:
        statement = Statement.CHECK_NEEDS
    else:
        statement = Statement.CHECK_FULL if quota.most else Statement.CHECK_NONE
    picture = easel.picture(step.settles, zones=(quota.squares,))
    return Card(statement, picture, Pattern.CHECK_COUNT, count=quota.most, left=easel.left)


def _seen(easel: Easel, ray: Ray) -> Track:
    return Track(easel.clues.paths[ray].waypoints, Role.CERTAIN, ray.entry)


def _what_if_card(easel: Easel, step: Inference) -> Card:
    """One card. If there are steps before the break, they are folded into it."""
    *chain, broken = step.chain
    supposed = step.settles.opposite()
    easel = easel.supposing(supposed)
    at_the_break = reduce(Easel.after, (inner.settles for inner in chain), easel)
    card = _break_card(at_the_break, broken)
    atoms, empty = map(easel.squares, step.settles)
    picture = replace(
        card.picture, atoms=atoms, empty=empty, broken_ports=card.picture.ports, in_pencil=False
    )
    last = replace(card, picture=picture, pattern=Pattern.WHAT_IF, left=at_the_break.left)
    zones = _zone_cards(at_the_break, broken) if broken.technique is Technique.ZONES else ()
    if not (steps := (*cards_for(easel, chain), *zones)):
        return last
    statement = Statement.SUPPOSE_ATOM if supposed.atoms else Statement.SUPPOSE_EMPTY
    inner = Card(statement, easel.picture(), Pattern.WHAT_IF), *steps, last
    return Card(Statement.FOLDED, picture, Pattern.WHAT_IF, count=len(steps), inner=inner)


def _break_card(easel: Easel, step: Inference) -> Card:
    if step.technique is Technique.ZONES:
        return Card(Statement.TOO_MANY_ZONES, _zones(easel, step), count=len(step.parts))
    if step.technique is Technique.LEFTOVERS:
        return Card(Statement.NO_ROOM, easel.picture())
    (clue,) = step.clues
    if isinstance(clue, QuotaClue):
        if isinstance(clue.result, Check):
            picture = easel.picture(zones=(clue.squares,))
            return Card(Statement.WRONG_CHECK, picture, count=clue.result.right)
        seen = (_seen(easel, clue.result),)
        picture = easel.picture(NOTHING, clue.result.ports, seen)
        return Card(Statement.WRONG_PATH, picture, ray=clue.result)

    ray = the_end(step.clues).ray
    if step.technique is Technique.ROUTES:
        statement = Statement.NO_ROUTE_LEFT if step.uses_count else Statement.NO_ROUTE
        return Card(statement, with_tries(easel.picture(NOTHING, ray.ports), easel, step), ray=ray)
    statement = Statement.NO_ATOM_LEFT if step.uses_count else Statement.WRONG_RESULT
    picture = easel.picture(NOTHING, ray.ports, (easel.track(ray.entry, Role.WRONG),))
    return Card(statement, picture, ray=ray, other=easel.path(ray.entry).ray)
