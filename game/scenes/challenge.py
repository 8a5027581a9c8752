"""Typing or pasting a code."""

from game.engine.codes import CodeError, code_in, from_code
from game.engine.molecule import Molecule
from game.engine.setup import Origin, Setup
from game.graphics import theme
from game.scenes.context import Context
from game.scenes.lobby import LobbyScene
from game.scenes.transitions import Begin, Transition
from game.system.intents import Intent, Key, Typed
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.field import Field
from game.widgets.sheet import Sheet

_LONGEST_TYPED = 200


class ChallengeScene(LobbyScene):
    def __init__(self, context: Context, pastes: bool) -> None:
        super().__init__(context)
        self.field = Field(
            "Code", _LONGEST_TYPED, "B884-····-····", lambda text: code_in(text).strip()
        )
        self.focus = self.field.name
        if pastes:
            self._paste()

    def intercepts(self, intent: Intent) -> bool:
        if isinstance(intent, Typed):
            self.focus = self.focus or self.field.name
        elif intent is Key.PASTE:
            self._paste()
        return intent is Key.PASTE

    def draw_panel(self, sheet: Sheet) -> None:
        upper, lower = sheet.layout.form_columns()
        sheet.heading("Enter a code", upper.take(28))
        about = "Type a friend’s code, or paste it, alone or inside a shared result."
        sheet.paragraph(about, upper.take(44), 15)
        self.field.draw(sheet, upper.take(36, gap=8))
        button(sheet, upper.take(30, gap=12), "Paste", self._paste, Key.PASTE)
        if self.field.error:
            panel.draw_message(sheet, upper.take(96), self.field.error, theme.BAD)
        self.draw_exits(sheet, lower, "Play", self._play)

    def _paste(self) -> None:
        self.focus = self.field.name
        self.field.select_all()
        self.field.paste()
        if not self.field.error:
            self._read()

    def _read(self) -> Molecule | None:
        try:
            return from_code(code_in(self.field.value))
        except CodeError as error:
            self.field.error, self.focus = words.sentence(error), self.field.name
            return None

    def _play(self) -> Transition | None:
        variant, molecule = self.context.settings.variant, self._read()
        if molecule is None:
            return None
        return Begin(Setup(molecule, variant.scoring, variant.lid, Origin.CODE))
