"""The main menu."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.board.furniture.miniature import draw_miniature
from game.engine.atom_counts import AtomCount, most, unknown
from game.engine.setup import Lid
from game.engine.shapes.square import Grid
from game.graphics.canvas import area_of
from game.modes.solo.par_keeper import ParKeeper
from game.scenes.context import Context
from game.scenes.menu.box_picker import count_chooser, counts_on
from game.scenes.menu.lobby import CHANGE_BOX, PASTE, LobbyScene
from game.scenes.menu.ways_to_play import buttons
from game.storage.formats import Kind
from game.system.intents import Intent, Key, Typed
from game.text import controls, menu
from game.text.common import PLAY
from game.text.language import spelt
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import PictureChooser
from game.widgets.commands import ACCEPT, QUIT, RULES, Command
from game.widgets.requests import Begin, Choice, Go, Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Stack, Widget, Widgets

LID = Command(controls.LID)
RECORDS = Command(menu.RECORDS, "R")
ENTER_CODE = Command(menu.ENTER_CODE, "E")
SETTINGS = Command(menu.SETTINGS, "O")

_RESUMED_ELSEWHERE = (Kind.RUN, Kind.MATCH, Kind.FAR_MATCH)
"""The kinds that are resumed from their own screens, and not by Continue."""


class MenuScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._par_keeper = ParKeeper(context)

    def refresh(self) -> None:
        """Read the player's progress, from summaries alone so that a long game is no slower."""
        self._par_keeper.poll()
        unfinished = self.context.records.unfinished(but=_RESUMED_ELSEWHERE)
        games = (each for each in unfinished if each.has_moves)
        self._unfinished = next(games, None)
        self._ways = buttons(self.context)

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Set the atom count from a digit or, with nothing in focus, from a side arrow."""
        variant = self.context.settings.variant
        counts = counts_on(variant.grid)
        if isinstance(intent, Typed) and intent.text in tuple("0123456789"):
            nth = (int(intent.text) or 10) - 1
            nth = nth if nth < variant.grid.max_atoms else -1
        elif intent in (Key.LEFT, Key.RIGHT) and not self.focus.id:
            nth = len(counts) - 1 if unknown(variant.atom_count) else most(variant.atom_count) - 1
            nth += 1 if intent is Key.RIGHT else -1
        else:
            return None
        count = counts[nth] if 0 <= nth < len(counts) else None
        return partial(self._choose_count, count)

    def draw(self, sheet: Sheet) -> None:
        super().draw(sheet)
        quit_button, corner = (
            Button(QUIT, Go.QUIT, hugs=True, names_key=False),
            sheet.layout.board_area,
        )
        quit_button.draw(
            sheet, corner.move_to(size=(quit_button.own_width(sheet.layout) or 0, sheet.px(30)))
        )
        sheet.offer(Choice(PASTE, Go.PASTE_CODE))

    def panel(self) -> tuple[Widgets, Widgets]:
        variant, entry, ways = self.context.settings.variant, self._unfinished, self._ways
        box = Button(
            CHANGE_BOX, Go.VARIANT, menu.box_name(variant), menu.CHANGE(), tip=menu.CHANGE_BOX()
        )
        upper = (
            count_chooser(variant, self.choose, is_brief=True),
            PictureChooser(LID, spelt(menu.LIDS), variant.lid, self._choose_lid, _draw_lid, 40),
            Row(main_button(ACCEPT, self._play, PLAY()), box),
            self.continue_button(entry) if entry else None,
        )
        cards = (Row(*ways[first : first + 2]) for first in range(0, len(ways), 2))
        return upper, [Stack(*cards, gap=7)]

    def footer(self) -> Widget:
        return Row(
            Button(RECORDS, Go.RECORDS),
            Button(ENTER_CODE, Go.ENTER_CODE),
            Button(RULES, Go.RULES),
            Button(SETTINGS, Go.SETTINGS),
        )

    def _choose_count(self, atom_count: AtomCount | None) -> None:
        if atom_count:
            self.choose(replace(self.context.settings.variant, atom_count=atom_count))

    def _choose_lid(self, lid: Lid) -> None:
        self.context.change_variant(lid=lid)

    def _play(self) -> Begin:
        self.context.change_settings(tutorial_offered=True)
        return Begin.DEAL


def _draw_lid(lid: Lid, sheet: Sheet, rect: Rect) -> None:
    pieces = ((0, 4),) if lid is Lid.GLASS else ()
    draw_miniature(sheet.canvas, area_of(rect), Grid(4, 7), lid, pieces, (2,))
