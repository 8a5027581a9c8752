"""Choosing the box, its atom count and the scoring."""

from game.engine.setup import PENALTY, Trait
from game.graphics import theme
from game.scenes.context import Context
from game.scenes.menu.box_picker import SIZE, BoxPicker
from game.scenes.menu.lobby import LobbyScene, form_exits
from game.scenes.menu.ways_to_play import TUTORIAL
from game.text import common, controls, menu
from game.text.language import spelt
from game.widgets.buttons import Link
from game.widgets.choosers import Chooser
from game.widgets.commands import Command
from game.widgets.labels import Text, heading
from game.widgets.requests import Begin
from game.widgets.stacks import Widgets

SCORING = Command(controls.SCORING)


class VariantScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker = BoxPicker(self.choose)
        if context.uses_keyboard:
            self.focus.move_to(SIZE)

    def panel(self) -> tuple[Widgets, Widgets]:
        change, variant = self.context.change_variant, self.context.settings.variant
        learn = Text(menu.LEARN_THE_HEXAGON(), 14, theme.BRASS, align="center")
        upper = (
            heading(menu.THE_BOX()),
            *self._picker.widgets(variant),
            Link(TUTORIAL, learn, Begin.TUTORIAL) if Trait.HEXAGON in variant.traits else None,
        )
        lower = (
            Chooser(SCORING, spelt(common.SCORINGS), variant.scoring, lambda s: change(scoring=s)),
            Text(menu.SCORING_MEANINGS[variant.scoring](penalty=PENALTY), 13, theme.DIM, lines=2),
            *form_exits(common.PLAY(), Begin.DEAL),
        )
        return upper, lower
