"""The cards of a reading, of a trap, and of marks that clash with the pegs."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.engine.game import Check, Result
from game.engine.rays import Ray
from game.solver.cards.card import Card, OtherWays, Pattern, Role, Statement
from game.solver.cards.easel import Easel
from game.solver.cards.patterns import pattern_of
from game.solver.deduction.clues import Known
from game.solver.reading.reader import Hunch, Reader

_MOST_WRONG_TRACKS = 2


def reading_card(easel: Easel, reader: Reader, hunch: Hunch) -> Card:
    """The peg's route, the other pegs that light up, and where else an atom would not do."""
    new = Known(hunch.atoms, 0)
    after, ray = easel.after(new), _from_the_known_end(easel, hunch)
    tried, spoilt = _spoilers(easel, reader, hunch.ray, but=hunch.atoms)
    standing = (each for each in spoilt if reader.explains(each, easel.known.atoms))
    tracks = (
        *(easel.track(each.entry, Role.STANDING) for each in standing),
        after.track(ray.entry, Role.READ),
        *(after.track(each.entry, Role.ALSO) for each in hunch.also),
    )
    other_ways, zones = other_ways_of(reader, easel.known, hunch), tuple[int, ...]()
    if other_ways is OtherWays.POORER and hunch.atoms.bit_count() == 1:
        ways = reader.ways(hunch.ray, easel.known)
        zones = (sum(each.atoms for each in ways if not each.spoils),)
    picture = replace(
        easel.picture(new, _ports([ray, *hunch.also]), tracks, zones),
        tried=easel.squares(tried),
        ringed=easel.squares(reader.looked_at(ray, after.known.atoms) & easel.known.atoms),
        focus=None,
    )
    return Card(
        Statement.READING,
        picture,
        pattern_of(easel.clues, after.path(ray.entry), hunch.also),
        ray,
        left=easel.left,
        rays=hunch.also,
        spoilt=spoilt,
        other_ways=other_ways,
    )


def other_ways_of(reader: Reader, known: Known, hunch: Hunch) -> OtherWays:
    ways = reader.ways(hunch.ray, known)
    others = [each for each in ways if each.atoms != hunch.atoms and not each.spoils]
    is_matched = any(set(hunch.also) <= set(each.also) for each in others)
    if is_matched or hunch.atoms not in (each.atoms for each in ways):
        return OtherWays.EQUAL
    return OtherWays.POORER if others else OtherWays.NONE


def unseen_card(easel: Easel, rays: Sequence[Ray], atoms: int) -> Card:
    """The card of atoms that no peg calls for, among the threads that they must not disturb."""
    after = easel.after(Known(atoms, 0))
    tracks = tuple(after.track(ray.entry, Role.STANDING) for ray in rays)
    picture = replace(easel.picture(Known(atoms, 0), (), tracks), focus=None)
    return Card(Statement.UNSEEN, picture, Pattern.UNSEEN_ATOM, left=easel.left)


def trap_card(easel: Easel, reader: Reader, hunch: Hunch, broken: Sequence[Result]) -> Card:
    """A tempting route, and then the pegs that cannot be explained with it."""
    ray, ghosts = hunch.ray, easel.squares(hunch.atoms)
    card = clash_card(easel, reader, Known(hunch.atoms, 0), broken)
    route = easel.track(ray.entry, Role.POSSIBLE, hunch.atoms)
    picture = replace(
        card.picture,
        ports=ray.ports + card.picture.ports,
        tracks=(route, *(each for each in card.picture.tracks if each.port != ray.entry)),
        empty=ghosts if len(ghosts) == 1 else frozenset(),
    )
    return replace(
        card,
        statement=Statement.TRAP,
        picture=picture,
        pattern=Pattern.TRAP,
        ray=ray,
        claim=picture.empty,
    )


def clash_card(easel: Easel, reader: Reader, supposed: Known, broken: Sequence[Result]) -> Card:
    """What the rays would do if `supposed` were so. No molecule then gives all of `broken`."""
    easel = replace(easel, pencil=supposed)
    rays = [each for each in broken if isinstance(each, Ray)]
    wrong = [ray for ray in rays if easel.path(ray.entry).ray != ray]
    tried, spoilt = 0, tuple(ray for ray in rays if wrong and ray not in wrong)
    if len(wrong) == 1 and not _is_easily_mended(reader, easel.known, wrong[0]):
        tried, spoilt_by_tries = _spoilers(easel, reader, wrong[0])
        spoilt = spoilt_by_tries or spoilt
    standing = [ray for ray in spoilt if reader.explains(ray, easel.known.atoms)]
    tracks = (
        *(easel.track(ray.entry, Role.STANDING) for ray in standing),
        *(easel.track(ray.entry, Role.WRONG) for ray in wrong[:_MOST_WRONG_TRACKS]),
    )
    picture = replace(
        easel.picture(ports=_ports(wrong or rays), tracks=tracks),
        broken_ports=_ports(wrong or rays),
        zones=tuple(each.marbles for each in broken if isinstance(each, Check)),
        tried=easel.squares(tried),
    )
    return Card(
        Statement.CLASH,
        picture,
        other=easel.path(wrong[0].entry).ray if wrong else None,
        count=len(broken) - len(rays),
        left=easel.left,
        rays=tuple(wrong or rays),
        spoilt=spoilt,
    )


def _is_easily_mended(reader: Reader, known: Known, peg: Ray) -> bool:
    return any(each.atoms.bit_count() == 1 and not each.spoils for each in reader.ways(peg, known))


def _from_the_known_end(easel: Easel, hunch: Hunch) -> Ray:
    """The ray from the end at which it meets most marbles before a new atom."""
    after = easel.after(Known(hunch.atoms, 0))

    def marbles_first(port: int) -> int:
        steps = after.path(port).steps[: after.first_look_at(port, hunch.atoms)]
        return sum(bool(step.atoms) for step in steps)

    return hunch.ray.seen_from(max(hunch.ray.ports, key=marbles_first))


def _spoilers(easel: Easel, reader: Reader, peg: Ray, but: int = 0) -> tuple[int, tuple[Ray, ...]]:
    """Where one atom would explain a peg most directly, but spoil others; and those others."""
    known, ray_table = easel.known, easel.clues.ray_table
    explained = set(reader.rays) - set(reader.unexplained(known.atoms))
    squares, spoilt = 0, dict[Ray, None]()
    atoms_met = {
        bit: (reader.looked_at(peg, known.atoms | bit) & known.atoms).bit_count()
        for bit in reader.simplest(peg, known, most=1)
    }
    for bit in (bit for bit, met in atoms_met.items() if met == min(atoms_met.values())):
        blocked = (
            ray
            for ray in reader.rays
            if ray.is_deflected and any(bit & sum(ray_table.doorstep(port)) for port in ray.ports)
        )
        broken = (ray for ray in reader.unexplained(known.atoms | bit) if ray in explained)
        if not bit & but and (victims := [*blocked, *broken]):
            squares |= bit
            if spoilt.keys().isdisjoint(victims):
                spoilt[victims[0]] = None
    return squares, tuple(spoilt)


def _ports(rays: Iterable[Ray]) -> tuple[int, ...]:
    return tuple(port for ray in rays for port in ray.ports)
