"""Language, sound, animation, help on the board, full screen, and starting the records afresh."""

from game.graphics import icons
from game.scenes.menu.lobby import LobbyScene
from game.storage.settings import MAX_VOLUME
from game.text import catalogues, common, menu, play
from game.text import settings as say
from game.text.language import spelt
from game.widgets.actions import Action
from game.widgets.buttons import Button, IconButton
from game.widgets.choosers import Chooser, Switch
from game.widgets.labels import caption, heading
from game.widgets.requests import Go, are_you_sure
from game.widgets.slider import Slider
from game.widgets.stacks import SPRING, Row, Stack, Widget, Widgets


class SettingsScene(LobbyScene):
    def panel(self) -> tuple[Widgets, Widgets]:
        context, chosen, change = self.context, self.context.settings, self.context.change_settings
        sound = (icons.MUTED, play.UNMUTE()) if context.is_muted else (icons.SOUND, play.MUTE())
        volume = Row(
            IconButton(Action.MUTE, *sound, context.toggle_mute, size=30, hugs=True),
            Slider(
                Action.VOLUME,
                0 if context.is_muted else chosen.volume,
                MAX_VOLUME,
                self._set_volume,
            ),
        )
        speed = Chooser(Action.SPEED, spelt(say.SPEEDS), chosen.speed, lambda s: change(speed=s))
        names = {code: catalogues.name_of(code) for code in catalogues.codes()}
        upper = (
            heading(menu.SETTINGS()),
            Chooser(Action.LANGUAGE, names, context.language, context.change_language),
            Stack(caption(say.VOLUME()), volume, gap=2),
            speed.captioned(say.ANIMATION()),
            self._switch(Action.LESS_MOTION, say.LESS_MOTION(), "less_motion"),
        )
        database = context.database
        afresh = are_you_sure(
            say.ASK_AFRESH(),
            say.AFRESH_MEANS(),
            say.YES_AFRESH(),
            database.start_afresh,
            no=say.KEEP_RECORDS(),
        )
        why_not = say.NOT_WHILE_UNSAVED() if database.trouble else None
        lower = (
            Stack(
                self._switch(Action.LARGE_TEXT, say.LARGE_TEXT(), "large_text"),
                self._switch(Action.SCREEN, say.FULL_SCREEN(), "full_screen"),
                self._switch(Action.BARE, say.BARE(), "bare"),
                self._switch(Action.DOORSTEPS, say.DOORSTEPS(), "crosses_doorsteps"),
                gap=4,
            ),
            SPRING,
            Button(Action.START_AFRESH, say.START_AFRESH(), afresh, why_disabled=why_not),
            Button(Action.BACK, common.BACK(), Go.MENU),
        )
        return upper, lower

    def _switch(self, action: Action, name: str, setting: str) -> Widget:
        is_on = getattr(self.context.settings, setting)

        def turn() -> None:
            self.context.change_settings(**{setting: not is_on})
            self.time.is_calm = self.context.settings.less_motion

        return Switch(action, name, is_on, turn)

    def _set_volume(self, volume: int) -> None:
        self.context.set_volume(volume)
        self.context.play_sound("tock")
