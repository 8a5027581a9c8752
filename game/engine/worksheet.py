"""The player's marbles and notes: the part of a game that undo can take back."""

from msgspec import Struct, field
from msgspec.structs import replace

from game.engine.history import History
from game.engine.moves import (
    ClearMarks,
    ClearSquare,
    CrossLine,
    DragMarble,
    IllegalMove,
    KeepPencil,
    Move,
    Note,
    NoteSquares,
    PlaceMarks,
    Redo,
    Refusal,
    RubOutPencil,
    StartPencil,
    ToggleLink,
    ToggleLock,
    ToggleMarble,
    ToggleNote,
    TogglePin,
    Undo,
)
from game.engine.shapes.shape import Shape, Square


class Marks(Struct, frozen=True):
    """All that the player has put on the board. A square has one marble, cross or maybe at most."""

    marbles: frozenset[Square] = frozenset()
    crosses: frozenset[Square] = frozenset()
    maybes: frozenset[Square] = frozenset()
    locked: frozenset[Square] = frozenset()
    """Those of the marbles that are locked."""
    links: frozenset[frozenset[Square]] = frozenset()
    """Groups of squares, of which one holds an atom."""
    pins: frozenset[int] = frozenset()
    """Ports whose predictions stay on show."""

    @property
    def squares(self) -> frozenset[Square]:
        """Those that have a marble, a cross or a maybe."""
        return self.marbles | self.crosses | self.maybes

    def without(self, square: Square) -> "Marks":
        """Raises IllegalMove if the square's marble is locked."""
        if square in self.locked:
            raise IllegalMove(Refusal.LOCKED)
        gone = {square}
        return replace(
            self,
            marbles=self.marbles - gone,
            crosses=self.crosses - gone,
            maybes=self.maybes - gone,
        )

    def with_marble(self, square: Square) -> "Marks":
        return replace(self.without(square), marbles=self.marbles | {square})

    def noting(self, squares: frozenset[Square], note: Note | None) -> "Marks":
        free = squares - self.marbles
        crosses = self.crosses | free if note is Note.CROSS else self.crosses - free
        maybes = self.maybes | free if note is Note.MAYBE else self.maybes - free
        return replace(self, crosses=crosses, maybes=maybes)


Leaf = tuple[Marks, Marks | None]
"""One state in the undo history: the marks, and what they were when Try began."""


