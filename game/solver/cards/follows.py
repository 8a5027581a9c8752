"""The cards of a follow: the squares that a ray clears, and each atom that it needs."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.solver.cards.card import Card, Pattern, Role, Statement, Track
from game.solver.cards.easel import Easel
from game.solver.cards.patterns import is_at_a_corner, paired, pattern_of
from game.solver.deduction.clues import Clue, End, Known
from game.solver.deduction.inference import Inference, settled_by
from game.solver.ray_table import bits_of

_MOST_TURNS_ON_ONE_CARD = 4


def the_end(clues: Sequence[Clue]) -> End:
    (end,) = clues
    assert isinstance(end, End)
    return end


def doorstep_cards(easel: Easel, inferences: Sequence[Inference]) -> Iterator[Card]:
    """One card for each kind of doorstep, since a glance takes in all of a kind."""
    for statement, is_deflected in ((Statement.DOORSTEP, True), (Statement.NOT_ABSORBED, False)):
        alike = [
            inference
            for inference in inferences
            if the_end(inference.clues).ray.is_deflected == is_deflected
        ]
        if not alike:
            continue
        rays = [the_end(inference.clues).ray for inference in alike]
        cleared = settled_by(alike)
        picture = easel.picture(cleared, tuple(ray.entry for ray in rays))
        yield Card(statement, picture, Pattern.CLEAR_DOORSTEP, rays[0], count=len(rays))
        easel = easel.after(cleared)


def follow_cards(easel: Easel, inference: Inference) -> Iterator[Card]:
    end, cleared = the_end(inference.clues), list[int]()
    for bit in inference.parts:
        if not bit & inference.settles.atoms:
            cleared.append(bit)
            continue
        if not (_are_ahead(easel, end, cleared) or is_thrown_out(easel, end, bit)):
            yield from _clearings(easel, end, cleared)
            easel, cleared = easel.after(Known(0, sum(cleared))), []
        yield _atom(easel, end, cleared, bit)
        easel, cleared = easel.after(Known(bit, sum(cleared))), []
    yield from _clearings(easel, end, cleared)


def merged(cards: Iterable[Card]) -> list[Card]:
    """The cards, with consecutive ones that only say "not absorbed" joined into one."""
    kept: list[Card] = []
    for card in cards:
        if kept and kept[-1].statement is card.statement is Statement.CLEAR_AHEAD:
            card = _together(kept.pop(), card)
        kept.append(card)
    return kept


def _together(first: Card, second: Card) -> Card:
    one, other = first.picture, second.picture
    picture = replace(
        one,
        empty=one.empty | other.empty,
        tracks=one.tracks + other.tracks,
        ports=tuple(dict.fromkeys(one.ports + other.ports)),
    )
    return replace(first, picture=picture, count=first.count + 1)


def _clearings(easel: Easel, end: End, bits: list[int]) -> Iterator[Card]:
    """The cards that clear squares: several for a long stretch, so its wrong turns stay apart."""
    stretch: list[int] = []
    for bit in bits:
        if len(_wrong_tracks(easel, end, [*stretch, bit])) > _MOST_TURNS_ON_ONE_CARD:
            yield _clearing(easel, end, stretch)
            easel, stretch = easel.after(Known(0, sum(stretch))), []
        stretch.append(bit)
    if stretch:
        yield _clearing(easel, end, stretch)


def _clearing(easel: Easel, end: End, bits: list[int]) -> Card:
    port, settles = end.ray.entry, Known(0, sum(bits))
    wrong = _wrong_tracks(easel, end, bits)
    tracks = (*_so_far(easel, settles, end), *wrong)
    picture = easel.picture(settles, end.ray.ports, tracks)
    _, beside_the_door = easel.clues.ray_table.doorstep(port)
    if _are_ahead(easel, end, bits):
        statement, pattern = Statement.CLEAR_AHEAD, Pattern.CLEAR_STRETCH
    elif end.ray.is_absorbed and not settles.empty & ~beside_the_door:
        statement, pattern = Statement.NOT_REFLECTED, Pattern.CLEAR_DOORSTEP
    elif all(_runs_along_the_edge(easel, end, bit) for bit in bits):
        statement, pattern = Statement.EDGE_STRETCH, Pattern.EDGE_RUNNER
    else:
        statement, pattern = Statement.CLEAR_STRETCH, Pattern.CLEAR_STRETCH
    return Card(statement, picture, pattern, end.ray, count=1)


def _atom(easel: Easel, end: End, cleared: list[int], bit: int) -> Card:
    port, settles = end.ray.entry, Known(bit, sum(cleared))
    after, without = easel.after(settles), easel.path(port)
    if is_thrown_out(easel, end, bit):
        tracks = (*_wrong_tracks(easel, end, cleared), *_so_far(easel, settles, end))
        picture = easel.picture(settles, end.ray.ports, tracks)
        return Card(Statement.EDGE_ATOM, picture, Pattern.EDGE_RUNNER, end.ray)

    tracks = (easel.track(port, Role.WRONG), *_so_far(easel, settles, end))
    picture = easel.picture(settles, end.ray.ports, tracks)
    _, unknown, _, _ = easel.clues.ray_table.advance(end.start, *after.known)
    pattern = None if unknown else pattern_of(easel.clues, after.path(port))
    if pattern is Pattern.CORNER_REFLECTION:
        statement = Statement.CORNER_REFLECTION
    elif pattern is Pattern.EDGE_REFLECTION:
        statement = Statement.EDGE_REFLECTION
    else:
        statement = Statement.CLEAR_TO_ATOM if cleared else Statement.NEEDED_ATOM
    card = Card(statement, picture, pattern or Pattern.FORCED_TURN, end.ray, without.ray)
    return paired(easel.clues, card)


def _so_far(easel: Easel, settles: Known, end: End) -> tuple[Track, ...]:
    """The ray's track so far. It stops short if a what-if dooms the ray, as a later card shows."""
    after, port = easel.after(settles), end.ray.entry
    tracks, path = after.so_far(port), after.path(port)
    goes_wrong = tracks and tracks[0].waypoints == path.waypoints and path.ray != end.ray
    if not goes_wrong:
        return tracks
    last = max(after.first_look_at(port, bit) for bit in bits_of(settles.squares))
    return (Track(path.waypoints[: last + 1], Role.CERTAIN, port),) if last > 0 else ()


