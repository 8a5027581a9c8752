"""Language, sound, animation, help on the board, full screen, and starting the records afresh."""

from game.graphics import icons, theme
from game.scenes.menu.lobby import LobbyScene
from game.storage.settings import MAX_VOLUME
from game.text import catalogues, common, menu, play
from game.text import settings as say
from game.text.language import spelt
from game.widgets.actions import Action
from game.widgets.buttons import Button, IconButton
from game.widgets.choosers import Chooser
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Dialog, Go
from game.widgets.slider import Slider
from game.widgets.stacks import SPRING, Row, Stack, Widgets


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
        bare = Chooser(Action.BARE, spelt(say.BARE), chosen.bare, lambda b: change(bare=b))
        warning = Chooser(
            Action.HINT_WARNING,
            spelt(say.WARNS),
            chosen.warns_of_hints,
            lambda w: change(warns_of_hints=w),
        )
        screen = Chooser(
            Action.SCREEN,
            spelt(say.FULL_SCREEN),
            chosen.full_screen,
            lambda f: change(full_screen=f),
        )
        names = {code: catalogues.name_of(code) for code in catalogues.codes()}
        upper = (
            heading(menu.SETTINGS()),
            Chooser(Action.LANGUAGE, names, context.language, context.change_language),
            Stack(caption(say.VOLUME()), volume, gap=2),
            speed.captioned(say.ANIMATION()),
            Text(say.INSTANT_IS_CALM(), 13, theme.DIM),
            screen.captioned(say.SCREEN()),
        )
        database = context.database
        afresh = Dialog(
            say.ASK_AFRESH(),
            say.AFRESH_MEANS(),
            say.YES_AFRESH(),
            database.start_afresh,
            no=say.KEEP_RECORDS(),
        )
        why_not = say.NOT_WHILE_UNSAVED() if database.fault else None
        lower = (
            bare.captioned(say.HELP_ON_THE_BOARD()),
            warning.captioned(say.BEFORE_A_HINT()),
            SPRING,
            Button(Action.START_AFRESH, say.START_AFRESH(), afresh, why_disabled=why_not),
            Button(Action.BACK, common.BACK(), Go.MENU),
        )
        return upper, lower

    def _set_volume(self, volume: int) -> None:
        self.context.set_volume(volume)
        self.context.play_sound("tock")
