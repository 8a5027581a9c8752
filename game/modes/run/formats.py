"""A run's moves as JSON. Those on the board are written as in any game."""

from game.engine.arguments import whole_number
from game.engine.codes.molecules import from_code, to_code
from game.engine.moves import Move
from game.modes.run.boxes import Tool
from game.modes.run.rules import Elapse, NewBox, Peek, Run, Sign, TakeTool, ToggleTracer
from game.storage.formats import read_move, write_move
from game.storage.settings import MAX_NAME


def write_run_move(move: Move) -> list[object]:
    match move:
        case NewBox(molecule):
            return ["box", to_code(molecule)]
        case Elapse(seconds):
            return ["clock", seconds]
        case TakeTool(tool):
            return ["take", tool.value]
        case ToggleTracer():
            return ["tracer"]
        case Peek(square):
            return ["peek", square]
        case Sign(name):
            return ["name", name]
    return write_move(move)


def read_run_move(fields: object, run: Run) -> Move:
    """The move that `fields` store. `run` is as it was before the move."""
    match fields:
        case ["box", str(code)]:
            return NewBox(from_code(code))
        case ["clock", seconds]:
            return Elapse(whole_number(seconds, "the seconds", 0, run.box.seconds_allowed))
        case ["take", tool]:
            return TakeTool(Tool(tool))
        case ["tracer"]:
            return ToggleTracer()
        case ["peek", square]:
            return Peek(run.box.game.setup.grid.valid_square(square))
        case ["name", str(name)] if len(name) <= MAX_NAME:
            return Sign(name)
    return read_move(fields, run.box.game.setup.grid)
