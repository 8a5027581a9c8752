"""The picture on a coach's card: rays, ghost atoms, routes, zones, and the peg that breaks."""

from itertools import pairwise

from game.board import effects, looks, overlays, pegs
from game.board.beams import draw_joint, draw_run
from game.board.looks import Look, Style
from game.board.view import MARBLE, BoardView
from game.graphics import boxes, shapes, sprites, theme, typeset
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.solver.explaining.cards import Picture, Role, Squares, Stroke
from game.text.hints import TRY_LETTERS

_PACE, _LONGEST = 0.09, 2.6  # seconds for a square, and for a whole picture
_REST = 0.05
_GHOST = 0.5
_ROUTES = (theme.COOL, theme.COACH, (255, 236, 120), (255, 150, 200))
_ZONES = ((90, 150, 255), (220, 110, 240), (240, 200, 70), (70, 210, 190), (250, 120, 100))
_TRIES = ((255, 150, 200), (255, 226, 96), (150, 200, 255), (206, 160, 255), (255, 170, 110))
_LANE, _LANES = 0.08, (0, 1, -1, 2)  # squares, and how many of those aside


def duration(picture: Picture) -> float:
    return sum(_seconds(picture, stroke) for stroke in picture.strokes) + _REST


def draw_under_pegs(view: BoardView, picture: Picture, since: float) -> None:
    """Its strokes travel one after another, from the time `since`."""
    board = view.layout
    for nth, zone in enumerate(picture.zones):
        _shade(view, zone, nth, is_numbered=len(picture.zones) > 1)
    _draw_crosses(view, picture.known_empty, theme.DIM, 20, 0.6)
    _draw_crosses(view, picture.ghost_empty, theme.COOL, 24, 1)
    for nth, stroke in enumerate(picture.strokes):
        _draw_stroke(view, picture, nth, view.time.progress(since, _seconds(picture, stroke)))
        since += _seconds(picture, stroke)
    view.draw_on(picture.known_atoms, sprites.piece("marble", board.px(MARBLE)))
    view.draw_on(picture.ghost_atoms, sprites.piece("atom", board.px(0.62)), 0.85)
    if picture.in_pencil or picture.strokes:
        query = typeset.line("?", Face.BOLD, max(sprites.MIN_TEXT, board.px(0.5)), theme.BLACK)
        view.draw_on(picture.ghost_atoms, query)
    # The card that ends a what-if still shows the supposition, which is what breaks.
    supposed = picture.ghost_atoms | picture.ghost_empty
    _draw_crosses(view, picture.empty - supposed, theme.GOOD, 22 if picture.in_pencil else 13, 1)
    view.draw_atoms(picture.atoms - supposed)
    view.ring_squares(picture.atoms - supposed, theme.GOOD, 8 * picture.in_pencil)
    if picture.focus:
        ring = shapes.ring(board.px(1.1), theme.WHITE, max(2, board.px(0.07)))
        view.draw_on([picture.focus], ring)
    view.light_ports(set(picture.ports) - set(picture.broken_ports), theme.COACH)
    view.light_ports(picture.broken_ports, theme.BAD)


def draw_over_pegs(view: BoardView, picture: Picture, since: float) -> None:
    if view.time.shown >= since + duration(picture):
        for port in picture.broken_ports:
            pegs.draw_badge(view.canvas, view.layout, view.layout.hole(port), Badge.WRONG, 0.42)


def _seconds(picture: Picture, stroke: Stroke) -> float:
    return min(_LONGEST / max(2, len(picture.strokes)), _PACE * len(stroke.points) + 0.15)


def _tries(picture: Picture) -> list[Stroke]:
    """The wrong strokes that have an atom of their own."""
    wrong = (stroke for stroke in picture.strokes if stroke.role is Role.WRONG)
    return [stroke for stroke in wrong if stroke.ghost_atoms - picture.ghost_atoms]


