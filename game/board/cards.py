"""The picture on a coach's card: rays, ghost atoms, routes, zones, and the peg that breaks."""

from itertools import pairwise

from pygame import Rect

from game.board import overlays
from game.board.furniture import pegs
from game.board.painter import MARBLE, BoardView
from game.board.rays import effects, styles
from game.board.rays.beams import draw_joint, draw_run, draw_turning_bars
from game.board.rays.styles import Look, Style
from game.engine.rays import Ray
from game.graphics import boxes, figures, sprites, theme, typeset
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.solver.cards.card import Picture, Role, Squares, Stroke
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
_LANE, _LANES = 0.08, (0, 1, -1, 2)  # squares, and how many of those aside


def duration(picture: Picture) -> float:
    return sum(_seconds(picture, stroke) for stroke in picture.strokes) + _REST


def draw_card(view: BoardView, picture: Picture, rays: tuple[Ray, ...], since: float) -> None:
    """With the pegs of `rays`. Its strokes travel one after another, from the time `since`."""
    pegged = {port for ray in rays for port in ray.ports}
    _draw_under_pegs(view, picture, pegged, since)
    view.draw_pegs(rays)
    if view.time.shown >= since + duration(picture):
        _draw_over_pegs(view, picture, pegged)


def _draw_under_pegs(view: BoardView, picture: Picture, pegged: set[int], since: float) -> None:
    board = view.layout
    for nth, zone in enumerate(picture.zones):
        _shade(view, zone, nth, is_numbered=len(list(filter(None, picture.zones))) > 1)
    _draw_crosses(view, picture.known_empty, theme.DIM, 20, 0.6)
    _draw_crosses(view, picture.ghost_empty, theme.COOL, 24, 1)
    view.draw_on(
        picture.tried, figures.ring(board.px(0.76), theme.BAD, max(2, board.px(0.04)), 8), 0.7
    )
    view.draw_on(picture.tried, sprites.badge(max(12, board.px(0.3)), Badge.WRONG))
    for nth, stroke in enumerate(picture.strokes):
        look = _look_of(picture, nth)
        if stroke.port not in pegged:  # a ray that has not been fired is only a prediction
            look = look._replace(style=Style.DASHED)
        progress = view.time.progress(since, _seconds(picture, stroke))
        _draw_stroke(view, picture, stroke, look, progress)
        since += _seconds(picture, stroke)
    view.draw_on(picture.known_atoms, sprites.piece("marble", board.px(MARBLE)))
    view.draw_on(picture.ghost_atoms, sprites.piece("atom", board.px(0.62)), 0.85)
    if picture.in_pencil or picture.strokes or picture.focus in picture.empty:
        query = typeset.line("?", Face.BOLD, max(sprites.MIN_TEXT, board.px(0.5)), theme.BLACK)
        view.draw_on(picture.ghost_atoms, query)
    # The card that ends a what-if still shows the supposition, which is what breaks.
    supposed = picture.ghost_atoms | picture.ghost_empty
    _draw_crosses(view, picture.empty - supposed, theme.GOOD, 22 if picture.in_pencil else 13, 1)
    view.draw_atoms(picture.atoms - supposed)
    view.ring_squares(picture.atoms - supposed, theme.GOOD, 8 * picture.in_pencil)
    if picture.focus:
        ring = figures.ring(board.px(1.1), theme.WHITE, max(2, board.px(0.07)))
        view.draw_on([picture.focus], ring)
    view.light_ports(set(picture.ports) - set(picture.broken_ports), theme.COACH)
    view.light_ports(picture.broken_ports, theme.BAD)


def _draw_over_pegs(view: BoardView, picture: Picture, pegged: set[int]) -> None:
    board = view.layout
    rings = (stroke.ghost_atoms for stroke in picture.strokes)
    pieces = picture.known_atoms.union(picture.atoms, picture.ghost_atoms, *rings)
    clear = [
        *map(board.hole, pegged.union(picture.ports)),
        *map(board.button, picture.ports),
        *(board.centre(view.grid.line(port)[0]) for port in picture.ports),
        *map(board.centre, pieces.union(filter(None, [picture.focus]))),
    ]
    taken = [Rect(at, (0, 0)).inflate(board.px(0.7), board.px(0.7)) for at in clear]
    ends = {_end_of(picture, stroke): nth for nth, stroke in enumerate(picture.strokes)}
    for (label, end), nth in ends.items():
        if label:
            _tag(view, label, board.centre(end), _look_of(picture, nth).colour, taken)
    for port in picture.broken_ports:
        pegs.draw_badge(view.canvas, board, board.hole(port), Badge.WRONG, 0.42)


def _seconds(picture: Picture, stroke: Stroke) -> float:
    return min(_LONGEST / max(2, len(picture.strokes)), _PACE * len(stroke.points) + 0.15)


