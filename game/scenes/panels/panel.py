"""What stands beside a board: a few things in view, and a menu for the rest."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from game.scenes.context import Context
from game.text import common, menu, play
from game.widgets.buttons import Button
from game.widgets.commands import BACK, MAIN_MENU, MUTE, RULES, Command
from game.widgets.labels import caption
from game.widgets.requests import Choice, Dialog, Go
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Widgets, draw_panel

SETTINGS_IN_PLAY = Command(menu.SETTINGS)
"""It has no key, since the main menu's is the key of the odds."""


class Panel(Struct, frozen=True):
    """The panel of one frame, with the window's title."""

    title: str
    """The window's title."""
    name: str
    """What is being played, which heads the panel."""
    upper: Widgets
    lower: Widgets
    menu: Sequence[Choice | None] = ()
    """The commands on offer. Those without a button in the panel get a line in the menu behind
    Esc, and their keys work without opening it."""
    on_the_board: Sequence[Choice | None] = ()
    """Likewise, but about marks and the coach. The menu has them in a column of their own."""
    rules: Go = Go.RULES

    def draw(self, sheet: Sheet, context: Context) -> None:
        sheet.title = self.title
        unseen: list[Choice] = []  # filled once it is known which buttons have been drawn
        button = Button(BACK, partial(self._menu, unseen, context), common.MENU(), hugs=True)
        draw_panel(sheet, (Row(caption(self.name), Centred(button)), *self.upper), self.lower)
        for choice in filter(None, (*self.on_the_board, *self.menu, Choice(RULES, self.rules))):
            if not sheet.control(choice.command):
                unseen.append(choice)
            sheet.offer(choice)

    def _menu(self, unseen: list[Choice], context: Context) -> Dialog:
        """The menu behind Esc. Q works only here, unless the panel offers it too."""
        aside = tuple(line for line in unseen if line in self.on_the_board)
        choices = (
            *(line for line in unseen if line not in aside and line.command is not MAIN_MENU),
            Choice(SETTINGS_IN_PLAY, Go.SETTINGS_IN_PLAY),
            Choice(MUTE, context.toggle_mute, play.UNMUTE() if context.is_muted else ""),
            Choice(MAIN_MENU, Go.MENU),
        )
        return Dialog(
            common.MENU(),
            "",
            choices,
            "" if self.on_the_board else common.BACK(),
            aside=(common.ON_THE_BOARD(), aside),
        )
