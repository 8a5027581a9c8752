"""The picture on a coach's card: rays, ghost atoms, routes, zones, and the peg that breaks."""

from collections.abc import Mapping

from game.board import overlays
from game.board.furniture.tiles import tile
from game.board.painter import MARBLE, Painter
from game.board.rays import effects, styles
from game.board.rays.beams import draw_lines
from game.board.rays.styles import RayStyle, Texture
from game.engine.paths import Waypoint
from game.engine.rays import Ray
from game.graphics import figures, sprites, theme, typeset
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.solver.cards.card import Picture, Role, Squares, Track
from game.text.signs import Sign

_PACE, _LONGEST = 0.09, 2.6  # seconds for a square, and for a whole picture
_REST = 0.05
_ROUTES = (theme.COOL, theme.COACH, (255, 236, 120), (255, 150, 200))
_ZONES = ((90, 150, 255), (220, 110, 240), (240, 200, 70), (70, 210, 190), (250, 120, 100))
_CROSSES = {Sign.CROSS: theme.DIM, Sign.SHOWN_EMPTY: theme.GOOD, Sign.SUPPOSED_EMPTY: theme.COOL}
_LANE, _LANES = 0.08, (0, 1, -1, 2)  # a lane's width in squares, and the lanes in order of use


def duration(picture: Picture) -> float:
    return sum(_seconds(picture, track) for track in picture.tracks) + _REST


def draw_card(
    painter: Painter,
    picture: Picture,
    rays: tuple[Ray, ...],
    since: float,
    badges: Mapping[int, Badge] | None = None,
) -> None:
    """Draw a card's picture and the pegs of `rays`. Its tracks travel in turn, from `since`.

    The pegs keep their `badges`, except where the card has its own.
    """
    painter.legend.is_spoken_of = True
    _draw_under_pegs(painter, picture, rays, since)
    badges = {**(badges or {}), **_ticks(painter, picture, since)}
    is_complete = painter.time.shown >= since + duration(picture)
    for ray in rays if is_complete else ():
        if set(ray.ports).intersection(picture.broken_ports):
            badges[ray.entry] = Badge.WRONG
    painter.draw_pegs(rays, badges)
    if is_complete:
        _draw_over_pegs(painter, picture, {port for ray in rays for port in ray.ports})


def _draw_under_pegs(
    painter: Painter, picture: Picture, rays: tuple[Ray, ...], since: float
) -> None:
    board, pegged = painter.layout, {port for ray in rays for port in ray.ports}
    for nth, zone in enumerate(picture.zones):
        _shade(painter, zone, nth, is_numbered=len(list(filter(None, picture.zones))) > 1)
    _draw_crosses(painter, Sign.CROSS, picture.known_empty, 20, 0.6)
    _draw_crosses(painter, Sign.SUPPOSED_EMPTY, picture.ghost_empty, 24, 1)
    red_ring = figures.ring(board.px(0.6), theme.BAD, max(2, board.px(0.045)))
    painter.draw_sign(Sign.TRIED, picture.tried, red_ring)
    for nth, track in enumerate(picture.tracks):
        style = _style_of(picture, nth, rays)
        if track.port not in pegged:  # a ray that has not been fired is only a prediction
            style = style._replace(texture=Texture.DASHED)
        progress = painter.time.progress(since, _seconds(picture, track))
        _draw_track(painter, picture, track, style, progress)
        painter.legend.add(style.sign, track.waypoints[1:-1])
        if style.sign is Sign.THREAD and track.role is not Role.STANDING:
            painter.legend.card_threads.append(track.waypoints[1:-1])
        since += _seconds(picture, track)
    _draw_findings(painter, picture)
    painter.ring_squares(picture.ringed.union(filter(None, [picture.focus])))
    painter.loop_ports(Sign.LOOK, {*picture.ports, *picture.broken_ports})
    painter.loop_ports(Sign.FIRE, list(filter(None, [picture.port_to_fire])))


def _draw_findings(painter: Painter, picture: Picture) -> None:
    """Draw the atoms, and the squares that the card clears. An atom in doubt bears a "?"."""
    board = painter.layout
    # A what-if's last card shows what was supposed, so the conclusion is not drawn over it.
    supposed = picture.ghost_atoms | picture.ghost_empty
    cleared = Sign.SUPPOSED_EMPTY if picture.in_pencil else Sign.SHOWN_EMPTY
    _draw_crosses(painter, cleared, picture.empty - supposed, 13, 1)
    painter.draw_sign(Sign.MARBLE, picture.known_atoms, sprites.piece("marble", board.px(MARBLE)))
    painter.draw_on(picture.ghost_atoms, sprites.piece("atom", board.px(0.62)), 0.85)
    painter.draw_atoms(picture.atoms - supposed)
    painter.draw_see_through_atoms(picture.lookalikes)
    is_unsure = picture.in_pencil or picture.port_to_fire is not None
    in_doubt = picture.ghost_atoms | (picture.atoms - supposed if is_unsure else frozenset())
    query = typeset.line("?", Face.BOLD, max(sprites.MIN_TEXT, board.px(0.5)), theme.BLACK)
    painter.draw_sign(Sign.MAYBE, in_doubt, query)


def _ticks(painter: Painter, picture: Picture, since: float) -> dict[int, Badge]:
    """A tick for each peg that the picture explains, from when its ray arrives."""
    ticks: dict[int, Badge] = {}
    for track in picture.tracks:
        since += _seconds(picture, track)
        if track.role in (Role.READ, Role.ALSO) and painter.time.shown >= since:
            ticks |= dict.fromkeys(track.result.ports if track.result else (), Badge.RIGHT)
    return ticks


def _draw_over_pegs(painter: Painter, picture: Picture, pegged: set[int]) -> None:
    """Draw a red badge where each wrong track ends, and on each broken port that has no peg."""
    board, ends = painter.layout, list[Waypoint](set(picture.broken_ports) - pegged)
    for track in picture.tracks:
        end = track.waypoints[-1]
        would_cover = end == track.port or end in track.ghost_atoms | picture.ghost_atoms
        if track.role is Role.WRONG and not would_cover:
            ends.append(end)
    for end in ends:
        at = board.outside(end, -0.12) if isinstance(end, int) else board.centre(end)
        painter.canvas.centre(sprites.badge(board.px(0.36), Badge.WRONG), at)
    painter.legend.add(Sign.WRONG, ends)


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
        painter.draw_see_through_atoms(own)


def _draw_crosses(
    painter: Painter, sign: Sign, squares: Squares, thinness: int, alpha: float
) -> None:
    cell = painter.layout.cell
    if squares:
        cross = figures.strokes((cell, cell), _CROSSES[sign], cell / thinness, sprites.CROSS)
        painter.draw_sign(sign, squares, cross, alpha)


def _shade(painter: Painter, zone: Squares, nth: int, is_numbered: bool) -> None:
    board, colour = painter.layout, _ZONES[nth % len(_ZONES)]
    painter.draw_sign(Sign.SHADED, zone, tile(board, 0.94, 0.1, (*colour, 96)))
    if is_numbered and zone:
        middle = sorted(zone)[len(zone) // 2]
        overlays.draw_tag(painter, str(nth + 1), board.centre(middle), theme.WHITE, 0.4)