def _tries(picture: Picture) -> list[Stroke]:
    """The wrong strokes that have an atom of their own."""
    wrong = (stroke for stroke in picture.strokes if stroke.role is Role.WRONG)
    return [stroke for stroke in wrong if stroke.ghost_atoms - picture.ghost_atoms]


def _look_of(picture: Picture, nth: int) -> Look:
    stroke = picture.strokes[nth]
    if stroke.role is Role.CERTAIN:
        return styles.UNDER_GLASS
    if stroke.role is Role.POSSIBLE:
        earlier = sum(each.role is stroke.role for each in picture.strokes[:nth])
        return Look(Style.THREAD, _ROUTES[earlier % len(_ROUTES)], lane=_LANES[earlier % 4])
    if stroke not in _tries(picture):
        return Look(Style.DASHED, theme.BAD, lane=-1)
    earlier = _tries(picture).index(stroke)
    return Look(Style.DASHED, _TRIES[earlier % len(_TRIES)], lane=_LANES[earlier % 4])


def _draw_stroke(
    view: BoardView, picture: Picture, stroke: Stroke, look: Look, progress: float
) -> None:
    board = view.layout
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
    draw_turning_bars(view.canvas, board, points, Look(Style.THREAD, look.colour), 1)
    for at in () if look.style is Style.DASHED else range(len(points)):
        draw_joint(view.canvas, board, points[at], points[max(at - 1, 0) : at + 2], look, 1)
    if progress < 1:
        view.canvas.centre(effects.spark(board.cell, look.colour), points[-1])
    _draw_its_atoms(view, picture, stroke, look)


def _draw_its_atoms(view: BoardView, picture: Picture, stroke: Stroke, look: Look) -> None:
    """A route's atoms are see-through. A try's is a hollow ring, lettered like its end."""
    board, own = view.layout, stroke.ghost_atoms - picture.ghost_atoms - picture.atoms
    ring = figures.ring(board.px(0.76), look.colour, max(2, board.px(0.05)), 8)
    view.draw_on(
        own, ring, 1, (look.lane * _LANE * board.cell,) * 2 if len(picture.strokes) < 3 else (0, 0)
    )
    if stroke.role is not Role.WRONG:
        view.draw_on(own, sprites.piece("atom", board.px(0.56)), _GHOST)
        return
    if letter := _letter(picture, stroke):
        view.draw_on(own, sprites.peg(max(15, board.px(0.42)), look.colour, letter))


def _letter(picture: Picture, stroke: Stroke) -> str:
    """A try that a bright cross already marks needs none."""
    if stroke not in _tries(picture) or not stroke.ghost_atoms.isdisjoint(picture.empty):
        return ""
    letters = TRY_LETTERS().split()
    return letters[_tries(picture).index(stroke) % len(letters)]


def _end_of(picture: Picture, stroke: Stroke) -> tuple[str, tuple[float, float]]:
    """What a wrong stroke's ray would give, if that needs saying, and where it ends."""
    letter, end = _letter(picture, stroke), stroke.points[-1]
    if stroke.role is not Role.WRONG or stroke.result is None:
        return "", end
    said = peg_label(stroke.result, stroke.result.entry)
    if stroke.result.is_reflected:  # its own peg is in the way, so it may stand at another port
        said = f"{stroke.result.entry} {said}"
    if letter:
        return TRY_TAG(letter=letter, result=said), end
    return "" if end in stroke.ghost_atoms else f"× {said}", end


def _tag(view: BoardView, label: str, at: Point, colour: theme.Colour, taken: list[Rect]) -> None:
    """As near to `at` as there is room."""
    tag = overlays.tag_rect(view, label, 0.3).move_to(center=at)
    shifts = (tag.move(across * tag.width, down * tag.height) for across, down in _NUDGES)
    tag = next((each for each in shifts if each.collidelist(taken) < 0), tag)
    taken.append(tag)
    overlays.draw_tag(view, label, tag.center, colour, 0.3)


def _draw_crosses(
    view: BoardView, squares: Squares, colour: theme.Colour, thinness: int, alpha: float
) -> None:
    cell = view.layout.cell
    if squares:
        view.draw_on(
            squares, figures.strokes((cell, cell), colour, cell / thinness, sprites.CROSS), alpha
        )


def _shade(view: BoardView, zone: Squares, nth: int, is_numbered: bool) -> None:
    board, colour = view.layout, _ZONES[nth % len(_ZONES)]
    view.draw_on(zone, boxes.box((board.px(0.94),) * 2, board.px(0.1), (*colour, 96)))
    if is_numbered and zone:
        middle = sorted(zone)[len(zone) // 2]
        overlays.draw_tag(view, str(nth + 1), board.centre(middle), theme.WHITE, 0.4)
