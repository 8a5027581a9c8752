"""The engine's values as JSON. Reading raises one of UNREADABLE for what makes no sense."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from msgspec import convert, to_builtins

from game.engine.atom_counts import between, written
from game.engine.codes.molecules import code_of, hidden_in
from game.engine.game import Game
from game.engine.moves import (
    CheckMarbles,
    ClearMarks,
    ClearSquare,
    CrossLine,
    DragMarble,
    DropTry,
    Fire,
    GiveUp,
    KeepTry,
    Move,
    Note,
    NoteSquares,
    PlaceMarks,
    Redo,
    SeeHint,
    StartTry,
    ToggleLink,
    ToggleLock,
    ToggleMarble,
    ToggleNote,
    TogglePin,
    Undo,
)
from game.engine.setup import Challenge, Lid, Origin, Scoring, Setup, Variant
from game.engine.shapes.shape import Shape, Square
from game.engine.shapes.sizes import shape_of

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

_PLAIN_MOVES = {
    "undo": Undo(),
    "redo": Redo(),
    "check": CheckMarbles(),
    "give up": GiveUp(),
    "hint": SeeHint(),
    "clear": ClearMarks(),
    "try": StartTry(),
    "keep": KeepTry(),
    "drop": DropTry(),
}
_PLAIN_NAMES = {move: name for name, move in _PLAIN_MOVES.items()}


def write_variant(variant: Variant) -> str:
    size = "/".join(map(str, (*variant.grid.dimensions, written(variant.atom_count))))
    return f"{size}/{variant.scoring.value}/{variant.lid.value}"


def read_variant(text: str) -> Variant:
    *dimensions, atom_count, scoring, lid = text.split("/")
    grid, counts = shape_of([*map(int, dimensions)]), [*map(int, atom_count.split("-"))]
    told = grid.valid_atom_count(between(counts[0], counts[-1]))
    return Variant(grid, told, Scoring(scoring), _lid(lid))


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "code": code_of(setup.molecule, setup.atom_count),
        "scoring": setup.scoring.value,
        "lid": setup.lid.value,
        "origin": setup.origin.value,
        "day": setup.day and setup.day.isoformat(),
    } | ({"challenge": to_builtins(setup.challenge)} if setup.challenge else {})


def read_game(fields: Mapping[str, Any], moves: Iterable[object]) -> Game:
    """The game in a record. The moves are replayed, so a bad record cannot become a game."""
    molecule, atom_count = hidden_in(fields["code"])
    setup = Setup(
        molecule,
        Scoring(fields["scoring"]),
        _lid(fields["lid"]),
        Origin(fields["origin"]),
        None if fields["day"] is None else date.fromisoformat(fields["day"]),
        atom_count,
        convert(fields.get("challenge"), Challenge | None),
    )
    return Game.start(setup, (read_move(move, setup.grid) for move in moves))


def write_move(move: Move) -> list[object]:
    match move:
        case Fire(port):
            return ["fire", port]
        case ToggleMarble(square):
            return ["marble", square]
        case DragMarble(source, target):
            return ["drag", source, target]
        case ToggleNote(square, note):
            return [note.value, square]
        case CrossLine(port):
            return ["line", port]
        case ToggleLock(square):
            return ["lock", square]
        case ClearSquare(square):
            return ["wipe", square]
        case ToggleLink(squares):
            return ["link", sorted(squares)]
        case TogglePin(port):
            return ["pin", port]
        case PlaceMarks(marbles, crosses, wiped):
            return ["marks", sorted(marbles), sorted(crosses), *([sorted(wiped)] if wiped else [])]
        case NoteSquares(squares, note):
            return ["notes", sorted(squares), note and note.value]
    return [_PLAIN_NAMES[move]]


def read_move(fields: object, grid: Shape) -> Move:
    match fields:
        case ["fire", port]:
            return Fire(grid.valid_port(port))
        case ["marble", square]:
            return ToggleMarble(grid.valid_square(square))
        case ["drag", source, target]:
            return DragMarble(grid.valid_square(source), grid.valid_square(target))
        case ["cross" | "maybe" as note, square]:
            return ToggleNote(grid.valid_square(square), Note(note))
        case ["lock", square]:
            return ToggleLock(grid.valid_square(square))
        case ["wipe", square]:
            return ClearSquare(grid.valid_square(square))
        case ["link", [*squares]]:
            return ToggleLink(_squares(squares, grid))
        case ["pin", port]:
            return TogglePin(grid.valid_port(port))
        case ["line", port]:
            return CrossLine(grid.valid_port(port))
        case ["marks", [*marbles], [*crosses]]:
            return PlaceMarks(_squares(marbles, grid), _squares(crosses, grid))
        case ["marks", [*marbles], [*crosses], [*wiped]]:
            return PlaceMarks(*(_squares(each, grid) for each in (marbles, crosses, wiped)))
        case ["notes", [*squares], note]:
            return NoteSquares(_squares(squares, grid), None if note is None else Note(note))
        case [str(name)]:
            return _PLAIN_MOVES[name]
    raise ValueError(f"{fields!r:.40} is not a move")


def _squares(listed: Iterable[object], grid: Shape) -> frozenset[Square]:
    return frozenset(map(grid.valid_square, listed))


def _lid(text: str) -> Lid:
    if Lid(text) is Lid.OFF:
        raise ValueError("a game cannot have its lid off")
    return Lid(text)
