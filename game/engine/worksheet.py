"""The player's marbles and notes: the part of a game that undo can take back."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.engine.grid import Grid, Square
from game.engine.history import History
from game.engine.moves import (
    CrossLine,
    DragMarble,
    IllegalMove,
    Move,
    Note,
    Redo,
    Refusal,
    ToggleMarble,
    ToggleNote,
    Undo,
)


class Marks(NamedTuple):
    """A square holds at most one of these."""

    marbles: frozenset[Square] = frozenset()
    crosses: frozenset[Square] = frozenset()
    maybes: frozenset[Square] = frozenset()

    def without(self, square: Square) -> "Marks":
        return Marks(*(squares - {square} for squares in self))

    def with_marble(self, square: Square) -> "Marks":
        return self.without(square)._replace(marbles=self.marbles | {square})


@dataclass(frozen=True, slots=True)
class Worksheet:
    grid: Grid
    marble_count: int
    marks: Marks = Marks()  # noqa: RUF009 (a tuple, so safe to share)
    past: History[Marks] = field(default_factory=History)
    future: History[Marks] = field(default_factory=History)

    @property
    def in_tray(self) -> int:
        return self.marble_count - len(self.marks.marbles)

    def after(self, move: Move) -> "Worksheet":
        match move:
            case Undo():
                if not self.past:
                    raise IllegalMove(Refusal.NOTHING_TO_UNDO)
                past, marks = self.past.popped()
                return replace(self, marks=marks, past=past, future=self.future.plus(self.marks))
            case Redo():
                if not self.future:
                    raise IllegalMove(Refusal.NOTHING_TO_REDO)
                future, marks = self.future.popped()
                return replace(self, marks=marks, past=self.past.plus(self.marks), future=future)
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
        if marks == self.marks:
            return self
        return replace(self, marks=marks, past=self.past.plus(self.marks), future=History())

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
        marbles, crosses, maybes = self.marks
        line = frozenset(self.grid.line(port)) - marbles
        if line <= crosses:
            return Marks(marbles, crosses - line, maybes)
        return Marks(marbles, crosses | line, maybes - line)
