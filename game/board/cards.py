"""The picture on a coach's card: rays, ghost atoms, routes, zones, and the peg that breaks."""

from itertools import pairwise

from pygame import Rect

from game.board import overlays
from game.board.furniture import pegs
from game.board.painter import MARBLE, Painter
from game.board.rays import effects, styles
from game.board.rays.beams import draw_joint, draw_line, draw_turning_bars
from game.board.rays.styles import RayStyle, Texture
from game.engine.paths import Waypoint
from game.engine.rays import Ray
from game.graphics import boxes, figures, sprites, theme, typeset
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.solver.cards.card import Picture, Role, Squares, Track
from game.text.hints import TRY_LETTERS, TRY_TAG
from game.text.rays import peg_label

_PACE, _LONGEST = 0.09, 2.6  # seconds for a square, and for a whole picture
_REST = 0.05
_GHOST = 0.5
_ROUTES = (theme.COOL, theme.COACH, (255, 236, 120), (255, 150, 200))
_ZONES = ((90, 150, 255), (220, 110, 240), (240, 200, 70), (70, 210, 190), (250, 120, 100))
_TRIES = (
    (255, 150, 200),
    (255, 226, 96),
    (150, 200, 255),
    (206, 160, 255),
    (255, 170, 110),
    (130, 240, 230),
    (240, 240, 240),
)
_NUDGES = ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (0, 2), (0, -2), (0, 3), (0, -3))
_LANE, _LANES = 0.08, (0, 1, -1, 2)  # a lane's width in squares, and the lanes in order of use


def duration(picture: Picture) -> float:
    return sum(_seconds(picture, track) for track in picture.tracks) + _REST


def draw_card(painter: Painter, picture: Picture, rays: tuple[Ray, ...], since: float) -> None:
    """Draw a card's picture and the pegs of `rays`. Its tracks travel in turn, from `since`."""
    pegged = {port for ray in rays for port in ray.ports}
    _draw_under_pegs(painter, picture, pegged, since)
    painter.draw_pegs(rays)
    if painter.time.shown >= since + duration(picture):
        _draw_over_pegs(painter, picture, pegged)


def _draw_under_pegs(painter: Painter, picture: Picture, pegged: set[int], since: float) -> None:
    board = painter.layout
    for nth, zone in enumerate(picture.zones):
        _shade(painter, zone, nth, is_numbered=len(list(filter(None, picture.zones))) > 1)
    _draw_crosses(painter, picture.known_empty, theme.DIM, 20, 0.6)
    _draw_crosses(painter, picture.ghost_empty, theme.COOL, 24, 1)
    painter.draw_on(
        picture.tried, figures.ring(board.px(0.76), theme.BAD, max(2, board.px(0.04)), 8), 0.7
    )
    painter.draw_on(picture.tried, sprites.badge(max(12, board.px(0.3)), Badge.WRONG))
    for nth, track in enumerate(picture.tracks):
        style = _style_of(picture, nth)
        if track.port not in pegged:  # a ray that has not been fired is only a prediction
            style = style._replace(texture=Texture.DASHED)
        progress = painter.time.progress(since, _seconds(picture, track))
        _draw_track(painter, picture, track, style, progress)
        since += _seconds(picture, track)
    painter.draw_on(picture.known_atoms, sprites.piece("marble", board.px(MARBLE)))
    painter.draw_on(picture.ghost_atoms, sprites.piece("atom", board.px(0.62)), 0.85)
    if picture.in_pencil or picture.tracks or picture.focus in picture.empty:
        query = typeset.line("?", Face.BOLD, max(sprites.MIN_TEXT, board.px(0.5)), theme.BLACK)
        painter.draw_on(picture.ghost_atoms, query)
    # A what-if's last card shows what was supposed, so the conclusion is not drawn over it.
    supposed = picture.ghost_atoms | picture.ghost_empty
    _draw_crosses(painter, picture.empty - supposed, theme.GOOD, 22 if picture.in_pencil else 13, 1)
    painter.draw_atoms(picture.atoms - supposed)
    painter.ring_squares(picture.atoms - supposed, theme.GOOD, 8 * picture.in_pencil)
    if picture.focus:
        ring = figures.ring(board.px(1.1), theme.WHITE, max(2, board.px(0.07)))
        painter.draw_on([picture.focus], ring)
    painter.light_ports(set(picture.ports) - set(picture.broken_ports), theme.COACH)
    painter.light_ports(picture.broken_ports, theme.BAD)


def _draw_over_pegs(painter: Painter, picture: Picture, pegged: set[int]) -> None:
    board = painter.layout
    rings = (track.ghost_atoms for track in picture.tracks)
    pieces = picture.known_atoms.union(picture.atoms, picture.ghost_atoms, *rings)
    clear = [
        *map(board.hole, pegged.union(picture.ports)),
        *map(board.button, picture.ports),
        *(board.centre(painter.grid.line(port)[0]) for port in picture.ports),
        *map(board.centre, pieces.union(filter(None, [picture.focus]))),
    ]
    taken = [Rect(at, (0, 0)).inflate(board.px(0.7), board.px(0.7)) for at in clear]
    ends = {_end_of(picture, track): nth for nth, track in enumerate(picture.tracks)}
    for (label, end), nth in ends.items():
        if label:
            _tag(painter, label, board.centre(end), _style_of(picture, nth).colour, taken)
    for port in picture.broken_ports:
        pegs.draw_badge(painter.canvas, board, board.hole(port), Badge.WRONG, 0.42)


