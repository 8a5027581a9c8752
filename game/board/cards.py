"""The picture on a coach's card: rays, ghost atoms, routes, zones, and the peg that breaks."""

from game.board import overlays
from game.board.furniture import pegs
from game.board.furniture.tiles import tile
from game.board.painter import MARBLE, Painter
from game.board.rays import effects, styles
from game.board.rays.beams import draw_lines
from game.board.rays.styles import RayStyle, Texture
from game.engine.rays import Ray
from game.graphics import figures, sprites, theme, typeset
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.solver.cards.card import Picture, Role, Squares, Track

_PACE, _LONGEST = 0.09, 2.6  # seconds for a square, and for a whole picture
_REST = 0.05
_GHOST = 0.5
_ROUTES = (theme.COOL, theme.COACH, (255, 236, 120), (255, 150, 200))
_ZONES = ((90, 150, 255), (220, 110, 240), (240, 200, 70), (70, 210, 190), (250, 120, 100))
_LANE, _LANES = 0.08, (0, 1, -1, 2)  # a lane's width in squares, and the lanes in order of use


def duration(picture: Picture) -> float:
    return sum(_seconds(picture, track) for track in picture.tracks) + _REST


def draw_card(painter: Painter, picture: Picture, rays: tuple[Ray, ...], since: float) -> None:
    """Draw a card's picture and the pegs of `rays`. Its tracks travel in turn, from `since`."""
    pegged = {port for ray in rays for port in ray.ports}
    _draw_under_pegs(painter, picture, rays, since)
    painter.draw_pegs(rays, _ticks(painter, picture, since))
    if painter.time.shown >= since + duration(picture):
        _draw_over_pegs(painter, picture, pegged)


def _draw_under_pegs(
    painter: Painter, picture: Picture, rays: tuple[Ray, ...], since: float
) -> None:
    board, pegged = painter.layout, {port for ray in rays for port in ray.ports}
    for nth, zone in enumerate(picture.zones):
        _shade(painter, zone, nth, is_numbered=len(list(filter(None, picture.zones))) > 1)
    _draw_crosses(painter, picture.known_empty, theme.DIM, 20, 0.6)
    _draw_crosses(painter, picture.ghost_empty, theme.COOL, 24, 1)
    painter.draw_on(picture.tried, figures.ring(board.px(0.6), theme.BAD, max(2, board.px(0.045))))
    for nth, track in enumerate(picture.tracks):
        style = _style_of(picture, nth, rays)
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
    is_unsure = picture.in_pencil or picture.port_to_fire is not None
    painter.ring_squares(picture.atoms - supposed, theme.GOOD, 8 * is_unsure)
    ring = figures.ring(board.px(1.1), theme.WHITE, max(2, board.px(0.07)))
    painter.draw_on(picture.ringed.union(filter(None, [picture.focus])), ring)
    painter.light_ports(set(picture.ports) - set(picture.broken_ports), theme.COACH)
    painter.light_ports(picture.broken_ports, theme.BAD)
    painter.light_ports(list(filter(None, [picture.port_to_fire])), theme.GOOD)


def _ticks(painter: Painter, picture: Picture, since: float) -> dict[int, Badge]:
    """A tick for each peg that the picture explains, from when its ray arrives."""
    ticks: dict[int, Badge] = {}
    for track in picture.tracks:
        since += _seconds(picture, track)
        if track.role in (Role.READ, Role.ALSO) and painter.time.shown >= since:
            ticks |= dict.fromkeys(track.result.ports if track.result else (), Badge.RIGHT)
    return ticks


def _draw_over_pegs(painter: Painter, picture: Picture, pegged: set[int]) -> None:
    """Draw a red cross where each wrong track ends, and on each peg that it breaks."""
    board = painter.layout
    for track in picture.tracks:
        end = track.waypoints[-1]
        would_cover = end == track.port or end in track.ghost_atoms | picture.ghost_atoms
        if track.role is Role.WRONG and not would_cover:
            painter.canvas.centre(sprites.badge(board.px(0.36), Badge.WRONG), board.centre(end))
    for port in pegged.intersection(picture.broken_ports):
        pegs.draw_peg_badge(painter.canvas, board, port, Badge.WRONG, 0.42)


def _seconds(picture: Picture, track: Track) -> float:
    if track.role is Role.STANDING:
        return _REST
    return min(_LONGEST / max(2, len(picture.tracks)), _PACE * len(track.waypoints) + 0.15)


def _style_of(picture: Picture, nth: int, rays: tuple[Ray, ...]) -> RayStyle:
    track = picture.tracks[nth]
    match track.role:
        case Role.CERTAIN | Role.READ:
            return styles.UNDER_GLASS
        case Role.ALSO | Role.STANDING:
            return styles.threads(rays)[track.port]
        case Role.WRONG:
            return RayStyle(Texture.DASHED, theme.BAD, lane=-1)
    earlier = sum(each.role is track.role for each in picture.tracks[:nth])
    return RayStyle(Texture.THREAD, _ROUTES[earlier % len(_ROUTES)], lane=_LANES[earlier % 4])


def _draw_track(
    painter: Painter, picture: Picture, track: Track, style: RayStyle, progress: float
) -> None:
    board = painter.layout
    if not progress:
        return
    aside = round(style.lane * _LANE * board.cell)
    waypoints = [(x + aside, y + aside) for x, y in board.line_through(track.waypoints)]
    travelled = progress * (len(waypoints) - 1)
    if progress < 1 and len(waypoints) > 1:
        (x, y), (next_x, next_y), share = *waypoints[int(travelled) :][:2], travelled % 1
        waypoints[int(travelled) + 1 :] = [
            (round(x + (next_x - x) * share), round(y + (next_y - y) * share))
        ]
    draw_lines(painter.canvas, board, waypoints, style, 0.6 if track.role is Role.STANDING else 1)
    if progress < 1:
        painter.canvas.centre(effects.spark(board.cell, style.colour), waypoints[-1])
    _draw_its_atoms(painter, picture, track, style)


def _draw_its_atoms(painter: Painter, picture: Picture, track: Track, style: RayStyle) -> None:
    """Draw the atoms that only one possible route has: see-through, and ringed in its colour."""
    board, own = painter.layout, track.ghost_atoms - picture.ghost_atoms - picture.atoms
    if track.role is Role.POSSIBLE:
        ring = figures.ring(board.px(0.9), style.colour, max(2, board.px(0.05)), 8)
        painter.draw_on(own, ring)
        painter.draw_on(own, sprites.piece("atom", board.px(0.56)), _GHOST)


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
    painter.draw_on(zone, tile(board, 0.94, 0.1, (*colour, 96)))
    if is_numbered and zone:
        middle = sorted(zone)[len(zone) // 2]
        overlays.draw_tag(painter, str(nth + 1), board.centre(middle), theme.WHITE, 0.4)
