"""The cards of the tries to steer a ray that go wrong."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from msgspec.structs import replace

from game.solver.cards.card import Card, Pattern, Picture, Role, Statement, Track
from game.solver.cards.easel import Easel
from game.solver.cards.follows import the_end
from game.solver.deduction.clues import NOTHING, Known
from game.solver.deduction.inference import Inference

_MOST_BESIDE_A_ROUTE = 5
_MOST_ON_ONE_CARD = 6


def dead_ends(easel: Easel, step: Inference) -> tuple[Track, ...]:
    """The ray with no further atom, and then each try to turn it, from where it branches off."""
    return tuple(_track(easel, step, atoms) for atoms in step.dead_ends)


def few_dead_ends(easel: Easel, step: Inference) -> tuple[Track, ...]:
    """The tracks of the dead ends, or none if they need cards of their own."""
    return () if _need_cards(step) else dead_ends(easel, step)


def with_tried(picture: Picture, easel: Easel, step: Inference) -> Picture:
    """A conclusion's picture, with the first atoms of the tries that had cards of their own."""
    firsts = (atoms for atoms in step.dead_ends if atoms.bit_count() == 1 and _need_cards(step))
    return replace(
        picture, tried=easel.squares(sum(firsts)) - easel.squares(reduce(or_, step.parts, 0))
    )


def try_cards(easel: Easel, step: Inference) -> Iterator[Card]:
    """The cards of failed tries, grouped by all but their last atom, so a track has one cause."""
    ray, families = the_end(step.clues).ray, dict[int, list[int]]()
    for atoms in step.dead_ends if _need_cards(step) else ():
        families.setdefault(_parent(step, atoms), []).append(atoms)
    for parent, tries in families.items():
        for first in range(0, len(tries), _MOST_ON_ONE_CARD):
            whole, *others = tries[first : first + _MOST_ON_ONE_CARD]
            tracks = (
                easel.track(ray.entry, Role.WRONG, whole),
                *(_track(easel, step, atoms, after=whole) for atoms in others),
            )
            picture = easel.picture(step.looked, NOTHING, ray.ports, tracks)
            picture = replace(picture, ghost_atoms=picture.ghost_atoms | easel.squares(parent))
            statement = Statement.TRIES_AFTER_A_TURN if parent else Statement.TRIES
            yield Card(statement, picture, Pattern.ONLY_WAY, ray, count=parent.bit_count())


def _need_cards(step: Inference) -> bool:
    tries = step.dead_ends
    return len(tries) > _MOST_BESIDE_A_ROUTE or any(atoms.bit_count() > 1 for atoms in tries)


def _parent(step: Inference, atoms: int) -> int:
    """The try or route that this one adds an atom to."""
    fewer = (other for other in (*step.dead_ends, *step.parts) if other & atoms == other != atoms)
    return max(fewer, default=0)


def _track(easel: Easel, step: Inference, atoms: int, after: int = 0) -> Track:
    """A try's track, from where it parts from its parent, or from the try `after` if sooner."""
    port, parent = the_end(step.clues).ray.entry, _parent(step, atoms)
    fork = easel.after(Known(parent, 0)).first_look_at(port, (atoms | after) & ~parent)
    return easel.track(port, Role.WRONG, atoms, max(fork, 0))
