"""The fixed-timestep loop: input, updates, and a frame only when something has changed."""

from math import inf

import pygame

from game.graphics.canvas import Point
from game.scenes.context import Context
from game.scenes.navigation import Navigator
from game.scenes.scene import Scene
from game.scenes.ways_in import way_into
from game.storage.settings import Settings
from game.system.intents import (
    Annotate,
    Dropped,
    Hover,
    Intent,
    Keystroke,
    Operate,
    Press,
    Release,
    Tap,
)
from game.system.strays import Strays
from game.system.window import Window
from game.text import notices
from game.text.language import speaking_of
from game.text.prompts import Device, prompting_for
from game.warm_up import WarmUp
from game.widgets.commands import FULL_SCREEN, QUIT
from game.widgets.controls import ControlRole
from game.widgets.narration import Narration, focus_of, tree_of
from game.widgets.requests import Dialog, Go, Resume, Transition, are_you_sure
from game.widgets.sheet import Sheet

TICK = 1 / 120
_MOST_TO_CATCH_UP = 0.25  # seconds; after a longer stall, all goes on from where it was
# How often a second to look for input. A moving mouse raises it before a click can come.
_READY_RATE, _IDLE_RATE, _MINIMISED_RATE = 60, 20, 10
_READY_FOR = 2.0
_NARRATE_EVERY = 0.2  # seconds, while something moves
_DATE_EVERY = 2.0  # seconds between looks at the date


