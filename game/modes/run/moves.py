"""A run's own moves, and how they are stored. Those on the board are as in any game."""

from game.engine.arguments import whole_number
from game.engine.codes.molecules import from_code, to_code
from game.engine.molecule import Molecule
from game.engine.moves import Move, Peek
from game.modes.run.rule import Tool
from game.modes.run.rulebooks import Rulebook
from game.modes.run.stages import Stage
from game.storage.formats import read_move, write_move
from game.storage.settings import MAX_NAME


class NewBox(Move, frozen=True):
    """Start the next box, with this molecule in it."""

    molecule: Molecule


class Elapse(Move, frozen=True):
    """Let seconds pass on the box's clock."""

    seconds: int


class Choose(Move, frozen=True):
    """Take one of the stages on offer, counting from 0."""

    nth: int


class ToggleTracer(Move, frozen=True):
    """Turn the tracer on or off. The next ray uses one up, even if it was fired before."""


class Sign(Move, frozen=True):
    """Put the player's name to a run that is over."""

    name: str


def write_run_move(move: Move) -> list[object]:
    match move:
        case NewBox(molecule):
            return ["box", to_code(molecule)]
        case Elapse(seconds):
            return ["clock", seconds]
        case Choose(nth):
            return ["choose", nth]
        case ToggleTracer():
            return ["tracer"]
        case Peek(square):
            return ["peek", square]
        case Sign(name):
            return ["name", name]
    return write_move(move)


def read_run_move(fields: object, book: Rulebook, stage: Stage, offer: tuple[Stage, ...]) -> Move:
    """The move that `fields` store, given the stage in play and any offer before it was made."""
    match fields:
        case ["box", str(code)]:
            return NewBox(from_code(code))
        case ["clock", seconds]:
            return Elapse(whole_number(seconds, "the seconds", 0, book.seconds_for(stage)))
        case ["choose", int(nth)]:
            return Choose(nth)
        case ["take", tool]:
            return Choose([each.gift for each in offer].index(Tool(tool)))
        case ["tracer"]:
            return ToggleTracer()
        case ["peek", square]:
            return Peek(stage.variant.grid.valid_square(square))
        case ["name", str(name)] if len(name) <= MAX_NAME:
            return Sign(name)
    return read_move(fields, stage.variant.grid)
