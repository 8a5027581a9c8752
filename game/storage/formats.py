"""Games and matches as text. Reading replays the moves, so a bad record cannot become a game."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import lru_cache
from typing import Any

from game.engine.codes import from_code, to_code
from game.engine.grid import Grid
from game.engine.match import Match
from game.engine.molecule import Molecule
from game.engine.moves import (
    Action,
    CrossLine,
    DragMarble,
    Fire,
    Move,
    Note,
    ToggleMarble,
    ToggleNote,
)
from game.engine.setup import Lid, Origin, Scoring, Setup, Variant
from game.engine.state import Game

code_of = lru_cache(8)(to_code)
"""Every move is saved with its molecule's code."""


class UnreadableRecord(ValueError):
    pass


def write_record(value: Game | Match) -> str:
    fields = _game_fields(value) if isinstance(value, Game) else _match_fields(value)
    return json.dumps(fields, separators=(",", ":"))


def read_record(text: str) -> Game | Match:
    with _reading():
        fields = json.loads(text)
        return _read_match(fields) if "names" in fields else _read_game(fields)


def write_variant(variant: Variant) -> str:
    grid, atom_count, scoring, lid = variant
    return f"{grid.rows}/{grid.cols}/{atom_count}/{scoring.value}/{lid.value}"


def read_variant(text: str) -> Variant:
    with _reading():
        rows, cols, atom_count, scoring, lid = text.split("/")
        grid = Grid(int(rows), int(cols))
        return Variant(grid, grid.valid_atom_count(int(atom_count)), Scoring(scoring), _lid(lid))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise UnreadableRecord(f"the record lacks {error}") from error
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableRecord(f"the record does not replay: {error}") from error


def _lid(text: str) -> Lid:
    if Lid(text) is Lid.OFF:
        raise ValueError("a game cannot have its lid off")
    return Lid(text)


def _game_fields(game: Game) -> dict[str, Any]:
    setup = game.setup
    return {
        "code": code_of(setup.molecule),
        "scoring": setup.scoring.value,
        "lid": setup.lid.value,
        "origin": setup.origin.value,
        "day": setup.day and setup.day.isoformat(),
        "moves": [_move_fields(move) for move in game.moves],
    }


def _read_game(fields: dict[str, Any]) -> Game:
    setup = Setup(
        from_code(fields["code"]),
        Scoring(fields["scoring"]),
        _lid(fields["lid"]),
        Origin(fields["origin"]),
        None if fields["day"] is None else date.fromisoformat(fields["day"]),
    )
    return Game.start(setup, (_read_move(move, setup.grid) for move in fields["moves"]))


def _match_fields(match: Match) -> dict[str, Any]:
    return {
        "names": match.names,
        "variant": write_variant(match.variant),
        "round_count": match.round_count,
        "allows_twins": match.allows_twins,
        "allows_hints": match.allows_hints,
        "rounds": [_game_fields(game) for game in match.rounds],
        "hiding": sorted(match.hiding),
    }


def _read_match(fields: dict[str, Any]) -> Match:
    first, second = fields["names"]
    variant = read_variant(fields["variant"])
    return Match(
        (first, second),
        variant,
        fields["round_count"],
        bool(fields["allows_twins"]),
        tuple(map(_read_game, fields["rounds"])),
        Molecule(variant.grid, fields["hiding"]).atoms,
        bool(fields.get("allows_hints", True)),  # a match without the choice was played with them
    )


def _move_fields(move: Move) -> list[object]:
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
        case Action():
            return [move.value]


def _read_move(fields: object, grid: Grid) -> Move:
    match fields:
        case ["fire", port]:
            return Fire(grid.valid_port(port))
        case ["marble", square]:
            return ToggleMarble(grid.valid_square(square))
        case ["drag", source, target]:
            return DragMarble(grid.valid_square(source), grid.valid_square(target))
        case ["cross" | "maybe" as note, square]:
            return ToggleNote(grid.valid_square(square), Note(note))
        case ["line", port]:
            return CrossLine(grid.valid_port(port))
        case [action]:
            return Action(action)
    raise ValueError(f"{fields!r:.40} is not a move")
