"""From clicks and keys on the board to moves."""

from pygame import Vector2

from game.board import commands
from game.board.commands import PlaceCommand
from game.board.controls import Target, target_at
from game.board.drags import Drag, NoteDrag, marble_move
from game.board.suggestions import suggestion
from game.engine.moves import (
    ClearSquare,
    CrossLine,
    Fire,
    IllegalMove,
    Move,
    Note,
    Refusal,
    ToggleLink,
    ToggleLock,
    ToggleNote,
    TogglePin,
)
from game.engine.setup import Lid
from game.engine.shapes.shape import Place, Shape, Square
from game.modes.on_the_board.view import Board, MarkingTool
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
from game.widgets.sheet import Sheet

_MAX_DIGITS = 3  # one more than any port has, so that an extra digit is refused, not ignored
_NOTES = {MarkingTool.CROSS: Note.CROSS, MarkingTool.MAYBE: Note.MAYBE}


class BoardInput:
    """The board's cursor, drags and typed digits, which it turns into moves."""

    def __init__(self, grid: Shape) -> None:
        self.grid, self.can_pin = grid, True
        self.cursor: Place = grid.squares[0]
        self.pointed: Place | None = None
        """The place under the mouse or the keyboard's cursor, whichever moved last."""
        self._last_port = 1
        self.by_keyboard = False
        self.drag: Drag | None = None
        self.note_drag: NoteDrag | None = None
        self.tool = MarkingTool.MARBLE
        self.linking: frozenset[Square] = frozenset()
        """The squares picked so far for a link."""
        self.asking: PlaceCommand | None = None
        """The command that is waiting for the player to pick its place."""
        self.fires_pegs = False
        """Whether picking a peg fires its port, and does not pin it."""
        self.digits = ""
        self.just_used: Place | None = None
        """The place of the last move, for as long as the pointer or the cursor stays on it."""

    @property
    def pointed_port(self) -> int | None:
        if self.digits:
            return int(self.digits) if int(self.digits) in self.grid.ports else None
        is_free = not (self.drag or self.note_drag)
        return self.pointed if isinstance(self.pointed, int) and is_free else None

    @property
    def is_busy(self) -> bool:
        """Whether something is half done, which Esc would call off."""
        return bool(self.asking or self.linking or self.digits or self.drag or self.note_drag)

    def handle(self, intent: Intent, sheet: Sheet, board: Board) -> Move | None:
        """The move that an input makes, if any. Raises IllegalMove if a typed number is no port."""
        if isinstance(intent, Hover | Press | Annotate | Release):
            move = self._handle_pointer(intent, target_at(sheet, intent.point), board)
        else:
            move = self._handle_key(intent, board)
        if self.digits or self.pointed != self.just_used:
            self.just_used = None
        return move

    def press(self, board: Board, target: Target) -> Move | None:
        """The move that picking a square, a port or a peg makes."""
        place = target.place
        if self.asking and (isinstance(place, tuple) or self.asking in commands.ON_PORTS):
            return self._answer(self.asking, place, board)
        if isinstance(place, tuple):
            return self._use(self.tool, place, board)
        on_peg = commands.LINK if self.tool is MarkingTool.LINK else commands.PIN
        is_marking = target.is_peg and not self.fires_pegs
        return (self._on_port(on_peg, place, board) if is_marking else None) or Fire(place)

    def act_at_cursor(self, command: PlaceCommand, board: Board) -> Move | None:
        """The move that a command's key makes."""
        port, cursor = self.pointed_port, self.cursor
        if port and command in (commands.PIN, commands.LINK):  # they also take a typed number
            return self._on_port(command, port, board)
        if isinstance(cursor, int) and command is commands.CROSS_OUT:
            self.point_at(cursor)
            return CrossLine(cursor)
        if isinstance(cursor, int) or command is commands.PIN:
            return None
        if not command.move_on:  # a question's answer rings the square, so it needs no cursor
            self.point_at(cursor)
        return self._on_square(command, cursor, board)

    def toggle_asking(self, command: PlaceCommand) -> None:
        self.asking = None if self.asking is command else command
        self.linking = frozenset()

    def pick_tool(self, tool: MarkingTool) -> None:
        self.call_off()
        self.tool = tool

    def takes_the_keyboard(self, intent: Intent) -> bool:
        """Whether a key shows that the player has turned from the buttons to the board."""
        is_digit = isinstance(intent, Typed) and intent.text.isdecimal()
        return is_digit or intent in (*DIRECTIONS, Key.FIRST, Key.NEXT_PORT, Key.PREVIOUS_PORT)

    def is_for_the_number(self, intent: Intent) -> bool:
        """Whether a key ends or mends a port's number that is half typed."""
        return bool(self.digits) and intent in (Key.ACCEPT, Key.SELECT, Key.ERASE, Key.DELETE)

    def call_off(self) -> None:
        """Do as `let_go` does, and stop asking for a place or making a link."""
        self.asking, self.linking = None, frozenset()
        self.let_go()

    def let_go(self) -> None:
        """Call off a drag, or a port's number that is half typed."""
        self.digits, self.drag, self.note_drag = "", None, None

    def point_at(self, place: Place | None, by_keyboard: bool = True) -> None:
        self.pointed, self.by_keyboard = place, by_keyboard
        self.cursor = place or self.cursor
        self._last_port = place if isinstance(place, int) else self._last_port
        if by_keyboard:
            self.let_go()

    def _handle_pointer(self, intent: Intent, target: Target | None, board: Board) -> Move | None:
        place = target.place if target else None
        match intent:
            case Hover(point):
                self.point_at(place, by_keyboard=False)
                if self.drag and point:
                    self.drag = self.drag.carried_to(point, place)
                if self.note_drag and isinstance(place, tuple):
                    self.note_drag = self.note_drag.reaching(self.grid, place)
            case Press() | Annotate():
                self.let_go()
                self.point_at(place, by_keyboard=False)
                return self._button_down(intent, target, board) if target else None
            case Release(point) if self.note_drag:
                note_drag, self.note_drag = self.note_drag, None
                return note_drag.move if point else None
            case Release(point) if self.drag:
                drag, self.drag = self.drag, None
                return drag.put_down(place, board) if point else None
        return None

    def _button_down(self, press: Press | Annotate, target: Target, board: Board) -> Move | None:
        """Begin a drag if one could follow. Otherwise the press is a move at once."""
        square, marks = target.place, board.marks
        if isinstance(square, int):
            return CrossLine(square) if isinstance(press, Annotate) else self.press(board, target)
        if isinstance(press, Annotate):  # from blank to crossed out, to maybe, and back to blank
            is_noted = square in marks.crosses | marks.maybes
            click = ToggleNote(square, Note.MAYBE if is_noted else Note.CROSS)
            self.note_drag = NoteDrag((square,), None if is_noted else Note.CROSS, click)
        elif self.asking:
            return self.press(board, target)
        elif note := _NOTES.get(self.tool):
            is_noted = square in (marks.crosses if note is Note.CROSS else marks.maybes)
            click = ToggleNote(square, note)
            self.note_drag = NoteDrag((square,), None if is_noted else note, click)
        elif self.tool is MarkingTool.MARBLE and square in marks.marbles - marks.locked:
            self.drag = Drag(square, press.point)
        else:
            return self.press(board, target)
        return None

    def _handle_key(self, intent: Intent, board: Board) -> Move | None:
        match intent:
            case Typed(text) if text.isdecimal():
                self.digits = (self.digits + str(int(text[:_MAX_DIGITS])))[:_MAX_DIGITS]
            case Key.ERASE | Key.DELETE:
                self.digits = self.digits[:-1]
            case Key.ACCEPT | Key.SELECT:
                self.point_at(self._typed_port() if self.digits else self.cursor)
                return self.press(board, Target(self.cursor))
            case Key.FIRST:
                self.point_at(self.grid.squares[0])
            case Key.NEXT_PORT | Key.PREVIOUS_PORT:
                self.point_at(self._port_along(1 if intent is Key.NEXT_PORT else -1))
            case Key() if intent in DIRECTIONS:
                self.point_at(self.grid.neighbour(self.cursor, *DIRECTIONS[intent]))
        return None

    def _port_along(self, clockwise: int) -> int:
        """The next port round the rim, or from a square the last port that the cursor was on."""
        middle = Vector2(self.grid.extent) / 2
        ports = sorted(
            self.grid.ports, key=lambda port: (self.grid.hole(port) - middle).as_polar()[1]
        )
        if not isinstance(self.cursor, int):
            return self._last_port
        return ports[(ports.index(self.cursor) + clockwise) % len(ports)]

    def _typed_port(self) -> int:
        port, self.digits = int(self.digits), ""
        if port not in self.grid.ports:
            raise IllegalMove(Refusal.NO_SUCH_PORT, port=port, last=self.grid.ports[-1])
        return port

    def _answer(self, command: PlaceCommand, place: Place, board: Board) -> Move | None:
        """The move of a command that has asked for its place. It asks on until it has one."""
        if isinstance(place, int):
            move = self._on_port(command, place, board)
        else:
            move = self._on_square(command, place, board)
        if move:
            self.asking = None
        return move

    def _on_port(self, command: PlaceCommand, port: int, board: Board) -> Move | None:
        if command is commands.CROSS_OUT:
            return CrossLine(port)
        ray = board.known_ray(port)
        if ray is None or board.lid is Lid.OFF:
            return None
        if command is commands.PIN and self.can_pin:
            return TogglePin(min(board.marks.pins.intersection(ray.ports), default=ray.entry))
        return suggestion(board, ray) if command is commands.LINK else None

    def _on_square(self, command: PlaceCommand, square: Square, board: Board) -> Move | None:
        if command.move_on:
            return command.move_on(square)
        if command is commands.CLEAR_SQUARE:
            is_marked = square in board.marks.squares.union(*board.marks.links)
            return ClearSquare(square) if is_marked else None
        return (
            self._use(commands.TOOLS[command], square, board) if command in commands.TOOLS else None
        )

    def _use(self, tool: MarkingTool, square: Square, board: Board) -> Move | None:
        if tool is MarkingTool.LINK:
            return self._link(square)
        self.linking = frozenset()
        if note := _NOTES.get(tool):
            return ToggleNote(square, note)
        return ToggleLock(square) if tool is MarkingTool.LOCK else marble_move(square, board)

    def _link(self, square: Square) -> Move | None:
        """Add a square to the link that is being made. Picking one of them again finishes it."""
        if square not in self.linking:
            self.linking |= {square}
            return None
        squares, self.linking = self.linking, frozenset()
        return ToggleLink(squares) if len(squares) > 1 else None
