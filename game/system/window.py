"""The one owner of the window and its surface."""

import os
import sys

import pygame

from game import PROGRAM
from game.graphics import sprites
from game.graphics.cache import forget_sprites
from game.graphics.canvas import Canvas, Point
from game.graphics.layout import Layout
from game.system import native, placement
from game.system.screen_reader import ScreenReader

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_BOUNDLESS = pygame.Rect(0, 0, 20_000, 20_000)
_STARTS_HIDDEN = sys.platform in ("win32", "darwin")  # until a screen reader is attached
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_APP_NAME": "Black Box",  # so that a sound server does not list the game as Python
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


class NoDisplay(Exception):
    """There is no desktop on which to open a window."""


class Window:
    """The game's window: its size and state, and the frame that it shows."""

    def __init__(
        self,
        size: placement.Size,
        is_maximised: bool,
        corner: Point | None,
        is_usual_size: bool,
        screen_reader: ScreenReader,
    ) -> None:
        """Open the window. Only the usual size is scaled to the desktop, not a remembered one."""
        _start_display()
        self._is_on_x11 = pygame.display.get_driver() == "x11"
        scale = native.x11_scale() if self._is_on_x11 else 1
        size = placement.scaled(size, scale) if is_usual_size else size
        is_unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
        desktops = [_BOUNDLESS] if is_unseen else native.usable_desktops()
        place, room = placement.placed(size, corner, desktops, scale)
        self.native = pygame.Window(
            "Black Box",
            place.size,
            place.topleft,
            resizable=True,
            allow_high_dpi=True,
            hidden=_STARTS_HIDDEN,
        )
        if not is_unseen:
            screen_reader.attach(self.native)
        if _STARTS_HIDDEN:
            self.native.show()
        if self._is_on_x11:  # X11 placed the frame there, not the inside
            self.native.position = place.topleft
        self.native.minimum_size = placement.smallest_in(room, scale)
        self.native.set_icon(sprites.load("icon.png"))
        self.refresh_rate = min(max(pygame.display.get_desktop_refresh_rates()[0], 60), 144)
        self.is_minimised = False
        self.is_full_screen = self._was_screen_sized = False
        self._sizing = placement.Sizing(place.size, is_maximised, corner)
        self._text_field: pygame.Rect | None = None
        self._tell_input_method()
        if is_maximised:
            self.native.maximize()
        self._title = self.native.title
        self._shown: Canvas | None = None
        self.layout = Layout(self.native.get_surface().size)

    @property
    def normal_size(self) -> tuple[int, int]:
        """The size when neither maximised nor full screen."""
        return self._sizing.normal_size

    @property
    def normal_corner(self) -> Point | None:
        return self._sizing.normal_corner

    @property
    def is_maximised(self) -> bool:
        """Whether the window is maximised, or will be on coming back from full screen."""
        return self._sizing.is_maximised

    @property
    def pixels_per_unit(self) -> float:
        return self.layout.size[0] / max(1, self.native.size[0])

    def notice(self, event: pygame.Event) -> bool:
        """Keep track of the window's state. True if all of it has to be shown again."""
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.is_minimised = True
                return False
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                if not self.is_full_screen:
                    self._sizing.tell(is_maximised=event.type == pygame.WINDOWMAXIMIZED)
                self.is_minimised = False
            case pygame.WINDOWFOCUSGAINED:
                self._tell_input_method()  # Windows listens only while the window has the keys
                return False
            case pygame.WINDOWSHOWN:
                self.is_minimised = False
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                pass
            case _:
                return False
        self._shown = None
        self.fit_layout(self.layout.has_large_text, self.layout.is_for_fingers)
        return True

    def fit_layout(self, has_large_text: bool, is_for_fingers: bool) -> bool:
        """Follow the surface's real size. True if that has changed."""
        self._follow_sizing()
        size = self.native.get_surface().size
        old = self.layout
        if (size, has_large_text, is_for_fingers) == (
            old.size,
            old.has_large_text,
            old.is_for_fingers,
        ):
            return False
        self.layout, self._shown = Layout(size, has_large_text, is_for_fingers=is_for_fingers), None
        return True

    def set_title(self, title: str | None) -> None:
        if title and title != self._title:
            self.native.title = self._title = title

    def set_full_screen(self, is_full_screen: bool) -> None:
        if is_full_screen == self.is_full_screen:
            return
        self.is_full_screen = is_full_screen
        self.native.set_fullscreen(desktop=True)  # SDL leaves only a full screen that it knows of
        if not is_full_screen:
            self._leave_full_screen()

    def follow_full_screen(self) -> bool:
        """True if the window manager, or a Mac's green button, has just begun or ended full screen.

        SDL tells of neither, so this goes by the window's size.
        """
        if self.is_minimised or self._is_screen_sized() == self._was_screen_sized:
            return False
        self._was_screen_sized = not self._was_screen_sized
        if self._was_screen_sized == self.is_full_screen:
            return False
        if self.is_full_screen:
            self._leave_full_screen()
        self.is_full_screen = not self.is_full_screen
        return True

    def set_text_field(self, field: pygame.Rect | None) -> None:
        """Turn text input on for a field only, since an input method swallows the letter keys."""
        if field != self._text_field:
            self._text_field = field
            self._tell_input_method()

    def show(self, canvas: Canvas) -> None:
        if canvas.paint(self.native.get_surface(), over=self._shown):
            self.native.flip()
        self._shown = canvas

    def close(self) -> None:
        """Close the window. Call it before `pygame.quit`, after which a surface or font crashes."""
        self._shown = None
        forget_sprites()
        self.native.destroy()

    def _leave_full_screen(self) -> None:
        if self._is_on_x11 and self.normal_corner:  # or X11 would restore it to the screen's corner
            self.native.position = self.normal_corner
        self.native.set_windowed()
        if self.is_maximised:
            self._sizing.tell(is_maximised=True)
            self.native.maximize()

    def _is_screen_sized(self) -> bool:
        return self.native.size in pygame.display.get_desktop_sizes()

    def _follow_sizing(self) -> None:
        if not (self.is_full_screen or self._is_screen_sized()):
            self._sizing.see(self.native.size, self.native.position)

    def _tell_input_method(self) -> None:
        if self._text_field is None:
            pygame.key.stop_text_input()
        else:
            in_units = [round(pixels / self.pixels_per_unit) for pixels in self._text_field]
            pygame.key.set_text_input_rect(pygame.Rect(in_units))
            pygame.key.start_text_input()


def _start_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # By its class a task bar finds the desktop entry. pygame has set that to the script's name.
    os.environ.update(SDL_VIDEO_X11_WMCLASS=PROGRAM, SDL_VIDEO_WAYLAND_WMCLASS=PROGRAM)
    try:
        with native.quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no desktop answered")
    if driver == "x11":  # avoids software OpenGL, which makes each frame cost 20 times as much
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(350, 60)
    pygame.display.set_allow_screensaver(True)
