"""Free play with the lid off."""

from game.board.ray_log import RayLog
from game.board.tabletop import Tabletop
from game.engine.codes import to_code
from game.engine.moves import Fire
from game.graphics import theme
from game.modes.arranging import Fairness, Shuffle
from game.modes.practice import Clear, FireAll, PracticeView, ToggleSteps, ToggleTwin
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.parts import Panel
from game.system.actions import Action
from game.system.intents import Key
from game.text import common, titles
from game.text import practice as say
from game.text.language import sentences
from game.widgets.buttons import Button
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
        RayLog(table, board.rays),
    )
    lower = (
        commentary.complaint(table) or Message(story or welcome, theme.HOT),
        Row(
            Button(Action.STEPS, say.STEPS[view.goes_by_steps](), ToggleSteps()),
            Button(Action.FIRE_ALL, say.FIRE_ALL(), FireAll()),
        ),
        Row(
            Button(Action.SHUFFLE, common.RANDOM(), Shuffle()),
            Button(Action.CLEAR, say.CLEAR_PEGS() if board.rays else say.CLEAR_ATOMS(), Clear()),
        ),
        parts.undo_buttons(board),
        Row(
            Button(
                Action.SHOW_TWIN,
                say.HIDE_TWIN() if board.twin else say.SHOW_TWIN(),
                ToggleTwin(),
                why_disabled=None if has_twin else fairness,
            ),
            Button(
                Action.COPY_CODE,
                common.COPY_CODE(),
                lambda: context.copy(to_code(board.guess)),
                why_disabled=None if 1 <= atom_count <= most else say.NO_CODE(most=most),
            ),
        ),
        parts.menu_button(),
    )
    keys = {Key.SELECT: Fire(port), Key.ACCEPT: Fire(port)} if port else {}
    return Panel(titles.PRACTICE(), upper, lower, dict(keys.items()))
