"""Colours."""

from functools import cache

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)

PANEL = (27, 22, 19)
WELL = (14, 11, 10)
RAISED = (58, 48, 41)

BAIZE = (22, 66, 52)
PAPER = (240, 229, 202)
INK = (245, 236, 218)
DIM = (184, 170, 148)
ENGRAVED = (38, 22, 6)
BRASS = (232, 196, 112)

HOT = (255, 150, 48)
COOL = (132, 212, 255)
GOOD = (118, 226, 146)
BAD = (255, 134, 120)
COACH = (226, 178, 255)

ABSORBED_PEG = (30, 30, 34)
REFLECTED_PEG = (255, 252, 244)

# One for each pair that a 20×20 grid can hold. The first eight are far apart from each other and
# from the walnut, with each kind of colour blindness too.
PAIR_PEGS: tuple[Colour, ...] = (
    (216, 36, 56), (32, 104, 255), (255, 214, 0), (0, 214, 200),
    (153, 68, 153), (238, 153, 0), (153, 153, 255), (187, 119, 170),
    (0, 136, 0), (64, 240, 80), (255, 64, 255), (255, 170, 204),
    (119, 187, 0), (68, 119, 136), (170, 255, 170), (255, 200, 156),
    (136, 0, 238), (170, 204, 255), (119, 153, 102), (187, 204, 136),
    (255, 68, 170), (0, 153, 221), (204, 0, 187), (187, 34, 85),
    (68, 68, 153), (255, 102, 85), (0, 102, 68), (136, 102, 238),
    (0, 0, 238), (136, 170, 187), (238, 136, 255), (68, 255, 255),
    (119, 0, 153), (187, 255, 0), (153, 0, 0), (187, 51, 255),
    (119, 85, 102), (85, 0, 204), (187, 119, 85), (153, 85, 0),
)  # fmt: skip


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


@cache
def luminous(colour: Colour) -> Colour:
    """The same hue, bright enough to be seen as light on a dark lid."""
    red, green, blue = (channel * 255 // max(1, *colour) for channel in colour)
    colour = red, green, blue
    while contrast(colour, PANEL) < 5:
        colour = mix(colour, WHITE, 0.12)
    return colour


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG contrast ratio."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def ink_on(background: Colour) -> Colour:
    return max(BLACK, WHITE, key=lambda ink: contrast(ink, background))


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
