"""From the inferences of an argument to its cards."""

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


def cards_for(easel: Easel, inferences: Sequence[Inference]) -> list[Card]:
    return merged(_each_card(easel, inferences))


def _each_card(easel: Easel, inferences: Sequence[Inference]) -> Iterator[Card]:
    doorsteps = [inference for inference in inferences if inference.technique is Technique.DOORSTEP]
    yield from doorstep_cards(easel, doorsteps)
    for inference in inferences:
        match inference.technique:
            case Technique.FOLLOW:
                yield from follow_cards(easel, inference)
            case Technique.ROUTES:
                yield from route_cards(easel, inference)
            case Technique.WHAT_IF:
                yield _what_if_card(easel, inference)
            case Technique.SIGHTING | Technique.CHECK:
                yield _quota_card(easel, inference)
            case Technique.ZONES:
                yield from _zone_cards(easel, inference)
                picture, count = _zones(easel, inference), len(inference.parts)
                yield Card(
                    Statement.ZONES, picture, Pattern.HEAD_COUNT, count=count, left=easel.left
                )
            case Technique.LEFTOVERS:
                statement = (
                    Statement.LAST_SQUARES if inference.settles.atoms else Statement.NONE_LEFT
                )
                picture = easel.picture(inference.settles)
                yield Card(statement, picture, Pattern.HEAD_COUNT, left=len(picture.atoms))
        easel = easel.after(inference.settles)


def _zone_cards(easel: Easel, inference: Inference) -> Iterator[Card]:
    """A card for each zone, with the result that needs it. A zone keeps its index and colour."""
    for nth, (clue, zone) in enumerate(zip(inference.clues, inference.parts, strict=True)):
        zones = (0,) * nth + (zone,)
        if isinstance(clue, End):
            ray, track = clue.ray, easel.track(clue.ray.entry, Role.WRONG)
            picture = easel.picture(NOTHING, ray.ports, (track,), zones)
            other = easel.path(ray.entry).ray
            yield Card(Statement.RAY_ZONE, picture, Pattern.HEAD_COUNT, ray, other)
        else:
            picture = easel.picture(zones=zones)
            yield Card(Statement.QUOTA_ZONE, picture, Pattern.HEAD_COUNT)


def _zones(easel: Easel, inference: Inference) -> Picture:
    ports = (port for ray in inference.results if isinstance(ray, Ray) for port in ray.ports)
    return easel.picture(inference.settles, tuple(sorted(ports)), (), inference.parts)


def _quota_card(easel: Easel, inference: Inference) -> Card:
    (quota,) = inference.clues
    assert isinstance(quota, QuotaClue)
    if isinstance(ray := quota.result, Ray):
        statement = Statement.SEEN_ATOMS if inference.settles.atoms else Statement.SEEN_EMPTY
        picture = easel.picture(inference.settles, ray.ports, (_seen(easel, ray),))
        return Card(statement, picture, Pattern.SEEN_PATH, ray)
    if inference.uses_count:
        statement = Statement.CHECK_TAKES_ALL
    elif inference.settles.atoms:
        statement = Statement.CHECK_NEEDS
    else:
        statement = Statement.CHECK_FULL if quota.most else Statement.CHECK_NONE
    picture = easel.picture(inference.settles, zones=(quota.squares,))
    return Card(statement, picture, Pattern.CHECK_COUNT, count=quota.most, left=easel.left)


def _seen(easel: Easel, ray: Ray) -> Track:
    return Track(easel.clues.paths[ray].waypoints, Role.CERTAIN, ray.entry)


def _what_if_card(easel: Easel, inference: Inference) -> Card:
    """One card. If there are inferences before the break, they are folded into it."""
    *chain, broken = inference.chain
    supposed = inference.settles.opposite()
    easel = easel.supposing(supposed)
    at_the_break = reduce(Easel.after, (inner.settles for inner in chain), easel)
    card = _break_card(at_the_break, broken)
    atoms, empty = map(easel.squares, inference.settles)
    picture = replace(
        card.picture, atoms=atoms, empty=empty, broken_ports=card.picture.ports, in_pencil=False
    )
    last = replace(card, picture=picture, pattern=Pattern.WHAT_IF, left=at_the_break.left)
    zones = _zone_cards(at_the_break, broken) if broken.technique is Technique.ZONES else ()
    if not (inferences := (*cards_for(easel, chain), *zones)):
        return last
    statement = Statement.SUPPOSE_ATOM if supposed.atoms else Statement.SUPPOSE_EMPTY
    inner = Card(statement, easel.picture(), Pattern.WHAT_IF), *inferences, last
    return Card(Statement.FOLDED, picture, Pattern.WHAT_IF, count=len(inferences), inner=inner)


def _break_card(easel: Easel, inference: Inference) -> Card:
    if inference.technique is Technique.ZONES:
        return Card(Statement.TOO_MANY_ZONES, _zones(easel, inference), count=len(inference.parts))
    if inference.technique is Technique.LEFTOVERS:
        return Card(Statement.NO_ROOM, easel.picture())
    (clue,) = inference.clues
    if isinstance(clue, QuotaClue):
        if isinstance(clue.result, Check):
            picture = easel.picture(zones=(clue.squares,))
            return Card(Statement.WRONG_CHECK, picture, count=clue.result.right)
        seen = (_seen(easel, clue.result),)
        picture = easel.picture(NOTHING, clue.result.ports, seen)
        return Card(Statement.WRONG_PATH, picture, ray=clue.result)

    ray = the_end(inference.clues).ray
    if inference.technique is Technique.ROUTES:
        statement = Statement.NO_ROUTE_LEFT if inference.uses_count else Statement.NO_ROUTE
        return Card(
            statement, with_tries(easel.picture(NOTHING, ray.ports), easel, inference), ray=ray
        )
    statement = Statement.NO_ATOM_LEFT if inference.uses_count else Statement.WRONG_RESULT
    picture = easel.picture(NOTHING, ray.ports, (easel.track(ray.entry, Role.WRONG),))
    return Card(statement, picture, ray=ray, other=easel.path(ray.entry).ray)
