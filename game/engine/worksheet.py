"""The player's marbles and notes: the part of a game that undo can take back."""

from typing import NamedTuple

from msgspec import Struct, field

from game.engine.history import History
from game.engine.moves import (
    ClearMarks,
    CrossLine,
    DragMarble,
    DropTry,
    IllegalMove,
    KeepTry,
    Move,
    Note,
    NoteSquares,
    PlaceMarks,
    Redo,
    Refusal,
    StartTry,
    ToggleMarble,
    ToggleNote,
    Undo,
)
from game.engine.shapes.shape import Shape, Square


class Marks(NamedTuple):
    """The player's marbles, crosses and maybes. A square holds at most one of these."""

    marbles: frozenset[Square] = frozenset()
    crosses: frozenset[Square] = frozenset()
    maybes: frozenset[Square] = frozenset()

    def without(self, square: Square) -> "Marks":
        return Marks(*(squares - {square} for squares in self))

    def with_marble(self, square: Square) -> "Marks":
        return self.without(square)._replace(marbles=self.marbles | {square})

    def noting(self, squares: frozenset[Square], note: Note | None) -> "Marks":
        free = squares - self.marbles
        crosses = self.crosses | free if note is Note.CROSS else self.crosses - free
        maybes = self.maybes | free if note is Note.MAYBE else self.maybes - free
        return Marks(self.marbles, crosses, maybes)


Leaf = tuple[Marks, Marks | None]
"""One state in the undo history: the marks, and what they were when Try began."""


class Worksheet(Struct, frozen=True):
    """The player's marks, with their history for undo and redo."""

    grid: Shape
    marble_count: int
    marks: Marks = Marks()
    inked: Marks | None = None
    """While Try is on, the marks that dropping it goes back to."""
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
            case StartTry() if self.inked is None:
                return self._turned_to((self.marks, self.marks))
            case KeepTry() if self.inked is not None:
                return self._turned_to((self.marks, None))
            case DropTry() if self.inked is not None:
                return self._turned_to((self.inked, None))
            case ClearMarks():
                return self.showing(Marks())
            case PlaceMarks(marbles, crosses):
                return self.showing(self._place_marks(marbles, crosses))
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

    def _place_marks(self, marbles: frozenset[Square], crosses: frozenset[Square]) -> Marks:
        if len(marbles) > self.marble_count:
            raise IllegalMove(Refusal.TRAY_EMPTY)
        placed = Marks(marbles, self.marks.crosses - marbles, self.marks.maybes - marbles)
        return placed.noting(crosses, Note.CROSS)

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
            return cleared._replace(crosses=self.marks.crosses ^ {square})
        return cleared._replace(maybes=self.marks.maybes ^ {square})

    def _cross_line(self, port: int) -> Marks:
        """Cross out the line around any marbles, or clear it if it is all crossed out."""
        line = frozenset(self.grid.line(port)) - self.marks.marbles
        return self.marks.noting(line, None if line <= self.marks.crosses else Note.CROSS)
