"""Moving the keyboard's focus between controls."""

from collections.abc import Sequence

from game.widgets.sheet import Control


def next_in_order(
    controls: Sequence[Control], current: Control | None, forwards: bool
) -> str | None:
    names = [control.name for control in controls if control.takes_focus]
    if current is None or current.name not in names:
        return names[0 if forwards else -1] if names else None
    return names[(names.index(current.name) + (1 if forwards else -1)) % len(names)]


def next_in_direction(
    controls: Sequence[Control], current: Control | None, down: int, across: int
) -> str | None:
    """The nearest control that way. Past the last one, up and down go on in Tab's order."""
    if current is None:
        return next_in_order(controls, None, forwards=down >= 0)
    here = current.rect
    distances = {}
    for control in controls:
        there = control.rect
        ahead = down * (there.centery - here.centery) + across * (there.centerx - here.centerx)
        strip = here.inflate(10**5 * abs(across), 10**5 * abs(down))
        if control.takes_focus and ahead > 0 and strip.colliderect(there):
            distances[control.name] = ahead
    if distances:
        return min(distances, key=distances.__getitem__)
    return next_in_order(controls, current, down > 0) if down else current.name
