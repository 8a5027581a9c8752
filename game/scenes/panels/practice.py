"""Free play with the lid off."""

from game.board.tabletop import Tabletop
from game.engine.codes.molecules import to_code
from game.engine.moves import Fire
from game.graphics import icons, theme
from game.modes.arranging import Fairness, Shuffle
from game.modes.practice import Clear, FireAll, PracticeView, ToggleSteps, ToggleTwin
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.log import Log
from game.scenes.panels.parts import Panel
from game.system.intents import Key
from game.text import common, titles
from game.text import practice as say
from game.text.language import sentences
from game.widgets.actions import Action
from game.widgets.buttons import Button, IconButton
from game.widgets.labels import Message, Text, caption, heading
from game.widgets.stacks import Row


def practice_panel(view: PracticeView, table: Tabletop, context: Context) -> Panel:
    board, port = view.board, view.waiting_port
    atom_count, most = len(board.marks.marbles), board.grid.max_atoms
    has_twin = view.fairness is Fairness.HAS_TWIN
    fairness = say.TWIN_IS_RINGED() if board.twin else say.FAIRNESS[view.fairness]()
    story = sentences(commentary.on_latest_ray(table), say.NEXT_STEP() if port else "")
    welcome = say.WELCOME_BY_KEYS() if context.uses_keyboard else say.WELCOME_BY_MOUSE()
    upper = (
        Row(heading(say.HEADING()), caption(common.ATOMS(atom_count), hugs=True)),
        Text(fairness, 14, theme.COACH if has_twin else theme.DIM, lines=2),
        commentary.complaint(table) or Message(story or welcome, theme.HOT, lines=4),
        Log(table, board.rays),
    )
    clear = say.CLEAR_PEGS() if board.rays else say.CLEAR_ATOMS()
    twin = say.HIDE_TWIN() if board.twin else say.SHOW_TWIN()
    no_code = None if 1 <= atom_count <= most else say.NO_CODE(most=most)
    lower = (
        Row(
            IconButton(
                Action.STEPS, icons.NEXT, say.STEPS(), ToggleSteps(), is_on=view.goes_by_steps
            ),
            IconButton(Action.CLEAR, icons.CROSS, clear, Clear()),
            *parts.undo_buttons(board),
        ),
        Button(Action.SHOW_TWIN, twin, ToggleTwin()) if has_twin else None,
        Row(
            Button(Action.FIRE_ALL, say.FIRE_ALL(), FireAll()),
            Button(Action.SHUFFLE, common.RANDOM(), Shuffle()),
        ),
        parts.footer(
            context,
            parts.copy_code(Action.COPY_CODE, context, lambda: to_code(board.guess), no_code),
        ),
    )
    keys = {Key.SELECT: Fire(port), Key.ACCEPT: Fire(port)} if port else {}
    return Panel(titles.PRACTICE(), upper, lower, dict(keys.items()))
