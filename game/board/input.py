"""From clicks and keys on the board to moves."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.geometry import BoardLayout
from game.engine.moves import (
    ClearMarks,
    CrossLine,
    DragMarble,
    Fire,
    IllegalMove,
    Move,
    Note,
    NoteSquares,
    Refusal,
    ToggleMarble,
    ToggleNote,
)
from game.engine.shapes.square import Grid, Position, Square
from game.engine.worksheet import Marks
from game.graphics.canvas import Point
from game.system.intents import (
    DIRECTIONS,
    Annotate,
    Hover,
    Intent,
    Key,
    Press,
    Release,
    Typed,
)
from game.widgets.actions import KEYS, Action

_MAX_DIGITS = 3  # one more than any port has, so that a slip is refused and not fired


class Drag(NamedTuple):
    source: Square | None
    """None for the tray."""
    point: Point
    has_left: bool = False
    """Whether the marble has been off its square. If it has not, letting go lifts it."""


class Stroke(NamedTuple):
    """Squares that are being noted, or cleared, in one drag."""

    squares: tuple[Square, ...]
    note: Note | None
    click: Move
    """What it means if it never leaves its first square."""

    def reaching(self, target: Square) -> "Stroke":
        """A quick hand skips squares, so those on the way are taken too."""
        (row, col), (end_row, end_col) = self.squares[-1], target
        steps = max(abs(end_row - row), abs(end_col - col))
        between = (
            (row + round((end_row - row) * nth / steps), col + round((end_col - col) * nth / steps))
            for nth in range(1, steps + 1)
        )
        return self._replace(squares=(*self.squares, *between))


class BoardInput:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cursor: Position = (0, 0)
        self.pointed: Position | None = None
        """Under the mouse or the keyboard's cursor, whichever moved last."""
        self.by_keyboard = False
        self.drag: Drag | None = None
        self.stroke: Stroke | None = None
        self.tool: Note | None = None
        """What a click or Space puts on a square. None is a marble."""
        self.asking: Callable[[Square], Move] | None = None
        """What the next square picked is for, if not for a mark."""
        self.digits = ""

    @property
    def pointed_port(self) -> int | None:
        if self.digits:
            return int(self.digits) if int(self.digits) in self.grid.ports else None
        return (
            self.grid.port_at(self.pointed)
            if self.pointed and not (self.drag or self.stroke)
            else None
        )

    def handle(self, intent: Intent, board: BoardLayout, marks: Marks) -> Move | None:
        """Raises IllegalMove for a typed number that is no port."""
        match intent:
            case Hover(point):
                self.point_at(board.position_at(point), by_keyboard=False)
                if self.drag and point:
                    has_left = self.drag.has_left or self.pointed != self.drag.source
                    self.drag = Drag(self.drag.source, point, has_left)
                if self.stroke and self.pointed and self.pointed in self.grid:
                    self.stroke = self.stroke.reaching(self.pointed)
            case Press(point) | Annotate(point):
                self.let_go()
                self.point_at(board.position_at(point), by_keyboard=False)
                return self._press(intent, marks) if self.pointed else None
            case Release(point) if self.stroke:
                stroke, self.stroke = self.stroke, None
                squares = frozenset(stroke.squares)
                if point:
                    return NoteSquares(squares, stroke.note) if len(squares) > 1 else stroke.click
            case Release(point) if self.drag:
                drag, self.drag = self.drag, None
                return self._put_down(drag, board.position_at(point), marks) if point else None
            case _:
                return self._handle_key(intent, marks)
        return None

    def _press(self, press: Press | Annotate, marks: Marks) -> Move | None:
        square, is_note = self.cursor, isinstance(press, Annotate)
        if port := self.grid.port_at(square):
            return CrossLine(port) if is_note else Fire(port)
        if not is_note and (question := self._ask_about(square)):
            return question
        if is_note or self.tool:
            is_noted = square in marks.crosses | marks.maybes
            if self.tool and not is_note:
                is_noted = square in (marks.crosses if self.tool is Note.CROSS else marks.maybes)
                note, click = self.tool, ToggleNote(square, self.tool)
            else:  # right-clicks take a square from blank to crossed out, to maybe, and back
                note, click = Note.CROSS, ToggleNote(square, Note.MAYBE if is_noted else Note.CROSS)
            self.stroke = Stroke((square,), None if is_noted else note, click)
        elif square in marks.marbles:
            self.drag = Drag(square, press.point)
        else:
            return ToggleMarble(square)
        return None

    def _handle_key(self, intent: Intent, marks: Marks) -> Move | None:
        match intent:
            case Typed(text) if text.isdecimal():
                self.digits = (self.digits + str(int(text[:_MAX_DIGITS])))[:_MAX_DIGITS]
            case Key.ERASE | Key.DELETE if self.digits:
                self.digits = self.digits[:-1]
            case Key.ERASE | Key.DELETE:
                self.point_at(self.cursor)
                return _clearing(self.cursor, marks)
            case _ if intent == KEYS[Action.CLEAR] and any(marks):
                self.let_go()
                return ClearMarks()
            case Key.ACCEPT | Key.SELECT if self.digits:
                return self._fire_typed_port()
            case Key.ACCEPT | Key.SELECT:
                self.point_at(self.cursor)
                return self._activate()
            case _ if intent == KEYS[Action.CROSS_OUT]:
                self.point_at(self.cursor)
                port = self.grid.port_at(self.cursor)
                return CrossLine(port) if port else ToggleNote(self.cursor, Note.CROSS)
            case _ if intent == KEYS[Action.MAYBE] and self.cursor in self.grid:
                self.point_at(self.cursor)
                return ToggleNote(self.cursor, Note.MAYBE)
            case Key.FIRST:
                self.point_at((0, 0))
            case Key() if intent in DIRECTIONS:
                self.point_at(self._neighbour(*DIRECTIONS[intent]))
        return None

    def takes_the_keyboard(self, intent: Intent) -> bool:
        """Whether a key shows that the player has turned from the buttons to the board."""
        is_digit = isinstance(intent, Typed) and intent.text.isdecimal()
        return is_digit or intent in DIRECTIONS or intent is Key.FIRST

    def toggle_asking(self, question: Callable[[Square], Move]) -> None:
        self.asking = None if self.asking else question

    def call_off(self) -> bool:
        """As `let_go`, and a square is no longer asked for."""
        was_asking, self.asking = self.asking is not None, None
        return self.let_go() or was_asking

    def let_go(self) -> bool:
        """Call off a drag, or a port's number that is half typed. True if there was one."""
        was_holding = bool(self.digits or self.drag or self.stroke)
        self.digits, self.drag, self.stroke = "", None, None
        return was_holding

    def point_at(self, position: Position | None, by_keyboard: bool = True) -> None:
        self.pointed, self.by_keyboard = position, by_keyboard
        self.cursor = position or self.cursor
        if by_keyboard:
            self.let_go()

    def _activate(self) -> Move:
        port = self.grid.port_at(self.cursor)
        if port:
            return Fire(port)
        if question := self._ask_about(self.cursor):
            return question
        return ToggleNote(self.cursor, self.tool) if self.tool else ToggleMarble(self.cursor)

    def _ask_about(self, square: Square) -> Move | None:
        question, self.asking = self.asking, None
        return question(square) if question else None

    def _fire_typed_port(self) -> Move:
        port, self.digits = int(self.digits), ""
        if port not in self.grid.ports:
            raise IllegalMove(Refusal.NO_SUCH_PORT, port=port, last=self.grid.ports[-1])
        self.point_at(self.grid.entrance(port)[0])
        return Fire(port)

    def _put_down(self, drag: Drag, target: Position | None, marks: Marks) -> Move | None:
        if drag.source and drag.source not in marks.marbles:  # undone in mid-drag
            return None
        if target is None or target not in self.grid:
            return ToggleMarble(drag.source) if drag.source else None
        if target == drag.source:
            return None if drag.has_left else ToggleMarble(target)
        if drag.source:
            return DragMarble(drag.source, target)
        return None if target in marks.marbles else ToggleMarble(target)

    def _neighbour(self, down: int, across: int) -> Position:
        """The next square or port. The ring of ports carries on around its corners."""
        rows, cols = self.grid.rows, self.grid.cols
        row = min(max(self.cursor[0] + down, -1), rows)
        col = min(max(self.cursor[1] + across, -1), cols)
        if row in (-1, rows) and col in (-1, cols):
            if down:
                return row, min(max(col, 0), cols - 1)
            return min(max(row, 0), rows - 1), col
        return row, col


def _clearing(square: Square, marks: Marks) -> Move | None:
    if square in marks.marbles:
        return ToggleMarble(square)
    is_noted = square in marks.crosses | marks.maybes
    return NoteSquares(frozenset({square}), None) if is_noted else None
