"""The rules and keys on one page. The diagrams' rays come from the engine."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.board.animation.motion import Motion
from game.board.commands import CLEAR_SQUARE, CROSS_OUT, LINK, LOCK, MAYBE, PIN
from game.board.diagrams import Diagram, diagrams
from game.board.furniture import pegs
from game.board.furniture.miniature import draw_slab
from game.board.geometry import BoardLayout
from game.board.painter import Painter
from game.board.rays import styles
from game.engine.paths import path_of
from game.engine.setup import PENALTY, Lid
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.graphics import sprites, theme
from game.graphics.fonts import Face
from game.scenes.context import Context
from game.scenes.panels.coaching import HINT, ODDS, PATTERN_BOOK, WHY_NOT
from game.scenes.panels.marking import CLEAR_MARKS, KEEP, PENCIL, REDO, RUB_OUT, UNDO
from game.scenes.panels.parts import CHECK
from game.scenes.panels.scored import GIVE_UP, NEW_GAME
from game.scenes.scene import Scene
from game.system.gamepad import button_for
from game.system.intents import Key
from game.text import common, controls, rules
from game.text.language import Phrase
from game.text.prompts import Device, device_in_hand
from game.widgets import felt
from game.widgets.buttons import Button
from game.widgets.commands import BACK, FULL_SCREEN, MUTE, RULES, Command, name_of_key
from game.widgets.labels import Text, heading
from game.widgets.requests import Go, LookUp
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Slot, Stack, Widget

CLOSE = Command(common.BACK, Key.BACK, Key.RULES)
OTHER_SHAPE = Command(controls.PAGE)


Help = dict[Phrase, tuple[Command | Key | Phrase, ...]]
"""What can be done, and by which commands, keys or gestures."""

HELP: Help = {
    rules.FIRE_OR_PLACE: (rules.CLICK, Key.SELECT, Key.ACCEPT),
    rules.MOVE_CURSOR: (rules.ARROWS, Key.FIRST),
    rules.FIRE_THAT_PORT: (rules.DIGITS,),
    rules.CROSS_OUT: (rules.RIGHT_CLICK, CROSS_OUT),
    rules.MARK_MAYBE: (rules.RIGHT_CLICK_AGAIN, MAYBE),
    rules.CLEAR_KEYS: (CLEAR_SQUARE, CLEAR_MARKS),
    rules.NOTE_KEYS: (LINK, LOCK),
    rules.TRY_KEYS: (PENCIL, KEEP, RUB_OUT),
    rules.COACH_KEYS: (WHY_NOT, ODDS, PIN),
    rules.UNDO_REDO: (UNDO, REDO),
    rules.GAME_BUTTONS: (CHECK, GIVE_UP, HINT, NEW_GAME),
    rules.BETWEEN_BUTTONS: (Key.NEXT,),
    rules.MUTE_FULL_SCREEN: (MUTE, FULL_SCREEN),
    rules.RULES_BACK: (RULES, BACK),
}
_HELP_BY_DEVICE: dict[Device, Help] = {
    Device.GAMEPAD: {
        rules.MOVE_CURSOR: (rules.STICK,),
        rules.FIRE_OR_PLACE: (Key.SELECT,),
        rules.ROUND_THE_PORTS: (Key.PREVIOUS_PORT, Key.NEXT_PORT),
        rules.CROSS_OUT: (CROSS_OUT,),
        rules.BETWEEN_BUTTONS: (Key.NEXT,),
        rules.MAIN_BUTTON: (Key.ACCEPT,),
        rules.RULES_BACK: (RULES, BACK),
    },
    Device.TOUCH: {
        rules.PUT_OR_LIFT: (rules.TAP,),
        rules.LOOK_THEN_FIRE: (rules.TWO_TAPS,),
        rules.CROSS_OUT: (rules.HOLD,),
        rules.MARK_MAYBE: (rules.HOLD_AGAIN,),
        rules.AIM: (rules.SLIDE,),
    },
}


class RulesScene(Scene):
    topics: Sequence[tuple[Phrase, Phrase]] = rules.TOPICS
    help = HELP

    def __init__(self, context: Context, grid: Shape | None) -> None:
        super().__init__(context, title=None)
        self._on_hexagons = isinstance(grid, HexGrid)

    @property
    def grid(self) -> Shape:
        return HexGrid() if self._on_hexagons else Grid()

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
            for name, text in self.topics
        )
        other_shape = rules.FOUR_SIDES if self._on_hexagons else common.HEXAGON
        ways = _HELP_BY_DEVICE.get(self.context.device, self.help)
        keys = (_help_line(*line, nth) for nth, line in enumerate(ways.items()))
        felt.draw_page(
            sheet,
            Row(
                heading(rules.HEADING()),
                Button(OTHER_SHAPE, self._turn_the_page, other_shape(), hugs=True),
                Button(PATTERN_BOOK, LookUp(), hugs=True),
                Button(CLOSE, Go.BACK, hugs=True),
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
        board = painter.layout = BoardLayout.fitting(grid, rect, frame=1)
        draw_slab(sheet.canvas, board, 1)
        painter.draw_lid(Lid.OFF)
        painter.draw_atoms(diagram.molecule.atoms)
        painter.draw_paths([path], styles.REAL)
        for port in path.ray.ports:
            peg = sprites.peg(board.px(0.66), pegs.colours((path.ray,))[path.ray])
            sheet.canvas.centre(peg, board.outside(port, 0.6))


def _name(words: str, hugs: bool = False) -> Text:
    return Text(words, 14, theme.BRASS, Face.STRONG, hugs=hugs)


def _name_of(way: Command | Key | Phrase) -> str:
    if isinstance(way, Command):
        return way.key_name
    return (
        (button_for(way) if device_in_hand() is Device.GAMEPAD else name_of_key(way))
        if isinstance(way, Key)
        else way()
    )


def _help_line(meaning: Phrase, ways: tuple[Command | Key | Phrase, ...], nth: int) -> Widget:
    keys = map(_name_of, ways)
    line = Row(_name(", ".join(keys), hugs=True), Text(meaning(), 14, align="midright"))
    return Framed(line, (6, 2), None if nth % 2 else theme.WELL)
