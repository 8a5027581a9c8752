"""The menu and its forms: the title over a board that plays by itself, beside a panel."""

from pygame import Rect

from game.engine.setup import Variant
from game.engine.shapes.shape import Shape
from game.graphics import theme, typeset
from game.graphics.fonts import Face
from game.scenes.context import Context
from game.scenes.menu.showcase import Showcase
from game.scenes.scene import Scene
from game.storage.records import Entry
from game.system.intents import Intent, Key
from game.text import codes, common, menu
from game.widgets.buttons import Button
from game.widgets.commands import ACCEPT, BACK, Command
from game.widgets.requests import Go, Request, Resume, Transition
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Centred, Widget, Widgets, draw_panel

CONTINUE = Command(menu.CONTINUE, "C")
PASTE = Command(codes.PASTE, Key.PASTE)
CHANGE_BOX = Command(menu.THE_BOX, "S")

_TITLE, _TAGLINE, _FOOTER = 56, 22, 40  # heights


class LobbyScene(Scene):
    """The base of the menu and its forms, each of which supplies the panel."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._showcase = Showcase(context.settings.variant, self.time)

    def panel(self) -> tuple[Widgets, Widgets]:
        """The widgets of the panel's upper part, and of its lower."""
        raise NotImplementedError

    def footer(self) -> Widget | None:
        """What stands under the board."""
        return None

    @property
    def shown_variant(self) -> Variant:
        return self.context.settings.variant

    @property
    def grid(self) -> Shape:
        return self.shown_variant.grid

    def continue_button(self, entry: Entry, is_primary: bool = False) -> Button:
        resume, note = Resume(entry.row), menu.unfinished(entry)
        return Button(CONTINUE, resume, note=note, is_primary=is_primary)

    def choose(self, variant: Variant) -> None:
        self.context.change_settings(variant=variant)
        self.context.play_sound("click")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._showcase.play_on()

    def handle(self, intent: Intent, sheet: Sheet) -> Transition | None:
        transition = super().handle(intent, sheet)
        self._showcase.wake(self.shown_variant)
        return transition

    def draw(self, sheet: Sheet) -> None:
        self.draw_beside_the_panel(sheet)
        draw_panel(sheet, *self.panel())
        if footer := self.footer():
            area = sheet.layout.board_area
            Centred(footer).draw(sheet, area.move_to(height=sheet.px(_FOOTER), bottom=area.bottom))

    def draw_beside_the_panel(self, sheet: Sheet) -> None:
        """Draw the felt, and the title over the board."""
        area, banner = sheet.layout.board_area, sheet.px(_TITLE + _TAGLINE + 8)
        room = area.move_to(
            top=area.top + banner, height=area.height - banner - sheet.px(_FOOTER + 6)
        )
        frame = self._showcase.draw(sheet, room)
        _draw_title(sheet, area.move_to(height=sheet.px(_TITLE), top=frame.top - banner))


def form_exits(label: str, request: Request, is_primary: bool = True, note: str = "") -> Widgets:
    """The buttons at the foot of a form: one to go ahead, and Back."""
    back = Button(BACK, Go.MENU)
    return (
        SPRING,
        Button(ACCEPT, request, label, note=note, is_large=True, is_primary=is_primary),
        back,
    )


def _draw_title(sheet: Sheet, strip: Rect) -> None:
    shadow = typeset.line(common.GAME_NAME, Face.TITLE, sheet.px(54), (4, 14, 11))
    sheet.canvas.centre(shadow, strip.move(sheet.px(1), sheet.px(3)).center)
    sheet.text(common.GAME_NAME, strip, 54, theme.BRASS, Face.TITLE, "center")
    below = strip.move_to(top=strip.bottom, height=sheet.px(_TAGLINE))
    sheet.text(menu.TAGLINE(), below, 15, align="center")