def _seconds(picture: Picture, track: Track) -> float:
    return min(_LONGEST / max(2, len(picture.tracks)), _PACE * len(track.waypoints) + 0.15)


def _tries(picture: Picture) -> list[Track]:
    """The wrong tracks that have an atom of their own."""
    wrong = (track for track in picture.tracks if track.role is Role.WRONG)
    return [track for track in wrong if track.ghost_atoms - picture.ghost_atoms]


def _style_of(picture: Picture, nth: int) -> RayStyle:
    track = picture.tracks[nth]
    if track.role is Role.CERTAIN:
        return styles.UNDER_GLASS
    if track.role is Role.POSSIBLE:
        earlier = sum(each.role is track.role for each in picture.tracks[:nth])
        return RayStyle(Texture.THREAD, _ROUTES[earlier % len(_ROUTES)], lane=_LANES[earlier % 4])
    if track not in _tries(picture):
        return RayStyle(Texture.DASHED, theme.BAD, lane=-1)
    earlier = _tries(picture).index(track)
    return RayStyle(Texture.DASHED, _TRIES[earlier % len(_TRIES)], lane=_LANES[earlier % 4])


def _draw_track(
    painter: Painter, picture: Picture, track: Track, style: RayStyle, progress: float
) -> None:
    board = painter.layout
    if not progress:
        return
    aside = round(style.lane * _LANE * board.cell)
    waypoints = [(x + aside, y + aside) for x, y in map(board.centre, track.waypoints)]
    travelled = progress * (len(waypoints) - 1)
    if progress < 1 and len(waypoints) > 1:
        (x, y), (next_x, next_y), share = *waypoints[int(travelled) :][:2], travelled % 1
        waypoints[int(travelled) + 1 :] = [
            (round(x + (next_x - x) * share), round(y + (next_y - y) * share))
        ]
    for start, end in {frozenset(line): line for line in pairwise(waypoints)}.values():
        draw_line(painter.canvas, board, start, end, style, 1)
    draw_turning_bars(painter.canvas, board, waypoints, RayStyle(Texture.THREAD, style.colour), 1)
    for at in () if style.texture is Texture.DASHED else range(len(waypoints)):
        draw_joint(
            painter.canvas, board, waypoints[at], waypoints[max(at - 1, 0) : at + 2], style, 1
        )
    if progress < 1:
        painter.canvas.centre(effects.spark(board.cell, style.colour), waypoints[-1])
    _draw_its_atoms(painter, picture, track, style)


def _draw_its_atoms(painter: Painter, picture: Picture, track: Track, style: RayStyle) -> None:
    """Draw a track's own atoms: see-through for a route, and lettered rings for a try."""
    board, own = painter.layout, track.ghost_atoms - picture.ghost_atoms - picture.atoms
    ring = figures.ring(board.px(0.76), style.colour, max(2, board.px(0.05)), 8)
    painter.draw_on(
        own, ring, 1, (style.lane * _LANE * board.cell,) * 2 if len(picture.tracks) < 3 else (0, 0)
    )
    if track.role is not Role.WRONG:
        painter.draw_on(own, sprites.piece("atom", board.px(0.56)), _GHOST)
        return
    if letter := _letter(picture, track):
        painter.draw_on(own, sprites.peg(max(15, board.px(0.42)), style.colour, letter))


def _letter(picture: Picture, track: Track) -> str:
    """The letter that names a try, or "" if it is none or a bright cross already marks it."""
    if track not in _tries(picture) or not track.ghost_atoms.isdisjoint(picture.empty):
        return ""
    letters = TRY_LETTERS().split()
    return letters[_tries(picture).index(track) % len(letters)]


def _end_of(picture: Picture, track: Track) -> tuple[str, Waypoint]:
    """What a wrong track's ray would give, if that needs saying, and where it ends."""
    letter, end = _letter(picture, track), track.waypoints[-1]
    if track.role is not Role.WRONG or track.result is None:
        return "", end
    said = peg_label(track.result, track.result.entry)
    if track.result.is_reflected:  # name the port: its peg may push the tag beside another
        said = f"{track.result.entry} {said}"
    if letter:
        return TRY_TAG(letter=letter, result=said), end
    return "" if end in track.ghost_atoms else f"× {said}", end


def _tag(painter: Painter, label: str, at: Point, colour: theme.Colour, taken: list[Rect]) -> None:
    """Draw a tag as near to `at` as there is room, and add its rect to `taken`."""
    tag = overlays.tag_rect(painter, label, 0.3).move_to(center=at)
    shifts = (tag.move(across * tag.width, down * tag.height) for across, down in _NUDGES)
    tag = next((each for each in shifts if each.collidelist(taken) < 0), tag)
    taken.append(tag)
    overlays.draw_tag(painter, label, tag.center, colour, 0.3)


def _draw_crosses(
    painter: Painter, squares: Squares, colour: theme.Colour, thinness: int, alpha: float
) -> None:
    cell = painter.layout.cell
    if squares:
        painter.draw_on(
            squares, figures.strokes((cell, cell), colour, cell / thinness, sprites.CROSS), alpha
        )


def _shade(painter: Painter, zone: Squares, nth: int, is_numbered: bool) -> None:
    board, colour = painter.layout, _ZONES[nth % len(_ZONES)]
    painter.draw_on(zone, boxes.box((board.px(0.94),) * 2, board.px(0.1), (*colour, 96)))
    if is_numbered and zone:
        middle = sorted(zone)[len(zone) // 2]
        overlays.draw_tag(painter, str(nth + 1), board.centre(middle), theme.WHITE, 0.4)
