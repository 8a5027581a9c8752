"""The pages of a match by message: the player's letter to send, and one that has arrived."""

from textwrap import shorten
from typing import cast

from pygame import Rect

from game.board.furniture.miniature import draw_to_scale
from game.engine.codes.letters import Letter
from game.graphics import theme
from game.modes.match.delivery import ArrivalView, Fate
from game.modes.match.post_box import put_away
from game.modes.match.views import PostingView
from game.modes.mode import Mode, Onwards
from game.scenes.context import Context
from game.scenes.match.name_field import OWN_NAME, name_field
from game.scenes.menu.lobby import PASTE
from game.scenes.scene import Scene
from game.system import clipboard
from game.system.intents import Intent, Key
from game.text import common, letters, match, titles
from game.text.language import dotted
from game.widgets import felt
from game.widgets.buttons import Button, main_button
from game.widgets.commands import ACCEPT, BACK, Command
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Choice, Go, Request, Transition
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Slot, Stack

COPY_AGAIN = Command(letters.COPY_AGAIN, "C")
PUT_AWAY = Command(letters.PUT_AWAY)

_LONGEST_SHOWN = 240  # characters of a code


def copy_letter(context: Context, letter: Letter) -> None:
    context.copy(letters.message(letter))


class PostingScene(Scene):
    def __init__(self, context: Context, mode: Mode, view: PostingView) -> None:
        super().__init__(context, titles.TWO_PLAYERS())
        self.mode, self.view = mode, view
        self._name = name_field(context)
        self._copied: Letter | None = None
        if view.is_new:
            self._copy()

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Enter in the field for the name copies the message again, with that name."""
        return self._copy if intent is Key.ACCEPT and self.focus.id is OWN_NAME else None

    def handle(self, intent: Intent, sheet: Sheet) -> Transition | None:
        transition = super().handle(intent, sheet)
        self.view = cast(PostingView, self.mode.view)  # the name may have changed
        return transition

    def draw(self, sheet: Sheet) -> None:
        view = self.view
        line, code = letters.message(view.letter).splitlines()
        groups = shorten(code.replace("-", " "), _LONGEST_SHOWN, placeholder=" …")
        is_copied = self._copied == view.letter
        if view.is_last:
            onwards = main_button(ACCEPT, Onwards(), match.FINAL_SCORE())
        else:
            onwards = main_button(PASTE, Go.PASTE_CODE, letters.PASTE_A_REPLY())
        felt.draw_notice(
            sheet,
            caption(dotted(view.friend, letters.terms(view.letter.terms)), "center"),
            heading(letters.posting_heading(view), 30, "center"),
            Framed(Stack(Text(line), Text(groups, 14, theme.BRASS), gap=4), (12, 10), theme.WELL),
            Text(letters.how_to_post(view, is_copied), 16, align="center", lines=2),
            Row(self._name, Button(COPY_AGAIN, self._copy)),
            onwards,
            Row(
                None if view.is_last else Button(PUT_AWAY, self._put_away),
                Button(BACK, Go.MENU, common.MAIN_MENU()),
            ),
        )

    def _copy(self) -> None:
        self.focus.move_to(None)
        text = letters.message(self.view.letter)
        self._copied = self.view.letter if clipboard.write(text) else None
        if not self._copied:
            self.context.copy(text)  # which says that there is no clipboard

    def _put_away(self) -> Go:
        put_away(self.context, [self.mode.save.row] if self.mode.save else [])
        return Go.NEW_MATCH


class ArrivalScene(Scene):
    def __init__(self, context: Context, mode: Mode, view: ArrivalView) -> None:
        super().__init__(context, titles.TWO_PLAYERS())
        self.mode, self.view = mode, view
        self.time.cue("chime" if view.fate is Fate.NEW else "tock", 0)

    def draw(self, sheet: Sheet) -> None:
        view, variant = self.view, self.view.letter.terms.variant

        def paint(sheet: Sheet, rect: Rect) -> None:
            draw_to_scale(sheet.canvas, rect, variant.grid, 0, variant.lid)

        felt.draw_notice(
            sheet,
            heading(letters.arrival_heading(view.letter, view.fate), 30, "center"),
            Slot(150, paint, least=60),
            caption(letters.terms(view.letter.terms), "center"),
            Text(letters.what_it_brings(view), 17, align="center", lines=2),
            main_button(ACCEPT, Onwards(), letters.what_comes_next(view))
            if view.leads_on
            else None,
            Button(BACK, Go.MENU, common.MAIN_MENU(), is_default=not view.leads_on),
        )
        sheet.offer(Choice(PASTE, Go.PASTE_CODE))
