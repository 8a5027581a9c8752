"""The commands that read the board out, for as long as a screen reader is listening."""

from game.board.tabletop import Tabletop
from game.modes.on_the_board.view import Board
from game.scenes.context import Context
from game.system.intents import Key
from game.text import spoken
from game.widgets.commands import Command
from game.widgets.requests import Choice

READ_PEGS = Command(spoken.READ_PEGS, Key.READ_PEGS)
READ_MARBLES = Command(spoken.READ_MARBLES, Key.READ_MARBLES)
READ_ROUTE = Command(spoken.READ_ROUTE, Key.READ_ROUTE)


def choices(context: Context, board: Board, tabletop: Tabletop) -> tuple[Choice, ...]:
    """A bare game has no ticks and no predictions, so none are read out either."""
    if not context.devices.screen_reader.is_listening:
        return ()
    judges_pegs, port = board.explained is not None and not tabletop.is_bare, tabletop.pointed_port
    pegs = Choice(READ_PEGS, lambda: context.say(spoken.all_pegs(board, judges_pegs)))
    marbles = Choice(READ_MARBLES, lambda: context.say(spoken.all_marbles(board)))
    route = Choice(READ_ROUTE, lambda: context.say(spoken.route(board, port)))
    return (pegs, marbles) if tabletop.is_bare else (pegs, marbles, route)
