"""From the steps of an argument to its cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from game.engine.game import Check
from game.engine.rays import Ray
from game.solver.cards.card import Card, Pattern, Picture, Point, Role, Stroke
from game.solver.cards.easel import Easel
from game.solver.cards.follows import doorstep_cards, follow_cards, merged, the_end
from game.solver.cards.routes import route_cards
from game.solver.cards.tries import dead_ends, few_dead_ends, try_cards, with_tried
from game.solver.deduction.clues import NOTHING, End, Tally
from game.solver.deduction.inference import Inference, Rule


def cards_for(easel: Easel, steps: Sequence[Inference]) -> list[Card]:
    return merged(_each_card(easel, steps))


def _each_card(easel: Easel, steps: Sequence[Inference]) -> Iterator[Card]:
    doorsteps = [step for step in steps if step.rule is Rule.DOORSTEP]
    yield from doorstep_cards(easel, doorsteps)
    for step in steps:
        match step.rule:
            case Rule.FOLLOW:
                yield from follow_cards(easel, step)
            case Rule.ROUTES:
                yield from route_cards(easel, step)
            case Rule.WHAT_IF:
                yield from _what_if_cards(easel, step)
            case Rule.SIGHTING | Rule.CHECK:
                yield _tally_card(easel, step)
            case Rule.ZONES:
                yield from _zone_cards(easel, step)
                picture, count = _zones(easel, step), len(step.parts)
                yield Card(Point.ZONES, picture, Pattern.HEAD_COUNT, count=count, left=easel.left)
            case Rule.LEFTOVERS:
                point = Point.LAST_SQUARES if step.settles.atoms else Point.NONE_LEFT
                picture = easel.picture(step.looked, step.settles)
                yield Card(point, picture, Pattern.HEAD_COUNT, left=easel.left)
        easel = easel.after(step.settles)


def _zone_cards(easel: Easel, step: Inference) -> Iterator[Card]:
    """Each zone comes with the result that needs it. It keeps its place, and so its colour."""
    for nth, (clue, zone) in enumerate(zip(step.clues, step.parts, strict=True)):
        zones, number = (0,) * nth + (zone,), nth + 1
        if isinstance(clue, End):
            ray, stroke = clue.ray, easel.stroke(clue.ray.entry, Role.WRONG)
            picture = easel.picture(step.looked, NOTHING, ray.ports, (stroke,), zones)
            other = easel.path(ray.entry).ray
            yield Card(Point.RAY_ZONE, picture, Pattern.HEAD_COUNT, ray, other, number=number)
        else:
            picture = easel.picture(step.looked, zones=zones)
            yield Card(Point.TALLY_ZONE, picture, Pattern.HEAD_COUNT, number=number)


def _zones(easel: Easel, step: Inference) -> Picture:
    ports = (port for ray in step.results if isinstance(ray, Ray) for port in ray.ports)
    return easel.picture(step.looked, step.settles, tuple(sorted(ports)), (), step.parts)


def _tally_card(easel: Easel, step: Inference) -> Card:
    (tally,) = step.clues
    assert isinstance(tally, Tally)
    if isinstance(ray := tally.result, Ray):
        point = Point.SEEN_ATOMS if step.settles.atoms else Point.SEEN_EMPTY
        picture = easel.picture(step.looked, step.settles, ray.ports, (_seen(easel, ray),))
        return Card(point, picture, Pattern.SEEN_PATH, ray)
    if step.uses_count:
        point = Point.CHECK_TAKES_ALL
    elif step.settles.atoms:
        point = Point.CHECK_NEEDS
    else:
        point = Point.CHECK_FULL if tally.most else Point.CHECK_NONE
    picture = easel.picture(step.looked, step.settles, zones=(tally.squares,))
    return Card(point, picture, Pattern.CHECK_COUNT, count=tally.most, left=easel.left)


def _seen(easel: Easel, ray: Ray) -> Stroke:
    return Stroke(easel.clues.paths[ray].points, Role.CERTAIN, ray.entry)


def _what_if_cards(easel: Easel, step: Inference) -> Iterator[Card]:
    *chain, broken = step.chain
    supposed = step.settles.opposite()
    easel = easel.supposing(supposed)
    lead_up = _zone_cards if broken.rule is Rule.ZONES else try_cards
    at_the_break = reduce(Easel.after, (inner.settles for inner in chain), easel)
    last_steps = (
        list(lead_up(at_the_break, broken)) if broken.rule in (Rule.ZONES, Rule.ROUTES) else []
    )
    if chain or last_steps:
        point = Point.SUPPOSE_ATOM if supposed.atoms else Point.SUPPOSE_EMPTY
        yield Card(point, easel.picture(step.looked), Pattern.WHAT_IF)
        yield from cards_for(easel, chain)
    yield from last_steps
    card = _break_card(at_the_break, broken)
    atoms, empty = map(easel.squares, step.settles)
    picture = replace(
        card.picture, atoms=atoms, empty=empty, broken_ports=card.picture.ports, in_pencil=False
    )
    yield replace(card, picture=picture, pattern=Pattern.WHAT_IF, left=at_the_break.left)


def _break_card(easel: Easel, step: Inference) -> Card:
    if step.rule is Rule.ZONES:
        return Card(Point.TOO_MANY_ZONES, _zones(easel, step), count=len(step.parts))
    if step.rule is Rule.LEFTOVERS:
        return Card(Point.NO_ROOM, easel.picture(step.looked))
    (clue,) = step.clues
    if isinstance(clue, Tally):
        if isinstance(clue.result, Check):
            picture = easel.picture(step.looked, zones=(clue.squares,))
            return Card(Point.WRONG_CHECK, picture, count=clue.result.right)
        seen = (_seen(easel, clue.result),)
        picture = easel.picture(step.looked, NOTHING, clue.result.ports, seen)
        return Card(Point.WRONG_PATH, picture, ray=clue.result)

    ray = the_end(step.clues).ray
    strokes: tuple[Stroke, ...] = (easel.stroke(ray.entry, Role.WRONG),)
    if step.rule is Rule.ROUTES:
        point = Point.NO_ROUTE_LEFT if step.uses_count else Point.NO_ROUTE
        strokes = few_dead_ends(easel, step) or dead_ends(easel, step)[:1]
    else:
        point = Point.NO_ATOM_LEFT if step.uses_count else Point.WRONG_RESULT
    picture = easel.picture(step.looked, NOTHING, ray.ports, strokes)
    picture = with_tried(picture, easel, step) if step.rule is Rule.ROUTES else picture
    return Card(point, picture, ray=ray, other=easel.path(ray.entry).ray)
