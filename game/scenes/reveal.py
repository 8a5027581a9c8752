"""The lid slides off."""

from math import cos, pi

from game.board.confetti import draw_confetti
from game.board.flights import Flight, Look
from game.board.geometry import BoardLayout
from game.board.motion import CONFETTI, SLIDE
from game.board.picture import draw_cursor
from game.board.tabletop import Tabletop
from game.board.verdicts import Verdicts
from game.board.view import BoardView
from game.engine.lid import path_of
from game.engine.molecule import Molecule
from game.engine.moves import Fire, IllegalMove, Move
from game.engine.setup import Lid
from game.engine.worksheet import Marks
from game.graphics import theme
from game.modes.debrief import Finished
from game.modes.mode import Mode, Onwards
from game.scenes.context import Context
from game.scenes.panels.result import result_panel
from game.scenes.scene import Scene
from game.scenes.transitions import Transition, transition_after
from game.system.intents import Intent, Key, Press
from game.text import rays
from game.widgets.sheet import Sheet
from game.widgets.stacks import draw_panel

# Seconds from the start of the scene.
_SLIDE_START = 0.15
_VERDICT = _SLIDE_START + SLIDE
_COUNT = 0.9
_REPLAY_START, _LONGEST_REPLAY = _VERDICT + 0.5, 6.0
_TWIN_FADE, _TWIN_FADES = 2.4, 4


class RevealScene(Scene):
    arrows_move_focus = False

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        assert isinstance(mode.view, Finished)
        self.mode, self.view, self.game = mode, mode.view, mode.view.debrief.game
        self.table = Tabletop(self.game.setup.grid, self.time)
        self.title = result_panel(self.view, self.table, context, counted=1).title
        self._twin: Molecule | None = None
        self._twin_since = 0.0

        self.table.motion.open_box(self.game.is_solved, _SLIDE_START)
        self._paths = [path_of(self.game.setup.molecule, ray.entry) for ray in self.game.rays]
        gap = min(0.3, _LONGEST_REPLAY / (len(self._paths) + 1))
        for nth, path in enumerate(self._paths):
            flight = Flight(path, Look.REAL, _REPLAY_START + nth * gap, pace=0.06)
            self.table.motion.launch([flight], is_new=False, is_silent=True)

    def refresh(self) -> None:
        self.view.debrief.poll()
        if self.view.debrief.twin and not self._twin:
            self._twin, self._twin_since = self.view.debrief.twin, max(self.time.now, _VERDICT)
            self.time.run_until(self._twin_since + _TWIN_FADE * _TWIN_FADES)

    def intercepts(self, intent: Intent, sheet: Sheet) -> bool:
        """The first Enter, Space or click on the board only skips the show."""
        frame = BoardLayout.fitting(self.table.grid, sheet.layout.stage).frame
        on_board = isinstance(intent, Press) and frame.collidepoint(intent.point)
        is_key = intent in (Key.ACCEPT, Key.SELECT) and not (
            self.focus.id or self.table.input.digits
        )
        if (on_board or is_key) and self.time.now < _VERDICT + CONFETTI:
            self.time.skip()
            return True
        return intent is Key.BACK and self.table.input.let_go()

    def on(self, intent: Intent, sheet: Sheet) -> object:
        aim = self.table.input
        if intent is Key.ACCEPT and not (aim.digits or (aim.by_keyboard and aim.pointed_port)):
            return Onwards()
        if aim.takes_the_keyboard(intent):
            self.focus.move_to(None)
        try:
            move = self.table.move_for(intent, sheet, Marks())
        except IllegalMove as error:
            self.table.refuse(error)
            return None
        if isinstance(move, Fire):
            path, self.table.refusal = path_of(self.game.setup.molecule, move.port), None
            self.table.motion.launch([Flight(path, Look.REAL, self.time.now)], is_new=False)
        return None

    def play(self, move: Move) -> Transition | None:
        return transition_after(self.mode.play(move))

    def draw(self, sheet: Sheet) -> None:
        view = BoardView(sheet, self.table.grid, self.table.motion)
        self._draw_board(view)
        counted = self.time.progress(_VERDICT - SLIDE / 2, _COUNT)
        panel = result_panel(self.view, self.table, self.context, counted)
        draw_panel(sheet, panel.upper, panel.lower)
        if self.game.is_solved:
            draw_confetti(view, self.time.progress(_VERDICT, CONFETTI), self.view.is_new_best)

    def _draw_board(self, view: BoardView) -> None:
        game = self.game
        view.draw_table(Lid.OFF)
        slid = self.time.progress(_SLIDE_START, SLIDE)
        port = self.table.pointed_port if slid == 1 else None
        if slid == 1:
            view.draw_paths(self._paths, Look.REAL, 0.17 if port else 0.5)
        if port:
            view.draw_paths([path_of(game.setup.molecule, port)], Look.REAL)
        self._draw_atoms(view)
        view.draw_lid(game.setup.lid, slid)
        view.draw_flights()
        verdicts = Verdicts.of(game.marks.marbles, game.answer.atoms)
        verdicts.draw(view, self.time.progress(_VERDICT, 0.35))
        draw_cursor(view, self.table, game.rays, rays.ENTER_SHOWS)
        view.draw_pegs(game.rays)

    def _draw_atoms(self, view: BoardView) -> None:
        """Atoms on which the twins differ fade from one to the other, and come to rest as both."""
        hidden = self.game.setup.molecule.atoms
        twin = self._twin.atoms if self._twin else hidden
        turns = _TWIN_FADES * self.time.progress(self._twin_since, _TWIN_FADE * _TWIN_FADES)
        swing = 0.42 * cos(2 * pi * turns) * min(1, _TWIN_FADES - turns)
        view.draw_atoms(hidden & twin)
        view.draw_atoms(hidden - twin, 0.58 + swing)
        view.draw_atoms(twin - hidden, 0.58 - swing)
        view.ring_squares((hidden ^ twin) - self.game.answer.atoms, theme.COACH)
