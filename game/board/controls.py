"""The board in the tree of controls: a grid of squares and ports, with pegs in the ports.

It is made from a mode's view alone, so it can tell no more than the picture does.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import dist
from typing import NamedTuple

from pygame import Rect

from game.board.geometry import BoardLayout
from game.engine.shapes.shape import Place, Square
from game.graphics.canvas import Point
from game.modes.on_the_board.view import Board
from game.text import controls, rays, spoken
from game.text.language import sentences, speaking_of
from game.text.squares import square_name
from game.widgets.controls import Control, ControlRole, State, on_or_off
from game.widgets.requests import Request
from game.widgets.sheet import Sheet

_PEG_REACH = 0.43  # squares


class Target(NamedTuple):
    """What is aimed at: a square, a port, or the peg in a port."""

    place: Place
    is_peg: bool = False


class BoardControl(Control, kw_only=True, dict=True):
    """The grid. Its children are made only when they are asked for, which a frame never does."""

    layout: BoardLayout
    board: Board
    cursor: Place
    press: Callable[[Target], Request]
    shows_ticks: bool

    @cached_property
    def children(self) -> Sequence[Control]:
        grid = self.board.grid
        with speaking_of(grid):
            return [*map(self._square, grid.squares), *map(self._port, grid.ports)]

    @property
    def judges_pegs(self) -> bool:
        return self.shows_ticks and self.board.explained is not None

    def at(self, point: Point) -> Control | None:
        """Asks the shape, since a hexagon's cells and a port with its hole are no rectangles."""
        place = self.layout.place_at(point)
        if place is None:
            return self if self.rect.collidepoint(point) else None
        if isinstance(place, tuple):
            return self._square(place)
        port = self._port(place)
        is_on_hole = dist(self.layout.hole(place), point) <= self.layout.port_px(_PEG_REACH)
        return port.children[0] if port.children and is_on_hole else port

    def _square(self, square: Square) -> Control:
        label = square_name(square)
        control = self._control(ControlRole.SQUARE, square, label, self.layout.centre(square))
        control.value = controls.lying_on(square, self.board)
        return control

    def _port(self, port: int) -> Control:
        label = spoken.port_name(port, self.board, self.judges_pegs)
        control = self._control(ControlRole.PORT, port, label, self.layout.number(port))
        control.costs = (
            self.board.can_fire and self.board.explained is not None and port != self.board.target
        )
        if ray := self.board.known_ray(port):
            peg = self._control(
                ControlRole.PEG, port, controls.PEG(port=port), self.layout.hole(port)
            )
            control.costs = False
            explained = (
                controls.EXPLAINED() if self.shows_ticks and self.board.explains(port) else ""
            )
            peg.value = sentences(rays.what_happened(ray), explained)
            peg.state = on_or_off(not self.board.marks.pins.isdisjoint(ray.ports))
            control.drawn_inside.append(peg)
        return control

    def _control(self, role: ControlRole, place: Place, label: str, centre: Point) -> Control:
        side = self.layout.cell if role is ControlRole.SQUARE else self.layout.peg
        return Control(
            (role, place),
            role,
            label,
            Rect(0, 0, side, side).move_to(center=centre),
            partial(self.press, Target(place, role is ControlRole.PEG)),
            state=State.ON if place == self.cursor else State.PLAIN,
            takes_focus=False,  # the cursor goes from place to place, and Tab passes them by
        )


def add_board(
    sheet: Sheet, board: Board, cursor: Place, press: Callable[[Target], Request], shows_ticks: bool
) -> None:
    layout = BoardLayout.fitting(board.grid, sheet.layout.board_area)
    sheet.add(
        BoardControl(
            ControlRole.GRID,
            ControlRole.GRID,
            controls.BOARD(),
            layout.frame,
            takes_focus=False,
            layout=layout,
            board=board,
            cursor=cursor,
            press=press,
            shows_ticks=shows_ticks,
        )
    )


def target_at(sheet: Sheet, point: Point | None) -> Target | None:
    """The square, port or peg under a point, unless another control lies over it."""
    control = sheet.control_at(point)
    match control and control.id:
        case ControlRole.SQUARE, (int(row), int(col)):
            return Target((row, col))
        case ControlRole.PORT | ControlRole.PEG as role, int(port):
            return Target(port, role is ControlRole.PEG)
    return None
