"""From clicks and keys on the board to moves."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from pygame import Vector2

from game.board.geometry import BoardLayout
from game.engine.moves import (
    ClearSquare,
    CrossLine,
    DragMarble,
    Fire,
    IllegalMove,
    Move,
    Note,
    NoteSquares,
    Refusal,
    ToggleLink,
    ToggleLock,
    ToggleMarble,
    ToggleNote,
)
from game.engine.shapes.shape import Place, Shape, Square
from game.engine.worksheet import Marks
from game.graphics.canvas import Point
from game.modes.on_the_board.view import MarkingTool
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


_NOTES = {MarkingTool.CROSS: Note.CROSS, MarkingTool.MAYBE: Note.MAYBE}
_TOOL_KEYS: dict[Intent, MarkingTool] = {
    KEYS[Action.CROSS_OUT]: MarkingTool.CROSS,
    KEYS[Action.MAYBE]: MarkingTool.MAYBE,
    KEYS[Action.LINK]: MarkingTool.LINK,
    KEYS[Action.LOCK]: MarkingTool.LOCK,
}
"""Each uses a tool once, on the square under the cursor."""


class NoteDrag(NamedTuple):
    """Squares that are being noted, or cleared, in one drag."""

    squares: tuple[Square, ...]
    note: Note | None
    click: Move
    """What it means if it never leaves its first square."""

    def reaching(self, grid: Shape, target: Square) -> "NoteDrag":
        """The drag, gone on to `target`. A quick hand skips squares, so those between count too."""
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
        self.tool = MarkingTool.MARBLE
        self.linking: frozenset[Square] = frozenset()
        """The squares picked so far for a link."""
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
        square, is_right = self.cursor, isinstance(press, Annotate)
        if isinstance(square, int):
            return CrossLine(square) if is_right else Fire(square)
        if is_right:  # right-clicks take a square from blank to crossed out, to maybe, and back
            is_noted = square in marks.crosses | marks.maybes
            click = ToggleNote(square, Note.MAYBE if is_noted else Note.CROSS)
            self.note_drag = NoteDrag((square,), None if is_noted else Note.CROSS, click)
        elif question := self._ask_about(square):
            return question
        elif note := _NOTES.get(self.tool):
            is_noted = square in (marks.crosses if note is Note.CROSS else marks.maybes)
            self.note_drag = NoteDrag(
                (square,), None if is_noted else note, ToggleNote(square, note)
            )
        elif self.tool is MarkingTool.MARBLE and square in marks.marbles - marks.locked:
            self.drag = Drag(square, press.point)
        else:
            return self._use(self.tool, square)
        return None

    def _use(self, tool: MarkingTool, square: Square) -> Move | None:
        if tool is not MarkingTool.LINK:
            self.linking = frozenset()
        if note := _NOTES.get(tool):
            return ToggleNote(square, note)
        if tool is MarkingTool.LOCK:
            return ToggleLock(square)
        return self._link(square) if tool is MarkingTool.LINK else ToggleMarble(square)

    def _link(self, square: Square) -> Move | None:
        """Add a square to the link that is being made. Picking one of them again finishes it."""
        if square not in self.linking:
            self.linking |= {square}
            return None
        squares, self.linking = self.linking, frozenset()
        return ToggleLink(squares) if len(squares) > 1 else None

    def _handle_key(self, intent: Intent, marks: Marks) -> Move | None:
        match intent:
            case Typed(text) if text.isdecimal():
                self.digits = (self.digits + str(int(text[:_MAX_DIGITS])))[:_MAX_DIGITS]
            case Key.ERASE | Key.DELETE if self.digits:
                self.digits = self.digits[:-1]
            case Key.ERASE | Key.DELETE if isinstance(self.cursor, tuple):
                self.point_at(self.cursor)
                is_marked = self.cursor in marks.squares.union(*marks.links)
                return ClearSquare(self.cursor) if is_marked else None
            case Key.ACCEPT | Key.SELECT if self.digits:
                return self._fire_typed_port()
            case Key.ACCEPT | Key.SELECT:
                self.point_at(self.cursor)
                return self._activate()
            case _ if intent in _TOOL_KEYS and isinstance(self.cursor, tuple):
                self.point_at(self.cursor)
                return self._use(_TOOL_KEYS[intent], self.cursor)
            case _ if intent == KEYS[Action.CROSS_OUT] and isinstance(self.cursor, int):
                self.point_at(self.cursor)
                return CrossLine(self.cursor)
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
        """Do as `let_go` does, and stop asking for a square or making a link."""
        was_busy = bool(self.asking or self.linking)
        self.asking, self.linking = None, frozenset()
        return self.let_go() or was_busy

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

    def _activate(self) -> Move | None:
        if isinstance(self.cursor, int):
            return Fire(self.cursor)
        return self._ask_about(self.cursor) or self._use(self.tool, self.cursor)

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
        if drag.source and drag.source not in marks.marbles - marks.locked:  # undone in mid-drag
            return None
        if not isinstance(target, tuple):
            return ToggleMarble(drag.source) if drag.source else None
        if target == drag.source:
            return None if drag.has_left else ToggleMarble(target)
        if drag.source:
            return DragMarble(drag.source, target)
        return None if target in marks.marbles else ToggleMarble(target)