class Worksheet(Struct, frozen=True):
    """The player's marks, with their history for undo and redo."""

    grid: Shape
    marble_count: int
    marks: Marks = Marks()
    inked: Marks | None = None
    """While the pencil is in hand, the marks that dropping it goes back to."""
    past: History[Leaf] = field(default_factory=History)
    future: History[Leaf] = field(default_factory=History)

    @property
    def in_tray(self) -> int:
        return self.marble_count - len(self.marks.marbles)

    def after(self, move: Move) -> "Worksheet":
        match move:
            case Undo():
                if not self.past:
                    raise IllegalMove(Refusal.NOTHING_TO_UNDO)
                past, leaf = self.past.popped()
                return self._at(leaf, past, self.future.plus(self._leaf))
            case Redo():
                if not self.future:
                    raise IllegalMove(Refusal.NOTHING_TO_REDO)
                future, leaf = self.future.popped()
                return self._at(leaf, self.past.plus(self._leaf), future)
            case StartPencil() if self.inked is None:
                return self._turned_to((self.marks, self.marks))
            case KeepPencil() if self.inked is not None:
                return self._turned_to((self.marks, None))
            case RubOutPencil() if self.inked is not None:
                return self._turned_to((self.inked, None))
            case ClearMarks():
                return self.showing(Marks(self.marks.locked, locked=self.marks.locked))
            case ClearSquare(square):
                return self.showing(self._clear_square(self.grid.valid_square(square)))
            case ToggleLock(square):
                return self.showing(self._toggle_lock(self.grid.valid_square(square)))
            case ToggleLink(squares):
                return self.showing(
                    self._toggle_link(frozenset(map(self.grid.valid_square, squares)))
                )
            case TogglePin(port):
                pins = self.marks.pins ^ {self.grid.valid_port(port)}
                return self.showing(replace(self.marks, pins=pins))
            case PlaceMarks():
                return self.showing(self._place_marks(move))
            case NoteSquares(squares, note):
                valid = frozenset(map(self.grid.valid_square, squares))
                return self.showing(self.marks.noting(valid, note))
            case ToggleMarble(square):
                return self.showing(self._toggle_marble(self.grid.valid_square(square)))
            case DragMarble(source, target):
                return self.showing(self._drag_marble(source, self.grid.valid_square(target)))
            case ToggleNote(square, note):
                return self.showing(self._toggle_note(self.grid.valid_square(square), note))
            case CrossLine(port):
                return self.showing(self._cross_line(self.grid.valid_port(port)))
        raise IllegalMove(Refusal.NOT_HERE)

    def showing(self, marks: Marks) -> "Worksheet":
        """Change to `marks` in one step that can be undone."""
        return self if marks == self.marks else self._turned_to((marks, self.inked))

    @property
    def _leaf(self) -> Leaf:
        return self.marks, self.inked

    def _turned_to(self, leaf: Leaf) -> "Worksheet":
        return self._at(leaf, self.past.plus(self._leaf), History())

    def _at(self, leaf: Leaf, past: History[Leaf], future: History[Leaf]) -> "Worksheet":
        return Worksheet(self.grid, self.marble_count, *leaf, past, future)

    def _place_marks(self, move: PlaceMarks) -> Marks:
        """This is a hint's doing, so it may lift even a locked marble."""
        if len(move.marbles) > self.marble_count:
            raise IllegalMove(Refusal.TRAY_EMPTY)
        for square in move.marbles | move.crosses | move.wiped:
            self.grid.valid_square(square)
        cleared = self.marks.noting(move.marbles | move.wiped, None)
        links = frozenset(link for link in cleared.links if not link <= move.wiped)
        placed = replace(
            cleared, marbles=move.marbles, locked=cleared.locked & move.marbles, links=links
        )
        return placed.noting(move.crosses, Note.CROSS)

    def _toggle_lock(self, square: Square) -> Marks:
        marks = self.marks if square in self.marks.marbles else self._toggle_marble(square)
        return replace(marks, locked=marks.locked ^ {square})

    def _toggle_link(self, squares: frozenset[Square]) -> Marks:
        if len(squares) < 2:
            raise IllegalMove(Refusal.NOT_HERE)
        return replace(self.marks, links=self.marks.links ^ {squares})

    def _clear_square(self, square: Square) -> Marks:
        links = frozenset(link for link in self.marks.links if square not in link)
        return replace(self.marks.without(square), links=links)

    def _toggle_marble(self, square: Square) -> Marks:
        if square in self.marks.marbles:
            return self.marks.without(square)
        if not self.in_tray:
            raise IllegalMove(Refusal.TRAY_EMPTY)
        return self.marks.with_marble(square)

    def _drag_marble(self, source: Square, target: Square) -> Marks:
        if source not in self.marks.marbles:
            raise IllegalMove(Refusal.NOTHING_TO_MOVE)
        if target in self.marks.marbles:
            raise IllegalMove(Refusal.SQUARE_TAKEN)
        return self.marks.without(source).with_marble(target)

    def _toggle_note(self, square: Square, note: Note) -> Marks:
        cleared = self.marks.without(square)
        if note is Note.CROSS:
            return replace(cleared, crosses=self.marks.crosses ^ {square})
        return replace(cleared, maybes=self.marks.maybes ^ {square})

    def _cross_line(self, port: int) -> Marks:
        """Cross out the line around any marbles, or clear it if it is all crossed out."""
        line = frozenset(self.grid.line(port)) - self.marks.marbles
        return self.marks.noting(line, None if line <= self.marks.crosses else Note.CROSS)
