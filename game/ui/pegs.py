"""The colour and label of each peg."""

from collections.abc import Iterable
from itertools import cycle

from game.engine.rays import Ray
from game.ui import theme
from game.ui.theme import Colour


def peg_colours(rays: Iterable[Ray]) -> dict[Ray, Colour]:
    pairs = cycle(theme.PAIR_PEGS)
    return {
        ray: next(pairs)
        if ray.is_deflected
        else (theme.ABSORBED_PEG if ray.is_absorbed else theme.REFLECTED_PEG)
        for ray in rays
    }


def peg_label(ray: Ray, port: int) -> str:
    if ray.is_deflected:
        return str(ray.seen_from(port).exit)
    return "AB" if ray.is_absorbed else "RE"
