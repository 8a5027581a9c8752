"""A small picture of each sign, on a scrap of the lid, to stand beside its explanation."""

from pygame import Surface

from game.graphics import boxes, figures, icons, sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.sprites import Badge
from game.graphics.theme import Colour
from game.text.signs import Sign

_ACROSS = (((0.12, 0.5), (0.88, 0.5)),)
_DASHES = (((0.12, 0.5), (0.36, 0.5)), ((0.62, 0.5), (0.88, 0.5)))
_FORKS = (((0.1, 0.5), (0.9, 0.5)), ((0.4, 0.5), (0.4, 0.14)), ((0.66, 0.5), (0.66, 0.86)))
_LOOP = ((*icons.arc(0.34, 0.5, 0.2, 90, 270), *icons.arc(0.66, 0.5, 0.2, -90, 90), (0.34, 0.7)),)
_CIRCLE = (icons.arc(0.5, 0.5, 0.34),)

_STROKES: dict[Sign, tuple[icons.Icon, Colour]] = {
    Sign.PIN: ((((0.3, 0.3), (0.84, 0.84)), icons.arc(0.3, 0.3, 0.1)), theme.BRASS),
    Sign.LOOK: (_LOOP, theme.COACH),
    Sign.FIRE: (_LOOP, theme.GOOD),
    Sign.LOCK: (icons.LOCK, theme.BRASS),
    Sign.PENCIL: (icons.PENCIL, theme.INK),
    Sign.MAYBE: (icons.MAYBE, theme.BRASS),
    Sign.LINK: (icons.LINK, theme.BRASS),
    Sign.CROSS: (icons.CROSS, theme.DIM),
    Sign.SHOWN_EMPTY: (icons.CROSS, theme.GOOD),
    Sign.SUPPOSED_EMPTY: (icons.CROSS, theme.COOL),
    Sign.RINGED: (_CIRCLE, theme.WHITE),
    Sign.TRIED: (_CIRCLE, theme.BAD),
    Sign.ROUTES: (_FORKS, theme.BRASS),
    Sign.TURNS_BACK: ((((0.12, 0.5), (0.74, 0.5)), ((0.74, 0.2), (0.74, 0.8))), theme.WHITE),
    Sign.BEAM: (_ACROSS, theme.HOT),
    Sign.THREAD: (_ACROSS, theme.luminous(theme.PAIR_PEGS[0])),
    Sign.PREDICTION: (_DASHES, theme.COOL),
    Sign.WRONG_WAY: (_DASHES, theme.BAD),
    Sign.PEEPHOLE: (_CIRCLE, theme.BRASS),
}
_BADGES = {Sign.UNEXPLAINED: Badge.UNEXPLAINED, Sign.TICK: Badge.RIGHT, Sign.WRONG: Badge.WRONG}
_PEGS = {
    Sign.PAIR: theme.PAIR_PEGS[0],
    Sign.ABSORBED: theme.ABSORBED_PEG,
    Sign.REFLECTED: theme.REFLECTED_PEG,
    Sign.JAMMED: theme.IRON,
}


@sprite_cache(8)
def picture_of(sign: Sign, side: int) -> Surface:
    is_on_the_frame = sign in _PEGS or sign is Sign.FARE
    ground = boxes.rounded((side, side), side // 5, theme.WALNUT if is_on_the_frame else theme.WELL)
    return sprites.stacked(ground, _sprite_of(sign, round(0.76 * side)))


def _sprite_of(sign: Sign, size: int) -> Surface:
    if sign in _STROKES:
        strokes, colour = _STROKES[sign]
        return figures.strokes((size, size), colour, max(1.5, size / 9), strokes)
    if sign in _BADGES:
        return sprites.badge(size, _BADGES[sign])
    if sign in _PEGS:
        return sprites.peg(size, _PEGS[sign])
    match sign:
        case Sign.MARBLE | Sign.SET_ASIDE:
            return sprites.piece("marble", size if sign is Sign.MARBLE else size // 2)
        case Sign.ATOM | Sign.SEE_THROUGH:
            alpha = 255 if sign is Sign.ATOM else 120
            return figures.tinted(sprites.piece("atom", size), (*theme.WHITE, alpha))
        case Sign.FARE:
            return sprites.tag("+1", sprites.MIN_TEXT, theme.BAD)
    return boxes.box((size, size), 2, theme.mix(theme.WELL, theme.COOL, 0.45))
