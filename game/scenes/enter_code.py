"""Typing or pasting a code."""

from game.engine.codes import CodeError
from game.graphics import theme
from game.modes.shared import Shared, begin_shared, playable, shared_in
from game.scenes.context import Context
from game.scenes.lobby import LobbyScene, form_exits
from game.scenes.transitions import Play
from game.system.actions import KEYS, Action
from game.system.intents import Intent, Press
from game.text import codes as say
from game.text import common
from game.widgets.buttons import Button
from game.widgets.field import Field
from game.widgets.labels import Message, Text, heading
from game.widgets.sheet import Sheet
from game.widgets.stacks import Widgets

_LONGEST_TYPED = 200


class EnterCodeScene(LobbyScene):
    def __init__(self, context: Context, pastes: bool = False) -> None:
        super().__init__(context)
        self.field = Field(
            Action.CODE, _LONGEST_TYPED, "B884-····-····", lambda text: shared_in(text).strip()
        )
        self.focus.move_to(Action.CODE)
        if pastes:
            self._paste()

    def intercepts(self, intent: Intent, sheet: Sheet) -> bool:
        if isinstance(intent, Press) and not sheet.control_at(intent.point):
            return True  # the field keeps the keyboard, since there is nothing else to type into
        if intent == KEYS[Action.PASTE]:
            self._paste()
        return intent == KEYS[Action.PASTE]

    def panel(self) -> tuple[Widgets, Widgets]:
        upper = (
            heading(say.HEADING()),
            Text(say.ABOUT()),
            self.field,
            Button(Action.PASTE, say.PASTE(), self._paste),
            Message(self.field.error, theme.BAD) if self.field.error else None,
        )
        return upper, form_exits(common.PLAY(), self._play)

    def _paste(self) -> None:
        self.focus.move_to(Action.CODE)
        self.field.select_all()
        self.field.paste()
        if not self.field.error:
            self._read()

    def _read(self) -> Shared | None:
        try:
            return playable(self.field.value)
        except CodeError as error:
            self.field.error = say.fault(error)
            self.focus.move_to(Action.CODE)
            return None

    def _play(self) -> Play | None:
        held = self._read()
        return Play(begin_shared(self.context, held)) if held else None
