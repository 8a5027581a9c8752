"""Sound, animation speed and full screen."""

from game.graphics import theme
from game.scenes.lobby import LobbyScene
from game.scenes.transitions import Go
from game.storage.settings import MAX_VOLUME, Speed
from game.system.intents import Key
from game.widgets.buttons import button, chooser
from game.widgets.sheet import Sheet


class SettingsScene(LobbyScene):
    def draw_panel(self, sheet: Sheet) -> None:
        context, settings = self.context, self.context.settings
        upper, lower = sheet.layout.form_columns()
        sheet.heading("Settings", upper.take(28))
        sound = {False: "On", True: "Muted"}
        chooser(sheet, upper, "Sound (M)", sound, context.is_muted, lambda _: context.toggle_mute())
        volumes = {volume: str(volume) for volume in range(1, MAX_VOLUME + 1)}
        chooser(sheet, upper, "Volume", volumes, settings.volume, self._set_volume)
        speeds = {speed: speed.value.capitalize() for speed in Speed}
        chooser(sheet, upper, "Animation", speeds, settings.speed, self._set_speed)
        sheet.caption("Instant also stops sparks and shaking.", upper.take(17, gap=10))

        screens = {False: "Window", True: "Full screen"}
        label = f"Screen ({Key.FULL_SCREEN})"
        chooser(sheet, lower, label, screens, settings.full_screen, self._set_screen)
        back = lower.take_bottom(30)
        remembered = "The window’s size and your last set-up are remembered too."
        sheet.paragraph(remembered, lower.rest, 14, theme.DIM)
        button(sheet, back, "Back", lambda: Go.MENU, Key.BACK)

    def _set_volume(self, volume: int) -> None:
        self.context.change_settings(volume=volume)
        self.context.play_sound("tock")

    def _set_speed(self, speed: Speed) -> None:
        self.context.change_settings(speed=speed)

    def _set_screen(self, is_full_screen: bool) -> None:
        self.context.change_settings(full_screen=is_full_screen)
