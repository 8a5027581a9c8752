"""The collection: every relic and kit, and what unlocks those that are still locked."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.graphics import figures, theme, typeset
from game.graphics.fonts import Face
from game.graphics.sprites import MIN_TEXT
from game.modes.run.collection import RelicCollection
from game.modes.run.rulebook import Family, Kit, Relic, latest_rulebook
from game.scenes.context import Context
from game.scenes.run.emblems import emblem, labelled
from game.scenes.scene import Scene
from game.text import run, run_rules
from game.text.language import sentences
from game.widgets import felt
from game.widgets.buttons import Button
from game.widgets.commands import BACK, Command
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Go
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Framed, Row, Slot, Stack, Widget

THING = Command(run.COLLECTION)


class CollectionScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._collection = RelicCollection.of(context.records, latest_rulebook())
        self._shown: Relic | Kit = self._collection.book.relics[0]
        """The one that the words at the foot are about."""

    def draw(self, sheet: Sheet) -> None:
        collection, book = self._collection, self._collection.book
        rows = [
            self._row(
                run_rules.FAMILIES[family](),
                run.POINTS_COUNT(collection.earned[family.value]),
                [relic for relic in book.relics if relic.family is family],
            )
            for family in Family
        ]
        count = Text(run.collected(collection), 15, theme.DIM, hugs=True)
        felt.draw_page(
            sheet,
            Row(heading(run.COLLECTION()), count, Button(BACK, Go.NEW_RUN, hugs=True), gap=14),
            Stack(*rows, self._row(run.KITS(), run.BOXES(collection.furthest), book.kits), gap=4),
            Framed(Slot(76, self._draw_words), (12, 4), theme.WELL),
        )

    def _row(self, name: str, progress: str, things: Sequence[Relic | Kit]) -> Widget:
        words = Stack(Text(name, 16, face=Face.BOLD, is_one_line=True), caption(progress), gap=0)
        coins = [Slot(60, partial(self._draw_thing, each), 36, stretches=True) for each in things]
        widest = len(self._collection.book.relics) // len(Family)
        gaps = [Slot()] * (widest - len(things))
        return Row(Slot(52, Centred(words).draw, width=140), *coins, *gaps, gap=2)

    def _draw_thing(self, thing: Relic | Kit, sheet: Sheet, rect: Rect) -> None:
        name, side = run_rules.name_of(thing), min(rect.width, rect.height - sheet.px(17))
        if sheet.is_under_pointer(rect) or sheet.focus == (THING, thing.name):
            self._shown = thing
        if thing is self._shown:
            sheet.box(rect, theme.RAISED)
        place = rect.move_to(size=(side, side), midtop=rect.midtop).inflate(-2, -2)
        _draw_coin(sheet, self._collection, thing, place)
        ink = theme.INK if self._collection.has(thing) else theme.DIM
        below = rect.move_to(height=sheet.px(17), bottom=rect.bottom)
        if typeset.width_of(name, Face.REGULAR, sheet.px(MIN_TEXT)) <= rect.width:
            sheet.text(name, below, MIN_TEXT, ink, align="center")
        control = Control((THING, thing.name), ControlRole.PICTURE, name, rect)
        control.value = sentences(run_rules.line_of(thing), run.lock_on(thing, self._collection))
        sheet.add(control)

    def _draw_words(self, sheet: Sheet, rect: Rect) -> None:
        """Drawn after the coins, which say which one is pointed at."""
        lock = Text(run.lock_on(self._shown, self._collection), 14, theme.BRASS)
        Row(labelled(self._shown, self._collection.book, size=48, text=14), lock, gap=16).draw(
            sheet, rect
        )


def draw_relics(collection: RelicCollection, sheet: Sheet, rect: Rect) -> None:
    """Draw all the relics as large as they fit, for the button that opens the page."""
    relics = collection.book.relics
    across = max((6, 10, 15), key=lambda n: min(rect.width // n, rect.height * n // len(relics)))
    side = max(2, min(rect.width // across, rect.height * across // len(relics)))
    whole = Rect(0, 0, side * across, side * len(relics) // across).move_to(center=rect.center)
    for nth, relic in enumerate(relics):
        place = Rect(whole.left + nth % across * side, whole.top + nth // across * side, side, side)
        _draw_coin(sheet, collection, relic, place.inflate(-1, -1))


def _draw_coin(sheet: Sheet, collection: RelicCollection, thing: Relic | Kit, place: Rect) -> None:
    """A locked one is only a shadow in its hollow."""
    sheet.canvas.centre(figures.ring(place.width, theme.BLACK), place.center)
    alpha = 1 if collection.has(thing) else 0.22
    sheet.canvas.centre(emblem(thing, place.width), place.center, alpha)
