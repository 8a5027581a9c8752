"""Colours."""

from functools import cache

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)

PANEL = (27, 22, 19)
WELL = (14, 11, 10)
RAISED = (58, 48, 41)

WALNUT = (92, 58, 34)
IRON = (58, 60, 66)
BAIZE = (22, 66, 52)
CALENDAR_RED = (176, 44, 40)
PAPER = (240, 229, 202)
INK = (245, 236, 218)
DIM = (184, 170, 148)
ENGRAVED = (38, 22, 6)
FADED = (84, 62, 38)
BRASS = (232, 196, 112)

HOT = (255, 150, 48)
COOL = (132, 212, 255)
GOOD = (118, 226, 146)
BAD = (255, 134, 120)
COACH = (226, 178, 255)

ABSORBED_PEG = (30, 30, 34)
REFLECTED_PEG = (255, 252, 244)

# One for each pair that a 20×20 grid can hold. None is yellow or orange, like the brass. The first
# eight are far apart from each other and from the wood, with each kind of colour blindness too.
PAIR_PEGS: tuple[Colour, ...] = (
    (221, 34, 0), (0, 34, 238), (170, 255, 0), (238, 102, 170),
    (0, 221, 221), (136, 51, 153), (51, 136, 102), (119, 153, 238),
    (204, 0, 255), (0, 187, 0), (0, 85, 136), (221, 187, 255),
    (119, 85, 255), (153, 102, 102), (153, 0, 68), (17, 119, 204),
    (204, 17, 136), (153, 255, 187), (204, 119, 255), (255, 153, 153),
    (85, 0, 187), (255, 102, 0), (85, 170, 170), (153, 102, 187),
    (153, 204, 68), (255, 0, 204), (187, 136, 153), (119, 153, 34),
    (0, 238, 0), (255, 0, 102), (136, 0, 221), (170, 238, 255),
    (153, 68, 17), (0, 119, 0), (102, 85, 119), (153, 187, 221),
    (0, 204, 136), (255, 136, 238), (102, 85, 187), (102, 119, 153),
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
