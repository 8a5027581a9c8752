"""The rules and keys on one page. The diagrams' rays come from the engine."""

from pygame import Rect

from game.board import pegs
from game.board.flights import path_of
from game.board.geometry import BoardLayout
from game.board.view import BoardView
from game.engine.grid import Grid
from game.engine.molecule import Molecule
from game.engine.setup import PENALTY, Lid
from game.graphics import materials, sprites, theme
from game.graphics.fonts import Face
from game.graphics.layout import Column
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.scenes.transitions import Return, Transition
from game.system.intents import Intent, Key
from game.widgets import felt
from game.widgets.buttons import button
from game.widgets.sheet import Sheet, right_of

DIAGRAM_PORT = 2
DIAGRAMS = (
    ("Straight through", "if no atom is ahead or diagonal.", ((3, 2),)),
    ("Absorbed: AB", "by an atom straight ahead.", ((1, 2),)),
    ("Deflected", "away from an atom on a diagonal.", ((0, 2),)),
    ("Reflected: RE", "by atoms on both diagonals…", ((0, 2), (2, 2))),
    ("…or at the edge", "by an atom beside the way in.", ((2, 0),)),
    ("Absorption wins", "whatever stands beside the atom.", ((1, 2), (2, 2))),
)
_TOPICS = (
    (
        "Aim",
        "Fire rays from the ports, read the pegs, and put a marble on each atom "
        "of the hidden molecule. Lower scores are better.",
    ),
    (
        "Arcade",
        "A ray costs 1. Check says how many marbles are right, "
        f"and each wrong one costs {PENALTY}. Giving up costs {PENALTY} for each atom missed.",
    ),
    ("Board game", "A peg costs 1, and you get one check."),
    (
        "Predictions",
        "A dashed line is never the real ray. It is what your marbles would do. "
        "A peg has a tick if they explain it, or else a “!”.",
    ),
    ("Hints and par", "Hints are free, but the game will not rank. Par is the solver’s score."),
)
_KEYS = (
    ("Click, Space, Enter", "fire, put down or lift"),
    ("Arrows, Home", "move the cursor"),
    ("Digits, then Enter", "fire that port"),
    ("Right-click, X", "cross out a square or a line"),
    ("Right-click again, ?", "mark a square as maybe"),
    (f"{Key.UNDO}, {Key.REDO}", "undo, redo"),
    ("C, G, H, N", "check, give up, hint, new game"),
    ("Tab", "move between buttons"),
    ("M, F11", "mute, full screen"),
    ("F1, Esc", "these rules, back"),
)


class RulesScene(Scene):
    def __init__(self, context: Context, back: Scene) -> None:
        super().__init__(context)
        self._back = back
        self._view = BoardView(Grid(4, 4), self.time)

    @property
    def title(self) -> str:
        return self._back.title

    def handle(self, intent: Intent) -> Transition | None:
        return super().handle(Key.BACK if intent is Key.RULES else intent)

    def draw(self, sheet: Sheet) -> None:
        layout = sheet.layout
        felt.lay_table(sheet, layout.page)
        column = layout.inside(layout.page, padding=18)
        strip = column.take(32, gap=8)
        sheet.heading("Rules and keys", strip)
        back = strip.move_to(width=sheet.px(110), right=strip.right)
        button(sheet, back, "Back", lambda: Return(self._back), Key.BACK)

        rows = 2 if layout.is_tall else 1
        cells = [cell for _ in range(rows) for cell in column.row(6 // rows, 172, gap=10)]
        for cell, (name, meaning, atoms) in zip(cells, DIAGRAMS, strict=True):
            part = Column(layout, cell)
            self._draw_diagram(sheet, part.take(112, gap=2), Molecule(self._view.grid, atoms))
            sheet.text(name, part.take(19, gap=0), 14, theme.BRASS, Face.STRONG, "center")
            sheet.paragraph(meaning, part.rest, 13, align="center")

        left, right = column.split(column.rest, 2, gap=22)
        _draw_topics(sheet, Column(layout, left))
        _draw_keys(sheet, Column(layout, right))

    def _draw_diagram(self, sheet: Sheet, rect: Rect, molecule: Molecule) -> None:
        view, path = self._view, path_of(molecule, DIAGRAM_PORT)
        view.canvas, view.layout = sheet.canvas, BoardLayout.fitting(view.grid, rect, frame=1)
        board = view.layout
        frame = board.squares.inflate(board.px(2), board.px(2))
        sheet.canvas.put(materials.plank(frame.size, sheet.px(5), 1, sheet.px(2)), frame.topleft)
        view.draw_lid(Lid.OFF)
        view.draw_atoms(molecule.atoms)
        view.draw_path(path)
        for port in path.ray.ports:
            peg = sprites.peg(board.px(0.66), pegs.colours((path.ray,))[path.ray])
            sheet.canvas.centre(peg, board.hole(port))


def _draw_topics(sheet: Sheet, column: Column) -> None:
    for name, text in _TOPICS:
        sheet.text(name, column.take(18, gap=0), 14, theme.BRASS, Face.STRONG)
        column.take(sheet.paragraph(text, column.rest, 14), gap=6)


def _draw_keys(sheet: Sheet, column: Column) -> None:
    pitch = min(34, column.rest.height / sheet.layout.unit / len(_KEYS))
    for nth, (keys, meaning) in enumerate(_KEYS):
        strip = column.take(pitch, gap=0)
        if nth % 2 == 0:
            sheet.box(strip, theme.WELL, radius=4)
        room = strip.inflate(-2 * sheet.px(6), 0)
        taken = sheet.text(keys, room, 14, theme.BRASS, Face.STRONG)
        sheet.text(meaning, right_of(taken, room, sheet.px(6)), 14, align="midright")