class App:
    """The running program: it owns the window, and drives the current scene."""

    def __init__(self, context: Context, start: Transition) -> None:
        self.context, settings = context, context.settings
        size = settings.window_size
        is_usual_size = size == Settings().window_size
        self._devices = context.devices
        self.window = Window(
            size,
            settings.maximised,
            settings.window_corner,
            is_usual_size,
            self._devices.screen_reader,
        )
        self.is_running = True
        self._narration, self._since_narration = Narration(), inf
        self._narrated: tuple[Sheet | None, object] = None, None
        """The frame that a screen reader was last told of, and its screen."""
        self._has_been_touched = False
        self._lag = 0.0
        self._sheet: Sheet | None = None
        """The latest frame of the current scene, if it has had one."""
        self._pointer: Point | None = None
        self._needs_frame = self._is_picture_stale = self._are_controls_stale = True
        self._quiet_for = 0.0
        self._scene_count = 0
        self._since_date = 0.0
        self._has_focus = True
        self._day = context.today()
        self._quit_dialog: Dialog | None = None
        self._strays = Strays()
        self._warm_up = WarmUp(context)
        self._navigator = Navigator(context)
        self.go(start)

    @property
    def scene(self) -> Scene:
        return self._navigator.scene

    @property
    def sheet(self) -> Sheet:
        """What the scene looks like now."""
        if self._is_picture_stale or self._sheet is None:
            self.scene.time.interpolate(self._lag)
            with speaking_of(self.scene.grid), prompting_for(self.context.device):
                self._sheet = self.scene.compose(self.window.layout, self._pointer)
            self.context.notices.draw(self._sheet)
            self._is_picture_stale = self._are_controls_stale = False
        return self._sheet

    def run(self) -> None:
        clock = pygame.time.Clock()
        seconds = 0.0
        while self.is_running:
            self.run_frame(seconds)
            seconds = clock.tick(self._frame_rate()) / 1000

    def run_frame(self, seconds: float) -> None:
        """Advance time, read input and draw. In that order, a stall cannot cut a new animation."""
        self._advance(seconds)
        was_at_rest = self._is_at_rest
        self._quiet_for += seconds
        events = pygame.event.get()
        for event in self._devices.without_stale(events):
            self._quiet_for = 0
            self._handle(event)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.go(Go.QUIT)  # once, though closing the window sends both
        if self.context.jobs.poll() | self.context.has_storage_news() | self._is_new_day(seconds):
            self._changed()
            self.go(self._refresh())
        if self._needs_frame or not self._is_at_rest:
            self._fit_window()
        if self.context.offer and not self.scene.dialog:
            self.scene.perform(self.context.offer)
            self._changed()

        has_time_to_spare = not self._are_controls_stale
        self.window.set_title(self.sheet.title)
        if self._needs_frame and not self.window.is_minimised:
            self._needs_frame = False
            self.window.show(self.sheet.canvas)
            self._follow_text_focus()
        if self._devices.screen_reader.is_listening:
            self._narrate(seconds)
        if has_time_to_spare:
            self._warm_up.do_a_chore(self.window.layout, self.scene)
        if not self.scene.time.is_running:  # so that it cannot hold up an animation
            self.context.speaker.look_for_a_device(seconds)
        if self._is_at_rest and not was_at_rest:
            self._remember_window()

    def go(self, transition: Transition | None) -> None:
        while transition is not None:
            if transition is Go.QUIT:
                self._quit()
                return
            self._navigator.follow(transition)
            self.scene.set_in_sight(not self.window.is_minimised)
            self._scene_count += 1
            self._warm_up.note_a_new_scene()
            self._sheet = None
            self._devices.keyboard.ignore_text_of_this_key()
            self._changed()
            transition = self._refresh()

    def stop(self) -> None:
        """End the loop after this frame, with no question asked."""
        self.is_running = False

    def close(self) -> None:
        self.scene.set_in_sight(False)
        self._remember_window()
        self._warm_up.close()
        self.context.close()
        self.window.close()

    @property
    def _is_at_rest(self) -> bool:
        return self._quiet_for > _READY_FOR

    @property
    def _is_moving(self) -> bool:
        return self.scene.time.is_running or self.scene.needs_ticks

    def _quit(self) -> None:
        """Quit, but ask first if moves are unsaved. A second request to quit counts as yes."""
        self.context.database.catch_up()
        is_asking = self._quit_dialog is not None and self.scene.dialog is self._quit_dialog
        if is_asking or not self.context.database.has_unsaved_play:
            self.stop()
            return
        self._quit_dialog = are_you_sure(
            notices.ASK_QUIT(), notices.QUITTING_LOSES(), notices.QUIT_ANYWAY(), self.stop
        )
        self.scene.perform(self._quit_dialog)
        self._changed()

    def _refresh(self) -> Transition | None:
        """Let the scene catch up, or reopen its game if another window has gone on with that.

        Only the window with the focus follows, so that two never take turns to lead.
        """
        if self._has_focus and (row := self._navigator.row_left_behind):
            self.context.notices.warn(notices.WENT_ON_ELSEWHERE())
            return Resume(row)
        return self.scene.refresh()

    def _is_new_day(self, seconds: float) -> bool:
        self._since_date += seconds
        if self._since_date < _DATE_EVERY:
            return False
        day_before, self._day, self._since_date = self._day, self.context.today(), 0
        return self._day != day_before

    def _advance(self, seconds: float) -> None:
        seconds = TICK if seconds > _MOST_TO_CATCH_UP else seconds
        self._strays.advance(seconds)
        for device, intent in self._devices.advance(seconds):
            self._quiet_for = 0
            self._deliver(Device(device), intent)
        if self.context.notices.advance(seconds):
            self._changed()
        if not self._is_moving or self.window.is_minimised:
            self._lag = 0
            return
        self._lag += seconds
        was_animated = self.scene.time.is_running
        while self._lag >= TICK:
            self._lag -= TICK
            self.go(self.scene.update(TICK))
        if was_animated or self.scene.has_ticked:  # a game's clock needs a frame only when it ticks
            self.scene.has_ticked = False
            self._changed(is_only_the_picture=True)

    def _handle(self, event: pygame.Event) -> None:
        self.context.speaker.notice(event)
        if event.type == pygame.WINDOWFOCUSLOST:
            self._has_focus = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._has_focus = True
            self.context.database.look()
            self.go(self._refresh())
            self._changed()
        was_minimised = self.window.is_minimised
        is_exposed = self.window.notice(event)
        if self.window.is_minimised != was_minimised:
            self.scene.set_in_sight(was_minimised)
            self.context.jobs.is_in_sight = was_minimised
            self._changed()
            self.window.show(self.sheet.canvas)  # a task bar goes on showing the last frame
        if is_exposed:
            self._changed()
            return
        was_listening = self._devices.screen_reader.is_listening
        meant = self._devices.translate(event, self.window)
        if not self._strays.is_stray(event, meant[0][1] if meant else None, self._screen):
            for device, intent in meant:
                self._deliver(Device(device), intent)
        if self._devices.screen_reader.is_listening and not was_listening:
            self.context.device = Device.KEYBOARD
            self._changed()

    @property
    def _screen(self) -> object:
        """A token that changes with the scene, and when a dialog opens or closes."""
        return self._scene_count, self.scene.dialog is None

    def _narrate(self, seconds: float) -> None:
        """Tell a screen reader of the frame: at once after input, and now and then in between."""
        self._since_narration += seconds
        sheet, grid, said = self.sheet, self.scene.grid, self.context.to_be_said
        is_due = (
            not self._quiet_for
            or not self.scene.time.is_running
            or self._since_narration > _NARRATE_EVERY
        )
        if not said and (sheet is self._narrated[0] or not is_due):
            return
        if is_new := self._screen != self._narrated[1]:
            self._narration = Narration()
        self._narrated, self._since_narration = (sheet, self._screen), 0
        with speaking_of(grid):
            is_settled = is_new or not self.scene.time.is_running
            news = self._narration.announcement(sheet, grid, is_settled, said)
            tree = tree_of(sheet, self.window.native.title, grid)
        self._devices.screen_reader.show(tree, focus_of(sheet), news)
        said.clear()

    def _deliver(self, device: Device, intent: Intent) -> None:
        if isinstance(intent, Press | Annotate | Keystroke | Tap | Operate):
            self.context.device = device
            self._has_been_touched |= device is Device.TOUCH
        if isinstance(intent, Hover | Press):
            self._pointer = intent.point
        elif isinstance(intent, Tap):
            self._pointer = None  # a finger that has lifted lights no button
        if intent in FULL_SCREEN.keys:
            self.context.change_settings(full_screen=not self.context.settings.full_screen)
        elif intent in QUIT.keys:
            self.go(Go.QUIT)
        elif isinstance(intent, Dropped):
            self.go(way_into(intent.text, self.context))
        elif self.is_running:
            # A press needs the controls as they are now. For a move, the last frame's will do.
            needs_fresh = self._are_controls_stale and not isinstance(intent, Hover | Release)
            sheet = self.sheet if needs_fresh or self._sheet is None else self._sheet
            with speaking_of(self.scene.grid), prompting_for(self.context.device):
                transition = self.scene.handle(intent, sheet)
            self.go(transition)
        self._changed(is_only_the_picture=isinstance(intent, Hover))

    def _follow_text_focus(self) -> None:
        """Turn text input on or off. Call it between event batches, so keys are read as sent."""
        focused = self.sheet.control(self.sheet.focus)
        field = focused.rect if focused and focused.role is ControlRole.FIELD else None
        self.window.set_text_field(field)
        self._devices.keyboard.expects_text = field is not None

    def _remember_window(self) -> None:
        window = self.window
        self.context.change_settings(
            window_size=window.normal_size,
            window_corner=window.normal_corner,
            maximised=window.is_maximised,
        )

    def _fit_window(self) -> None:
        settings = self.context.settings
        if self.window.follow_full_screen():
            self.context.change_settings(full_screen=self.window.is_full_screen)
        else:
            self.window.set_full_screen(settings.full_screen)
        if self.window.fit_layout(settings.large_text, self._has_been_touched):
            self._changed()

    def _changed(self, is_only_the_picture: bool = False) -> None:
        self._is_picture_stale = self._needs_frame = True
        self._are_controls_stale |= not is_only_the_picture

    def _frame_rate(self) -> int:
        if self.window.is_minimised:
            return _MINIMISED_RATE
        if self.scene.time.is_running:
            return self.window.refresh_rate
        return _IDLE_RATE if self._is_at_rest else _READY_RATE
