"""Part of the migration to version 4: a classic run becomes its result, and a game for each box."""

import json
import sqlite3
from collections.abc import Iterator

import msgspec

from game.engine.codes.molecules import from_code, to_code
from game.engine.game import Game
from game.engine.moves import (
    Fire,
    GameMove,
    GiveUp,
    Note,
    NoteSquares,
    Peek,
    ToggleLock,
    ToggleMarble,
    Trace,
)
from game.engine.setup import Lid, Origin, Setup

_ADD_A_GAME = """INSERT INTO saves
    (id, stamp, touched, recency, seen, hints, shown, kind, origin,
        setup, variant, code, outcome, score, moves)
    SELECT (SELECT max(id) + 1 FROM saves), 0, touched, recency, 0, 0, 1, 'part', 'run',
        ?, ?, ?, ?, ?, ? FROM saves WHERE id = ?"""


def take_apart(sql: sqlite3.Connection, row: int) -> None:
    """Replay a run's boxes, and store them. Raises, with nothing changed, if it does not replay."""
    ((outcome, count),) = sql.execute("SELECT outcome, moves FROM saves WHERE id = ?", (row,))
    query = "SELECT move FROM moves WHERE save = ? ORDER BY number"
    moves = [json.loads(move) for (move,) in sql.execute(query, (row,)).fetchall()]
    games = list(_boxes(moves)) if len(moves) == count else []
    for game in games:
        if not game.is_over:
            game = game.after(_crosses_for_peeks(game) if outcome == "playing" else GiveUp())
        _add(sql, game, row)
    # One move stays, since a record without any is not listed.
    sql.execute("DELETE FROM moves WHERE save = ?", (row,))
    sql.execute("""INSERT INTO moves VALUES (?, 0, '["give up"]')""", (row,))
    sql.execute("UPDATE saves SET outcome = 'lost', moves = 1, setup = '{}' WHERE id = ?", (row,))


def _boxes(moves: list[list[object]]) -> Iterator[Game]:
    game, is_tracing = None, False
    for fields in moves:
        match fields:
            case ["box", str(code)]:
                if game:
                    yield game
                game, is_tracing = Game.start(Setup(from_code(code), origin=Origin.RUN)), False
            case ["tracer"]:
                is_tracing = not is_tracing
            case [name, *_] if game and not game.is_over and name not in ("clock", "name"):
                move = msgspec.convert(fields, GameMove)
                game = game.after(move)
                if isinstance(move, Peek):
                    game = _agreeing_with(move, game)
                if isinstance(move, Fire) and is_tracing and game.lid_over(move.port) is Lid.CLOSED:
                    game, is_tracing = game.after(Trace(move.port)), False
    if game:
        yield game


def _agreeing_with(peek: Peek, game: Game) -> Game:
    """A peek put a marble on an atom, or lifted one from an empty square."""
    square = peek.square
    has_marble = square in game.marks.marbles
    if game.peeks[square] == has_marble or not (has_marble or game.worksheet.in_tray):
        return game
    unlocked = game.after(ToggleLock(square)) if square in game.marks.locked else game
    return unlocked.after(ToggleMarble(square))


def _crosses_for_peeks(game: Game) -> NoteSquares:
    """A plain game has no peepholes, so the squares that were seen to be empty are crossed out."""
    return NoteSquares(frozenset(at for at in game.peeks if not game.peeks[at]), Note.CROSS)


def _add(sql: sqlite3.Connection, game: Game, run: int) -> None:
    molecule, moves = game.setup.molecule, list(game.moves)
    code, (rows, cols) = to_code(molecule), molecule.grid.dimensions
    start = {"type": "game", "code": code, "scoring": "arcade", "lid": "closed", "origin": "run"}
    variant = f"{rows}/{cols}/{len(molecule.atoms)}/arcade/closed"
    summary = variant, code, game.outcome.value, game.score, len(moves)
    row = sql.execute(_ADD_A_GAME, (json.dumps(start), *summary, run)).lastrowid
    stored = (msgspec.json.encode(move, order="deterministic").decode() for move in moves)
    sql.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)", ((row, *each) for each in enumerate(stored))
    )
