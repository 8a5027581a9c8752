"""Sound, animation speed and full screen."""

from game.graphics import theme
from game.scenes.lobby import LobbyScene
from game.scenes.transitions import Go
from game.storage.settings import MAX_VOLUME
from game.system.actions import Action, key_name
from game.text import common
from game.text import settings as say
from game.text.language import spelt
from game.widgets.buttons import Button
from game.widgets.choosers import Chooser
from game.widgets.labels import Text, caption, heading
from game.widgets.stacks import SPRING, Widgets


class SettingsScene(LobbyScene):
    def panel(self) -> tuple[Widgets, Widgets]:
        context, settings, change = (
            self.context,
            self.context.settings,
            self.context.change_settings,
        )
        sound = Chooser(
            Action.SOUND, spelt(say.MUTED), context.is_muted, lambda _: context.toggle_mute()
        )
        volumes = {volume: str(volume) for volume in range(1, MAX_VOLUME + 1)}
        speed = Chooser(Action.SPEED, spelt(say.SPEEDS), settings.speed, lambda s: change(speed=s))
        screen = Chooser(
            Action.SCREEN,
            spelt(say.FULL_SCREEN),
            settings.full_screen,
            lambda f: change(full_screen=f),
        )
        upper = (
            heading(say.HEADING()),
            sound.captioned(say.SOUND(key=key_name(Action.MUTE))),
            Chooser(Action.VOLUME, volumes, settings.volume, self._set_volume).captioned(
                say.VOLUME()
            ),
            speed.captioned(say.ANIMATION()),
            caption(say.INSTANT_IS_CALM()),
        )
        lower = (
            screen.captioned(say.SCREEN(key=key_name(Action.FULL_SCREEN))),
            Text(say.REMEMBERED(), 14, theme.DIM),
            SPRING,
            Button(Action.BACK, common.BACK(), Go.MENU),
        )
        return upper, lower

    def _set_volume(self, volume: int) -> None:
        self.context.change_settings(volume=volume)
        self.context.play_sound("tock")
