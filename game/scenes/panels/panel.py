"""What stands beside a board: a few things in view, and a menu for the rest."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from game.scenes.context import Context
from game.system.intents import Intent
from game.text import common, menu, play
from game.widgets.actions import KEYS, Action
from game.widgets.buttons import Button
from game.widgets.labels import caption
from game.widgets.requests import Choice, Dialog, Go, Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Widgets, draw_panel


class Panel(Struct, frozen=True):
    """The panel of one frame, with the window's title."""

    title: str
    """The window's title."""
    name: str
    """What is being played, which heads the panel."""
    upper: Widgets
    lower: Widgets
    menu: Sequence[Choice | None] = ()
    """What it adds to the menu behind Esc. Their keys work without opening that."""
    keys: Mapping[Intent, Request] = field(default_factory=dict)
    """Keys that it takes from the board for now, and their requests."""
    rules: Go = Go.RULES

    def draw(self, sheet: Sheet, open_menu: Request) -> None:
        sheet.title = self.title
        button = Button(Action.BACK, common.MENU(), open_menu, hugs=True)
        draw_panel(sheet, (Row(caption(self.name), Centred(button)), *self.upper), self.lower)

    def choice_for(self, intent: Intent) -> Choice | None:
        return next((each for each in self._choices if KEYS[each.action] == intent), None)

    def as_menu(self, context: Context) -> Dialog:
        sound = play.UNMUTE() if context.is_muted else play.MUTE()
        choices = (
            *self._choices,
            Choice(Action.MUTE, sound, context.toggle_mute),
            Choice(Action.MAIN_MENU, common.MAIN_MENU(), Go.MENU),
        )
        return Dialog(common.MENU(), "", choices)

    @property
    def _choices(self) -> tuple[Choice, ...]:
        return *filter(None, self.menu), Choice(Action.RULES, menu.RULES(), self.rules)
