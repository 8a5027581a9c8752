"""Grade 3: weigh the zones that need an atom against the atoms that are left."""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.engine.rays import Ray
from game.solver.deduction.clues import NOTHING, Clue, Clues, End, Known, QuotaClue
from game.solver.deduction.inference import Inference, Technique

_MOST_GROUPS = 150  # sets of zones tried, since a large board has millions

_Zone = tuple[int, Clue, int]
"""A zone: its squares, the clue that needs an atom there, and the squares that show this."""


def meet_quota(clues: Clues, known: Known, clue: QuotaClue) -> Inference | None:
    """Settle the squares of a check or a seen path, once their quota leaves no choice."""
    unknown = clue.squares & ~known.squares
    found = (clue.squares & known.atoms).bit_count()
    missing, left = clue.least - found, clues.left(known)
    rule = Technique.SIGHTING if isinstance(clue.result, Ray) else Technique.CHECK
    if found > clue.most or missing > unknown.bit_count():
        return Inference(rule, (clue,), NOTHING, clue.squares)
    if missing > left:
        return Inference(rule, (clue,), NOTHING, clue.squares | known.atoms, uses_count=True)
    if unknown and found == clue.most:
        return Inference(rule, (clue,), Known(0, unknown), clue.squares)
    if unknown and missing == unknown.bit_count():
        return Inference(rule, (clue,), Known(unknown, 0), clue.squares)
    outside = clues.everything & ~known.squares & ~unknown
    if rule is Technique.CHECK and outside and missing == left > 0:
        return Inference(rule, (clue,), Known(0, outside), clues.everything, uses_count=True)
    return None


def leftovers(clues: Clues, known: Known) -> Inference | None:
    """Settle all unknown squares, once no atom is left or there are no more squares than atoms."""
    unknown, left = clues.everything & ~known.squares, clues.left(known)
    if unknown and not left:
        return Inference(Technique.LEFTOVERS, (), Known(0, unknown), known.atoms, uses_count=True)
    owed = clues.owed(known)
    if not owed or unknown.bit_count() > owed:
        return None
    settles = Known(unknown, 0) if unknown.bit_count() == owed else NOTHING
    return Inference(Technique.LEFTOVERS, (), settles, clues.everything, uses_count=True)


def zones(clues: Clues, known: Known, *among: Clue) -> Inference | None:
    left, unknown = clues.left(known), clues.everything & ~known.squares
    needs = {zone[0]: zone for zone in _zones(clues, known, reversed(among))}
    if not left or len(needs) < left:
        return None
    narrowest = sorted(needs.values(), key=lambda zone: (zone[0].bit_count(), zone[0]))
    best = None
    for group in islice(_apart(narrowest, left), _MOST_GROUPS):
        if len(group) < left:
            continue
        parts, used, seen = zip(*group, strict=True)
        if len(group) > left:
            looked = known.atoms
            for squares in seen:
                looked |= squares
            return Inference(Technique.ZONES, used, NOTHING, looked, parts, uses_count=True)
        if best is None and (outside := unknown & ~sum(parts)):
            settles = Known(0, outside)
            best = Inference(
                Technique.ZONES, used, settles, clues.everything, parts, uses_count=True
            )
    return best


def _zones(clues: Clues, known: Known, among: Iterable[Clue]) -> Iterator[_Zone]:
    unknown = ~known.squares
    for clue in among:
        if isinstance(clue, End):
            result, looked, beside = clues.ray_table.fly(clue.start, known.atoms)
            # An atom straight ahead cannot mend a ray that came out.
            zone = unknown & (looked if clue.ray.is_absorbed else beside)
            if zone and result != clue.wanted:
                yield zone, clue, looked
        elif clue.squares & unknown and (clue.squares & known.atoms).bit_count() < clue.least:
            yield clue.squares & unknown, clue, clue.squares


def _apart(
    choices: list[_Zone], left: int, group: tuple[_Zone, ...] = ()
) -> Iterator[tuple[_Zone, ...]]:
    """Sets of zones that do not overlap, each before those that add to it."""
    for index, zone in enumerate(choices):
        if len(group) + len(choices) - index < left:
            return
        yield (*group, zone)
        rest = [other for other in choices[index + 1 :] if not other[0] & zone[0]]
        yield from _apart(rest, left, (*group, zone))
