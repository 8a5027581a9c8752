"""A brass knob in a groove."""

from collections.abc import Callable

from msgspec import Struct
from pygame import Rect

from game.graphics import sprites, theme
from game.graphics.layout import Layout
from game.system.intents import Hover, Intent, Key, Press
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget

_KNOB = 22


class Slider(Struct, Widget):
    command: Command
    value: int
    most: int
    choose: Callable[[int], object]
    least: int = 0

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(26), layout.target(30))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        span = self.most - self.least
        track = rect.inflate(-sheet.px(_KNOB + 4), sheet.px(8) - rect.height)

        def edit(intent: Intent) -> bool:
            match intent:
                case Press((x, _)) | Hover((x, _)):
                    wanted = self.least + round((x - track.left) * span / max(1, track.width))
                case Key.LEFT | Key.RIGHT:
                    wanted = self.value + (1 if intent is Key.RIGHT else -1)
                case _:
                    return False
            if (wanted := min(max(wanted, self.least), self.most)) != self.value:
                self.choose(wanted)
            return True

        name, value = self.command.name(), str(self.value)
        sheet.add(Control(self.command, ControlRole.SLIDER, name, rect, value=value, edit=edit))
        filled = track.move_to(width=track.width * (self.value - self.least) // span)
        sheet.box(track, theme.RAISED, radius=4)
        sheet.box(filled, theme.BRASS, radius=4)
        sheet.canvas.centre(sprites.piece("button", sheet.px(_KNOB)), filled.midright)