def _wrong_tracks(easel: Easel, end: End, bits: list[int]) -> tuple[Track, ...]:
    """Where an atom on each square would send the ray. Absorptions need no picture but the last."""
    port = end.ray.entry
    _, _, beside = easel.clues.ray_table.fly(end.start, easel.known.atoms)
    turning = [bit for bit in bits if bit & beside]
    return tuple(
        easel.track(port, Role.WRONG, bit, easel.first_look_at(port, bit))
        for bit in turning or bits[-1:]
    )


def _are_ahead(easel: Easel, end: End, bits: list[int]) -> bool:
    """Whether an atom on any of these squares would simply absorb the ray."""
    return not sum(bits) & easel.clues.ray_table.fly(end.start, easel.known.atoms)[2]


def _runs_along_the_edge(easel: Easel, end: End, bit: int) -> bool:
    """Whether the ray comes straight along the edge, to be stopped or thrown out by this atom."""
    _, looked, _ = easel.clues.ray_table.fly(end.start, easel.known.atoms | bit)
    return is_at_a_corner(easel.clues, end.ray.entry) and not looked & easel.known.atoms


def is_thrown_out(easel: Easel, end: End, bit: int) -> bool:
    gives_the_result = easel.path(end.ray.entry, bit).ray == end.ray
    return end.ray.is_deflected and gives_the_result and _runs_along_the_edge(easel, end, bit)
