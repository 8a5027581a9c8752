"""Language, sound, animation, help on the board, full screen, and starting the records afresh."""

from game.engine.shapes.shape import Shape
from game.graphics import icons
from game.scenes.context import Context
from game.scenes.menu.lobby import LobbyScene
from game.storage.settings import MAX_VOLUME
from game.text import catalogues, controls, menu, play, settings
from game.text.language import spelt
from game.widgets.buttons import Button, IconButton
from game.widgets.choosers import Chooser, Switch
from game.widgets.commands import BACK, FULL_SCREEN, MUTE, Command
from game.widgets.labels import caption, heading
from game.widgets.requests import Go, are_you_sure
from game.widgets.slider import Slider
from game.widgets.stacks import SPRING, Row, Stack, Widget, Widgets

LANGUAGE = Command(controls.LANGUAGE)
VOLUME = Command(settings.VOLUME)
SPEED = Command(settings.ANIMATION)
LESS_MOTION = Command(settings.LESS_MOTION)
LARGE_TEXT = Command(settings.LARGE_TEXT)
BARE = Command(settings.BARE)
DOORSTEPS = Command(settings.DOORSTEPS)
NAME_SQUARES = Command(settings.NAME_SQUARES)
RUMBLE = Command(settings.RUMBLE)
START_AFRESH = Command(settings.START_AFRESH)


class SettingsScene(LobbyScene):
    way_back = Go.MENU

    def panel(self) -> tuple[Widgets, Widgets]:
        context, chosen, change = self.context, self.context.settings, self.context.change_settings
        icon, label = (icons.MUTED, play.UNMUTE()) if context.is_muted else (icons.SOUND, "")
        volume = Row(
            IconButton(MUTE, icon, context.toggle_mute, label, size=30, hugs=True),
            Slider(
                VOLUME,
                0 if context.is_muted else chosen.volume,
                MAX_VOLUME,
                self._set_volume,
            ),
        )
        speed = Chooser(SPEED, spelt(settings.SPEEDS), chosen.speed, lambda s: change(speed=s))
        names = {code: catalogues.name_of(code) for code in catalogues.codes()}
        upper = (
            heading(menu.SETTINGS()),
            Chooser(LANGUAGE, names, context.language, context.change_language),
            Stack(caption(settings.VOLUME()), volume, gap=2),
            speed.captioned(),
            Stack(
                self._switch(LESS_MOTION, "less_motion"),
                self._switch(NAME_SQUARES, "names_squares"),
                self._switch(RUMBLE, "rumbles") if context.devices.gamepads.is_plugged_in else None,
                gap=4,
            ),
        )
        database = context.database
        afresh = are_you_sure(
            settings.ASK_AFRESH(),
            settings.AFRESH_MEANS(),
            settings.YES_AFRESH(),
            database.start_afresh,
            no=settings.KEEP_RECORDS(),
        )
        why_not = settings.NOT_WHILE_UNSAVED() if database.trouble else None
        lower = (
            Stack(
                self._switch(LARGE_TEXT, "large_text"),
                self._switch(FULL_SCREEN, "full_screen"),
                self._switch(BARE, "bare"),
                self._switch(DOORSTEPS, "crosses_doorsteps"),
                gap=4,
            ),
            SPRING,
            Button(START_AFRESH, afresh, why_disabled=why_not)
            if self.way_back is Go.MENU
            else None,
            Button(BACK, self.way_back),
        )
        return upper, lower

    def _switch(self, command: Command, setting: str) -> Widget:
        is_on = getattr(self.context.settings, setting)

        def turn() -> None:
            self.context.change_settings(**{setting: not is_on})
            self.time.is_calm = self.context.settings.less_motion

        return Switch(command, is_on, turn)

    def _set_volume(self, volume: int) -> None:
        self.context.set_volume(volume)
        self.context.play_sound("tock")


class SettingsInPlayScene(SettingsScene):
    """The settings over a game, whose record must not be started afresh under it."""

    way_back = Go.BACK

    def __init__(self, context: Context, grid: Shape | None) -> None:
        super().__init__(context)
        self.title = None
