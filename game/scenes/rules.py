"""The rules and keys on one page. The diagrams' rays come from the engine."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.board.animation.motion import Motion
from game.board.furniture import pegs
from game.board.furniture.miniature import draw_slab
from game.board.geometry import BoardLayout
from game.board.painter import Painter
from game.board.rays import styles
from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.setup import PENALTY, Lid
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.graphics import sprites, theme
from game.graphics.fonts import Face
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.system.intents import Intent
from game.text import common, patterns
from game.text import rules as say
from game.text.language import Phrase
from game.widgets import felt
from game.widgets.actions import KEYS, Action, key_name
from game.widgets.buttons import Button
from game.widgets.labels import Text, heading
from game.widgets.requests import Go, LookUp, Transition
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Slot, Stack, Widget


class Diagram(NamedTuple):
    """One ray among a few atoms, which shows one rule."""

    rule: tuple[Phrase, Phrase]
    molecule: Molecule
    port: int


def diagrams(on_hexagons: bool) -> list[Diagram]:
    """The first three are what an atom can do: absorb, deflect and reflect."""
    if on_hexagons:
        grid: Shape = HexGrid(3)
        rules = (
            (say.HEX_ABSORBED, {(2, 3)}, 6),
            (say.HEX_DEFLECTED, {(1, 2)}, 6),
            (say.HEX_REFLECTED, {(1, 2), (3, 2)}, 6),
            (say.AT_THE_EDGE, {(3, 0)}, 7),
            (say.HEX_SHARP, {(1, 2), (2, 3)}, 6),
            (say.HEX_STRAIGHT, {(4, 1)}, 6),
        )
    else:
        grid = Grid(4, 4)
        rules = (
            (say.ABSORBED, {(1, 2)}, 2),
            (say.DEFLECTED, {(0, 2)}, 2),
            (say.REFLECTED, {(0, 2), (2, 2)}, 2),
            (say.AT_THE_EDGE, {(2, 0)}, 2),
            (say.ABSORPTION_WINS, {(1, 2), (2, 2)}, 2),
            (say.STRAIGHT, {(3, 2)}, 2),
        )
    return [Diagram(rule, Molecule(grid, atoms), port) for rule, atoms, port in rules]


_HELP: dict[Phrase, tuple[Action | Phrase, ...]] = {
    say.FIRE_OR_PLACE: (say.CLICK, Action.PRESS, Action.ACCEPT),
    say.MOVE_CURSOR: (say.ARROWS, Action.FIRST_SQUARE),
    say.FIRE_THAT_PORT: (say.DIGITS,),
    say.CROSS_OUT: (say.RIGHT_CLICK, Action.CROSS_OUT),
    say.MARK_MAYBE: (say.RIGHT_CLICK_AGAIN, Action.MAYBE),
    say.CLEAR_KEYS: (Action.CLEAR_SQUARE, Action.CLEAR_MARKS),
    say.NOTE_KEYS: (Action.LINK, Action.LOCK),
    say.TRY_KEYS: (Action.TRY, Action.KEEP_TRY, Action.DROP_TRY),
    say.COACH_KEYS: (Action.WHY_NOT, Action.ODDS, Action.PIN),
    say.UNDO_REDO: (Action.UNDO, Action.REDO),
    say.GAME_BUTTONS: (Action.CHECK, Action.GIVE_UP, Action.HINT, Action.NEW_GAME),
    say.BETWEEN_BUTTONS: (Action.NEXT_CONTROL,),
    say.MUTE_FULL_SCREEN: (Action.MUTE, Action.FULL_SCREEN),
    say.RULES_BACK: (Action.RULES, Action.BACK),
}


_NOT_IN_A_RUN = say.COACH_KEYS, say.GAME_BUTTONS
_RUN_HELP: dict[Phrase, tuple[Action | Phrase, ...]] = {
    **{meaning: keys for meaning, keys in _HELP.items() if meaning not in _NOT_IN_A_RUN},
    say.RUN_KEYS: (Action.CHECK, Action.TRACER, Action.PEEK, Action.PIN),
}


class RulesScene(Scene):
    def __init__(self, context: Context, is_for_a_run: bool, grid: Shape | None) -> None:
        super().__init__(context, title=None)
        self._on_hexagons = isinstance(grid, HexGrid)
        self._topics = say.RUN_TOPICS if is_for_a_run else say.TOPICS
        self._help = _RUN_HELP if is_for_a_run else _HELP

    @property
    def grid(self) -> Shape:
        return HexGrid() if self._on_hexagons else Grid()

    def handle(self, intent: Intent, sheet: Sheet) -> Transition | None:
        return super().handle(KEYS[Action.BACK] if intent == KEYS[Action.RULES] else intent, sheet)

    def draw(self, sheet: Sheet) -> None:
        pictures = [
            Stack(
                Slot(112, partial(self._draw_diagram, each), least=66),
                Text(each.rule[0](), 14, theme.BRASS, Face.STRONG, "center", is_one_line=True),
                Text(each.rule[1](), 13, align="center"),
                gap=1,
            )
            for each in diagrams(self._on_hexagons)
        ]
        topics = (
            Stack(_name(name()), Text(text(penalty=PENALTY), 14), gap=0)
            for name, text in self._topics
        )
        other_shape = say.FOUR_SIDES if self._on_hexagons else common.HEXAGON
        keys = (_help_line(*line, nth) for nth, line in enumerate(self._help.items()))
        felt.draw_page(
            sheet,
            Row(
                heading(say.HEADING()),
                Button(Action.SIZE, other_shape(), self._turn_the_page, hugs=True),
                Button(Action.PATTERN_BOOK, patterns.BOOK(), LookUp(), hugs=True),
                Button(Action.BACK, common.BACK(), Go.BACK, hugs=True),
            ),
            *(
                [Row(*pictures[:3]), Row(*pictures[3:])]
                if sheet.layout.is_tall
                else [Row(*pictures)]
            ),
            Row(Stack(*topics), Stack(*keys, gap=0), gap=22),
        )

    def _turn_the_page(self) -> None:
        self._on_hexagons = not self._on_hexagons

    def _draw_diagram(self, diagram: Diagram, sheet: Sheet, rect: Rect) -> None:
        grid, path = diagram.molecule.grid, path_of(diagram.molecule, diagram.port)
        painter = Painter(sheet, grid, Motion(grid, self.time))
        board = painter.layout = BoardLayout.fitting(grid, rect, frame=grid.port_size)
        draw_slab(sheet.canvas, board, grid.port_size)
        painter.draw_lid(Lid.OFF)
        painter.draw_atoms(diagram.molecule.atoms)
        painter.draw_paths([path], styles.REAL)
        for port in path.ray.ports:
            peg = sprites.peg(board.px(0.66), pegs.colours((path.ray,))[path.ray])
            sheet.canvas.centre(peg, board.hole(port))


def _name(words: str, hugs: bool = False) -> Text:
    return Text(words, 14, theme.BRASS, Face.STRONG, hugs=hugs)


def _help_line(meaning: Phrase, actions: tuple[Action | Phrase, ...], nth: int) -> Widget:
    keys = (key_name(each) if isinstance(each, Action) else each() for each in actions)
    line = Row(_name(", ".join(keys), hugs=True), Text(meaning(), 14, align="midright"))
    return Framed(line, (6, 2), None if nth % 2 else theme.WELL)
