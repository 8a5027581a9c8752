"""The list of the matches by message, and the table of the replies to one molecule."""

from collections.abc import Callable
from functools import partial
from typing import cast

from pygame import Rect

from game.board.furniture.miniature import draw_miniature
from game.engine.setup import Challenge, Lid
from game.graphics.canvas import area_of
from game.modes.match.far_match import FarMatch
from game.modes.match.post_box import (
    Correspondence,
    Replies,
    RepliesView,
    by_molecule,
    far_match,
    is_put_away,
    put_away,
)
from game.modes.mode import Mode
from game.scenes.context import Context
from game.scenes.match.letters import COPY_AGAIN, PUT_AWAY, copy_letter
from game.scenes.menu.lobby import PASTE
from game.scenes.scene import Scene
from game.storage.formats import read_variant
from game.text import common, letters, match, records, titles
from game.text.language import number
from game.widgets import felt
from game.widgets.buttons import Button
from game.widgets.choosers import Switch
from game.widgets.commands import BACK, Command
from game.widgets.labels import Text, heading
from game.widgets.requests import Choice, Dialog, Go, Play, Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Slot, Stack, Widget
from game.widgets.table import MOST_ON_A_PAGE, Table, TableRow

GO_ON = Command(letters.GO_ON)
WATCH = Command(letters.WATCH)
SHOW_PUT_AWAY = Command(letters.SHOW_PUT_AWAY)


class MatchList:
    """The matches by message, with those in which it is the player's turn first."""

    def __init__(self, context: Context) -> None:
        self._context, self._first, self._shows_all = context, 0, False
        self.refresh()

    def refresh(self) -> None:
        self.groups = by_molecule(self._context.records)

    def widget(self) -> Widget:
        current = [group for group in self.groups if not is_put_away(group)]
        away = [group for group in self.groups if is_put_away(group)]
        shown = current + away if self._shows_all else current
        first = min(self._first, max(0, len(shown) - 1))
        lines = [
            TableRow(_cells(group), partial(self._open, group))
            for group in shown[first:][:MOST_ON_A_PAGE]
        ]
        headings = letters.WITH(), letters.BOX(), letters.TURN()
        footnote, scroll_to = (
            letters.PICK_A_MATCH(),
            partial(setattr, self, "_first"),
        )
        toggle = partial(setattr, self, "_shows_all", not self._shows_all)
        return Stack(
            Row(heading(letters.YOUR_MATCHES(), 21), Button(PASTE, Go.PASTE_CODE, hugs=True)),
            Table(headings, 3, lines, first, len(shown), scroll_to, footnote),
            Switch(SHOW_PUT_AWAY, self._shows_all, toggle) if away else None,
        )

    def _open(self, group: list[Correspondence]) -> Request:
        mode = far_match(self._context, group[0].row)
        if mode is None:
            return None
        return (
            Play(Replies(mode)) if len(group) > 1 else _menu_of(mode, self._context, self.refresh)
        )


def _cells(group: list[Correspondence]) -> tuple[str, str, str]:
    box = common.variant_name(read_variant(group[0].facts.variant))
    return letters.who(group), box, letters.whose_turn(group)


def _menu_of(
    mode: FarMatch, context: Context, refresh: Callable[[], object], table: Mode | None = None
) -> Dialog:
    """What can be done with one match. From a table of replies, watching comes first."""

    def put_it_away() -> None:
        put_away(context, [mode.save.row])
        refresh()

    letter = mode.last_letter
    choices = (
        Choice(WATCH, lambda: Play(mode.first_hunt(table))) if table else None,
        Choice(GO_ON, Play(mode)),
        Choice(COPY_AGAIN, partial(copy_letter, context, letter)) if letter else None,
        None if mode.match.post.is_put_away else Choice(PUT_AWAY, put_it_away),
    )
    name, terms = (
        letters.addressee(mode.friend.name, mode.friend.id),
        letters.terms(mode.match.terms),
    )
    return Dialog(name, terms, tuple(filter(None, choices)), common.BACK(), is_an_offer=True)


class RepliesScene(Scene):
    def __init__(self, context: Context, mode: Mode, view: RepliesView) -> None:
        super().__init__(context, titles.TWO_PLAYERS())
        self.mode, self.view, self._first = mode, view, 0

    def refresh(self) -> None:
        self.view = cast(RepliesView, self.mode.view)

    def draw(self, sheet: Sheet) -> None:
        view, letter = self.view, self.view.first_letter
        atoms = tuple(sorted(letter.hidden.atoms)) if letter.hidden else ()

        def paint(sheet: Sheet, rect: Rect) -> None:
            draw_miniature(sheet.canvas, area_of(rect), letter.terms.variant.grid, Lid.OFF, atoms)

        news = letters.what_is_new(view.news) if view.news else letters.terms(letter.terms)
        names = (
            letters.WITH,
            letters.TURN,
            records.RESULT,
            letters.RAYS,
            letters.WRONG_CHECKS,
            records.SCORE,
        )
        lines = [self._line(each) for each in view.replies[self._first :][:MOST_ON_A_PAGE]]
        scroll_to = partial(setattr, self, "_first")
        felt.draw_page(
            sheet,
            Row(
                Slot(84, paint, least=60, width=110),
                Centred(Stack(heading(letters.REPLIES()), Text(news, 15), gap=2)),
                Centred(Button(BACK, Go.NEW_MATCH, hugs=True)),
                gap=12,
            ),
            Table(
                [name() for name in names],
                3,
                lines,
                self._first,
                len(view.replies),
                scroll_to,
                letters.PICK_A_REPLY(),
            ),
            Row(
                Button(PUT_AWAY, self._put_all_away),
                Button(
                    COPY_AGAIN, partial(copy_letter, self.context, letter), letters.COPY_THE_FIRST()
                ),
                Button(PASTE, Go.PASTE_CODE, letters.PASTE_A_REPLY(), is_primary=True),
            ),
        )

    def _line(self, reply: Correspondence) -> TableRow:
        hunt = reply.facts.first_hunt
        assert hunt, "the table lists only those who have answered"
        result = match.how_they_did(Challenge(hunt.score, hunt.is_solved, hunt.had_hints))
        figures = map(number, (hunt.rays, hunt.wrong_checks, hunt.score))
        cells = letters.who([reply]), letters.whose_turn([reply]), result, *figures
        return TableRow(cells, partial(self._open, reply.row))

    def _open(self, row: int) -> Dialog | None:
        mode = far_match(self.context, row)
        return _menu_of(mode, self.context, self.refresh, self.mode) if mode else None

    def _put_all_away(self) -> Go:
        put_away(self.context, [each.row for each in self.view.replies])
        return Go.NEW_MATCH
