"""The screen for free play with the lid off."""

from game.board.rays import styles
from game.board.rays.flights import TEACHING_PACE, Flight
from game.board.tabletop import Tabletop
from game.engine.codes.molecules import to_code
from game.engine.moves import Fire, Refusal
from game.graphics import theme
from game.modes.lid_off.arranging import CloseLid, Fairness, Shuffle
from game.modes.lid_off.practice import (
    Clear,
    FireAll,
    MakePuzzle,
    PracticeView,
    RaysFired,
    RayStepped,
    ToggleSteps,
    ToggleTwin,
)
from game.modes.match.for_a_friend import remember_hiding
from game.modes.mode import Event, Mode
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.crib import crib
from game.scenes.panels.marking import SHUFFLE
from game.scenes.panels.panel import Panel
from game.scenes.play import PlayScene
from game.system.intents import Key
from game.text import common, controls, match, menu, practice, titles
from game.text.language import sentences
from game.text.refusals import REFUSALS
from game.widgets.buttons import Button
from game.widgets.choosers import Switch
from game.widgets.commands import Command
from game.widgets.labels import Text, heading
from game.widgets.requests import Choice
from game.widgets.slips import Message
from game.widgets.stacks import Row

CLEAR = Command(controls.CLEAR, "L")
SHOW_TWIN = Command(controls.TWIN, "T")
STEP_ON = Command(controls.STEP_ON, Key.SELECT, Key.ACCEPT)
STEPS = Command(practice.STEPS, "S")
FIRE_ALL = Command(practice.FIRE_ALL, "A")
LET_SOMEONE_SEEK = Command(practice.LET_SOMEONE_SEEK, "K")
MAKE_PUZZLE = Command(practice.MAKE_PUZZLE, "Z")


class PracticeScene(PlayScene[PracticeView]):
    def __init__(self, context: Context, mode: Mode, view: PracticeView) -> None:
        super().__init__(context, mode, view, _panel)

    def animate(self, event: Event) -> None:
        now, motion = self.time.now, self.tabletop.motion
        match event:
            case RaysFired(paths):
                for nth, path in enumerate(paths):
                    flight = Flight(path, styles.REAL, now + 0.13 * nth, 0.05)
                    motion.launch(flight, is_new=True, is_silent=nth % 4 > 0)
            case RayStepped(path, reached, is_new):
                stop = None if reached == len(path.waypoints) - 1 else reached
                start = now - max(reached - 1, 0) * TEACHING_PACE
                self.tabletop.latest = Flight(path, styles.REAL, start, TEACHING_PACE, stop)
                motion.end_flights()
                motion.launch(self.tabletop.latest, is_new)
            case _:
                super().animate(event)


def _panel(view: PracticeView, tabletop: Tabletop, context: Context) -> Panel:
    board, port = view.board, view.waiting_port
    atom_count, most = len(board.marks.marbles), board.grid.max_atoms
    has_twin = view.fairness is Fairness.HAS_TWIN
    fairness = practice.TWIN_IS_RINGED() if board.twin else practice.FAIRNESS[view.fairness]()
    story = sentences(commentary.on_latest_ray(tabletop), practice.NEXT_STEP() if port else "")
    welcome = practice.WELCOME.now()
    upper = (
        heading(menu.PRACTICE()),
        Text(fairness, 14, theme.COACH if has_twin else theme.DIM, lines=2),
        commentary.interruption(tabletop) or Message(story or welcome, theme.HOT, lines=4),
        None if has_twin else crib(board.grid, theme.DIM),
    )
    clear = practice.CLEAR_PEGS() if board.rays else practice.CLEAR_ATOMS()
    twin = practice.HIDE_TWIN() if board.twin else practice.SHOW_TWIN()
    no_code = None if 1 <= atom_count <= most else REFUSALS[Refusal.CANNOT_BE_HIDDEN](most=most)
    lower = (
        Switch(STEPS, view.goes_by_steps, ToggleSteps()),
        Button(SHOW_TWIN, ToggleTwin(), twin) if has_twin else None,
        Row(marking.undo_button(board), Button(CLEAR, Clear(), clear)),
        Row(
            Button(FIRE_ALL, FireAll()),
            Button(SHUFFLE, Shuffle()),
        ),
        Button(MAKE_PUZZLE, MakePuzzle(), why_disabled=no_code),
        Button(LET_SOMEONE_SEEK, CloseLid(), why_disabled=no_code),
    )

    def code_for_a_friend() -> str:
        remember_hiding(context, board.guess)
        return to_code(board.guess)

    copy = parts.copy_code(context, code_for_a_friend, no_code)
    copy = copy._replace(label=match.COPY_FOR_A_FRIEND())
    step_on = Choice(STEP_ON, Fire(port)) if port else None
    on_the_board = marking.redo(board), *marking.on_places(board, tabletop), step_on
    return Panel(titles.PRACTICE(), common.ATOMS(atom_count), upper, lower, [copy], on_the_board)