def _look_of(picture: Picture, nth: int) -> Look:
    stroke = picture.strokes[nth]
    if stroke.role is Role.CERTAIN:
        return looks.UNDER_GLASS
    if stroke.role is Role.POSSIBLE:
        earlier = sum(each.role is stroke.role for each in picture.strokes[:nth])
        return Look(Style.THREAD, _ROUTES[earlier % len(_ROUTES)], lane=_LANES[earlier % 4])
    if stroke not in _tries(picture):
        return Look(Style.DASHED, theme.BAD, lane=-1)
    earlier = _tries(picture).index(stroke)
    return Look(Style.DASHED, _TRIES[earlier % len(_TRIES)], lane=_LANES[earlier % 4])


def _draw_stroke(view: BoardView, picture: Picture, nth: int, progress: float) -> None:
    stroke, look, board = picture.strokes[nth], _look_of(picture, nth), view.layout
    if not progress:
        return
    aside = round(look.lane * _LANE * board.cell)
    points: list[Point] = [(x + aside, y + aside) for x, y in map(board.centre, stroke.points)]
    travelled = progress * (len(points) - 1)
    if progress < 1 and len(points) > 1:
        (x, y), (next_x, next_y), share = *points[int(travelled) :][:2], travelled % 1
        points[int(travelled) + 1 :] = [
            (round(x + (next_x - x) * share), round(y + (next_y - y) * share))
        ]
    for start, end in {frozenset(run): run for run in pairwise(points)}.values():
        draw_run(view.canvas, board, start, end, look, 1)
    for at in () if look.style is Style.DASHED else range(len(points)):
        draw_joint(view.canvas, board, points[at], points[max(at - 1, 0) : at + 2], look, 1)
    if progress < 1:
        view.canvas.centre(effects.spark(board.cell, look.colour), points[-1])
    _draw_its_atoms(view, picture, stroke, look, has_arrived=progress == 1)


def _draw_its_atoms(
    view: BoardView, picture: Picture, stroke: Stroke, look: Look, has_arrived: bool
) -> None:
    """A route's atoms are see-through. A try's is a hollow ring, lettered like its wrong end."""
    board, own = view.layout, stroke.ghost_atoms - picture.ghost_atoms - picture.atoms
    ring = shapes.ring(board.px(0.76), look.colour, max(2, board.px(0.05)), 8)
    view.draw_on(
        own, ring, 1, (look.lane * _LANE * board.cell,) * 2 if len(picture.strokes) < 3 else (0, 0)
    )
    if stroke.role is not Role.WRONG:
        view.draw_on(own, sprites.piece("atom", board.px(0.56)), _GHOST)
        return
    end = board.centre(stroke.points[-1], outwards=-0.02)
    if own and own.isdisjoint(picture.empty):
        letters = TRY_LETTERS().split()
        letter = letters[_tries(picture).index(stroke) % len(letters)]
        sprite = sprites.peg(max(15, board.px(0.42)), look.colour, letter)
        view.draw_on(own, sprite)
        if has_arrived and stroke.points[-1] not in own:
            view.canvas.centre(sprite, end)
    elif has_arrived and stroke.points[-1] not in own:
        view.canvas.centre(sprites.badge(max(12, board.px(0.36)), Badge.WRONG), end)


def _draw_crosses(
    view: BoardView, squares: Squares, colour: theme.Colour, thinness: int, alpha: float
) -> None:
    cell = view.layout.cell
    if squares:
        view.draw_on(
            squares, shapes.strokes((cell, cell), colour, cell / thinness, sprites.CROSS), alpha
        )


def _shade(view: BoardView, zone: Squares, nth: int, is_numbered: bool) -> None:
    board, colour = view.layout, _ZONES[nth % len(_ZONES)]
    view.draw_on(zone, boxes.box((board.px(0.94),) * 2, board.px(0.1), (*colour, 96)))
    if is_numbered and zone:
        middle = sorted(zone)[len(zone) // 2]
        overlays.draw_tag(view, str(nth + 1), board.centre(middle), theme.WHITE, 0.4)
