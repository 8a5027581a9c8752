"""From clicks and keys on the board to moves."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from pygame import Vector2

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
from game.engine.shapes.shape import Place, Shape, Square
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

_MAX_DIGITS = 3  # one more than any port has, so that an extra digit is refused, not ignored


class Drag(NamedTuple):
    """A marble or an atom that is being carried."""

    source: Square | None
    """The square that the piece came from, or None for the tray."""
    point: Point
    has_left: bool = False
    """Whether the marble has been off its square. If it has not, letting go lifts it."""


class NoteDrag(NamedTuple):
    """Squares that are being noted, or cleared, in one drag."""

    squares: tuple[Square, ...]
    note: Note | None
    click: Move
    """The move to make if the drag never leaves its first square."""

    def reaching(self, grid: Shape, target: Square) -> "NoteDrag":
        """The drag extended to `target`, with the squares on the way, which a quick hand skips."""
        start, end = Vector2(grid.centre(self.squares[-1])), Vector2(grid.centre(target))
        steps = ceil(max(map(abs, end - start)))
        spots = (start.lerp(end, nth / steps) for nth in range(1, steps + 1))
        places = (grid.place_at((spot.x, spot.y)) for spot in spots)
        between = (place for place in places if isinstance(place, tuple))
        return self._replace(squares=(*self.squares, *between))


class BoardInput:
    """The board's cursor, drags and typed digits, which it turns into moves."""

    def __init__(self, grid: Shape) -> None:
        self.grid = grid
        self.cursor: Place = grid.squares[0]
        self.pointed: Place | None = None
        """The place under the mouse or the keyboard's cursor, whichever moved last."""
        self.by_keyboard = False
        self.drag: Drag | None = None
        self.note_drag: NoteDrag | None = None
        self.tool: Note | None = None
        """What a click or Space puts on a square. None is a marble."""
        self.asking: Callable[[Square], Move] | None = None
        """Makes a move of the next square picked, in place of marking it."""
        self.digits = ""

    @property
    def pointed_port(self) -> int | None:
        if self.digits:
            return int(self.digits) if int(self.digits) in self.grid.ports else None
        is_free = not (self.drag or self.note_drag)
        return self.pointed if isinstance(self.pointed, int) and is_free else None

    def handle(self, intent: Intent, board: BoardLayout, marks: Marks) -> Move | None:
        """The move that an input makes, if any. Raises IllegalMove if a typed number is no port."""
        match intent:
            case Hover(point):
                self.point_at(board.place_at(point), by_keyboard=False)
                if self.drag and point:
                    has_left = self.drag.has_left or self.pointed != self.drag.source
                    self.drag = Drag(self.drag.source, point, has_left)
                if self.note_drag and isinstance(self.pointed, tuple):
                    self.note_drag = self.note_drag.reaching(self.grid, self.pointed)
            case Press(point) | Annotate(point):
                self.let_go()
                self.point_at(board.place_at(point), by_keyboard=False)
                return self._press(intent, marks) if self.pointed else None
            case Release(point) if self.note_drag:
                note_drag, self.note_drag = self.note_drag, None
                squares = frozenset(note_drag.squares)
                if point:
                    return (
                        NoteSquares(squares, note_drag.note)
                        if len(squares) > 1
                        else note_drag.click
                    )
            case Release(point) if self.drag:
                drag, self.drag = self.drag, None
                return self._put_down(drag, board.place_at(point), marks) if point else None
            case _:
                return self._handle_key(intent, marks)
        return None

    def _press(self, press: Press | Annotate, marks: Marks) -> Move | None:
        square, is_note = self.cursor, isinstance(press, Annotate)
        if isinstance(square, int):
            return CrossLine(square) if is_note else Fire(square)
        if not is_note and (question := self._ask_about(square)):
            return question
        if is_note or self.tool:
            is_noted = square in marks.crosses | marks.maybes
            if self.tool and not is_note:
                is_noted = square in (marks.crosses if self.tool is Note.CROSS else marks.maybes)
                note, click = self.tool, ToggleNote(square, self.tool)
            else:  # right-clicks take a square from blank to crossed out, to maybe, and back
                note, click = Note.CROSS, ToggleNote(square, Note.MAYBE if is_noted else Note.CROSS)
            self.note_drag = NoteDrag((square,), None if is_noted else note, click)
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
            case Key.ERASE | Key.DELETE if isinstance(self.cursor, tuple):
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
                at = self.cursor
                return CrossLine(at) if isinstance(at, int) else ToggleNote(at, Note.CROSS)
            case _ if intent == KEYS[Action.MAYBE] and isinstance(self.cursor, tuple):
                self.point_at(self.cursor)
                return ToggleNote(self.cursor, Note.MAYBE)
            case Key.FIRST:
                self.point_at(self.grid.squares[0])
            case Key() if intent in DIRECTIONS:
                self.point_at(self.grid.neighbour(self.cursor, *DIRECTIONS[intent]))
        return None

    def takes_the_keyboard(self, intent: Intent) -> bool:
        """Whether a key shows that the player has turned from the buttons to the board."""
        is_digit = isinstance(intent, Typed) and intent.text.isdecimal()
        return is_digit or intent in DIRECTIONS or intent is Key.FIRST

    def toggle_asking(self, question: Callable[[Square], Move]) -> None:
        self.asking = None if self.asking else question

    def call_off(self) -> bool:
        """Call off what `let_go` does, and any request for a square. True if there was either."""
        was_asking, self.asking = self.asking is not None, None
        return self.let_go() or was_asking

    def let_go(self) -> bool:
        """Call off a drag, or a port's number that is half typed. True if there was one."""
        was_holding = bool(self.digits or self.drag or self.note_drag)
        self.digits, self.drag, self.note_drag = "", None, None
        return was_holding

    def point_at(self, place: Place | None, by_keyboard: bool = True) -> None:
        self.pointed, self.by_keyboard = place, by_keyboard
        self.cursor = place or self.cursor
        if by_keyboard:
            self.let_go()

    def _activate(self) -> Move:
        if isinstance(self.cursor, int):
            return Fire(self.cursor)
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
        self.point_at(port)
        return Fire(port)

    def _put_down(self, drag: Drag, target: Place | None, marks: Marks) -> Move | None:
        if drag.source and drag.source not in marks.marbles:  # undone in mid-drag
            return None
        if not isinstance(target, tuple):
            return ToggleMarble(drag.source) if drag.source else None
        if target == drag.source:
            return None if drag.has_left else ToggleMarble(target)
        if drag.source:
            return DragMarble(drag.source, target)
        return None if target in marks.marbles else ToggleMarble(target)


def _clearing(square: Square, marks: Marks) -> Move | None:
    if square in marks.marbles:
        return ToggleMarble(square)
    is_noted = square in marks.crosses | marks.maybes
    return NoteSquares(frozenset({square}), None) if is_noted else None
