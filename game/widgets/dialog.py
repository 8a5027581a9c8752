"""A question that must be answered before anything else."""

from dataclasses import dataclass

from pygame import SRCALPHA, Surface

from game.graphics import theme
from game.graphics.cache import sprite_cache
from game.text import common
from game.widgets.actions import Action
from game.widgets.buttons import Button
from game.widgets.labels import Text, heading
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Stack

_TILE = 256


@dataclass(frozen=True)
class Answer:
    """It closes the dialog, and then makes its request."""

    request: object = None


@dataclass(frozen=True)
class Dialog:
    question: str
    detail: str
    yes: str
    request: object
    for_good: tuple[str, object] | None = None
    """A second way to agree, which also stops the question being asked."""
    no: str = ""
    """The label of the answer that changes nothing, if it is not "Keep playing"."""

    def draw(self, sheet: Sheet) -> None:
        """Takes the place of the sheet's controls."""
        sheet.controls.clear()
        sheet.lettering.clear()
        layout = sheet.layout
        for left in range(0, layout.window.width, _TILE):
            for top in range(0, layout.window.height, _TILE):
                sheet.canvas.put(_shade(), (left, top))

        answers = Row(
            Button(Action.CONFIRM, self.yes, Answer(self.request)),
            Button(Action.BACK, self.no or common.KEEP_PLAYING(), Answer(), is_primary=True),
            gap=10,
        )
        for_good = None
        if self.for_good:
            label, request = self.for_good
            for_good = Button(Action.CONFIRM_FOR_GOOD, label, Answer(request))
        contents = Stack(heading(self.question), Text(self.detail), answers, for_good, gap=12)
        edge = theme.mix(theme.PANEL, theme.BRASS, 0.6)
        card = Framed(contents, (18, 18), theme.PANEL, edge)
        card.draw(
            sheet, layout.card(380, card.heights(layout, layout.px(380)).wanted / layout.unit)
        )


@sprite_cache(1)
def _shade() -> Surface:
    tile = Surface((_TILE, _TILE), SRCALPHA)
    tile.fill((0, 0, 0, 150))
    return tile
