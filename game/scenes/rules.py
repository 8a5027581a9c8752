"""The rules and keys on one page. The diagrams' rays come from the engine."""

from functools import partial

from pygame import Rect

from game.board.animation.motion import Motion
from game.board.furniture import pegs
from game.board.geometry import BoardLayout
from game.board.painter import Painter
from game.board.rays import styles
from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.setup import PENALTY, Lid
from game.engine.shapes.shape import Square
from game.engine.shapes.square import Grid
from game.graphics import materials, sprites, theme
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

DIAGRAM_PORT = 2
DIAGRAMS = {
    say.STRAIGHT: ((3, 2),),
    say.ABSORBED: ((1, 2),),
    say.DEFLECTED: ((0, 2),),
    say.REFLECTED: ((0, 2), (2, 2)),
    say.AT_THE_EDGE: ((2, 0),),
    say.ABSORPTION_WINS: ((1, 2), (2, 2)),
}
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
    def __init__(self, context: Context, is_for_a_run: bool) -> None:
        super().__init__(context, title=None)
        self._topics = say.RUN_TOPICS if is_for_a_run else say.TOPICS
        self._help = _RUN_HELP if is_for_a_run else _HELP

    def handle(self, intent: Intent, sheet: Sheet) -> Transition | None:
        return super().handle(KEYS[Action.BACK] if intent == KEYS[Action.RULES] else intent, sheet)

    def draw(self, sheet: Sheet) -> None:
        layout = sheet.layout
        felt.lay_table(sheet, layout.page)
        diagrams = [
            Stack(
                Slot(112, partial(self._draw_diagram, atoms), least=66),
                Text(name(), 14, theme.BRASS, Face.STRONG, "center", is_one_line=True),
                Text(meaning(), 13, align="center"),
                gap=1,
            )
            for (name, meaning), atoms in DIAGRAMS.items()
        ]
        topics = (
            Stack(_name(name()), Text(text(penalty=PENALTY), 14), gap=0)
            for name, text in self._topics
        )
        keys = (_help_line(*line, nth) for nth, line in enumerate(self._help.items()))
        Stack(
            Row(
                heading(say.HEADING()),
                Button(Action.PATTERN_BOOK, patterns.BOOK(), LookUp(), hugs=True),
                Button(Action.BACK, common.BACK(), Go.BACK, hugs=True),
            ),
            *([Row(*diagrams[:3]), Row(*diagrams[3:])] if layout.is_tall else [Row(*diagrams)]),
            Row(Stack(*topics), Stack(*keys, gap=0), gap=22),
            gap=10,
        ).draw(sheet, layout.inside(layout.page, padding=20))

    def _draw_diagram(self, atoms: tuple[Square, ...], sheet: Sheet, rect: Rect) -> None:
        grid = Grid(4, 4)
        painter, path = (
            Painter(sheet, grid, Motion(grid, self.time)),
            path_of(Molecule(grid, atoms), DIAGRAM_PORT),
        )
        board = painter.layout = BoardLayout.fitting(grid, rect, frame=1)
        frame = board.squares.inflate(board.px(2), board.px(2))
        sheet.canvas.put(materials.plank(frame.size, sheet.px(5), 1, sheet.px(2)), frame.topleft)
        painter.draw_lid(Lid.OFF)
        painter.draw_atoms(atoms)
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
