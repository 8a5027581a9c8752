"""The one owner of the window and its surface."""

import os

import pygame

from game.ui import sprites
from game.ui.cache import forget_sprites
from game.ui.canvas import Canvas
from game.ui.hush import hushed
from game.ui.layout import MIN_WINDOW, Layout

_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        _start_display()
        desktop = pygame.display.get_desktop_sizes()[0]
        if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
            size = min(size[0], desktop[0]), min(size[1], desktop[1])
        self.normal_size = max(size[0], MIN_WINDOW[0]), max(size[1], MIN_WINDOW[1])
        """The size when neither maximised nor full screen."""
        self.native = pygame.Window(
            "Black Box", self.normal_size, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = MIN_WINDOW
        self.native.set_icon(sprites.load("icon.png"))
        self.refresh_rate = min(max(pygame.display.get_desktop_refresh_rates()[0], 60), 144)
        self.is_minimised = False
        self._is_maximised = False
        self._is_full_screen = False
        self._title = self.native.title
        self._shown: Canvas | None = None
        self.layout = Layout(self.native.get_surface().size)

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
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
                self.is_minimised = False
            case pygame.WINDOWSHOWN:
                self.is_minimised = False
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                pass
            case _:
                return False
        self._shown = None
        self.fit_layout()
        return True

    def fit_layout(self) -> bool:
        """Follow the surface's real size. True if that has changed."""
        size = self.native.get_surface().size
        if size == self.layout.size:
            return False
        self.layout, self._shown = Layout(size), None
        if not (self._is_maximised or self._is_full_screen):
            self.normal_size = self.native.size
        return True

    def set_title(self, title: str) -> None:
        if title != self._title:
            self.native.title = self._title = title

    def set_full_screen(self, is_full_screen: bool) -> None:
        if is_full_screen != self._is_full_screen:
            self._is_full_screen = is_full_screen
            if is_full_screen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def show(self, canvas: Canvas) -> None:
        if canvas.paint(self.native.get_surface(), over=self._shown):
            self.native.flip()
        self._shown = canvas

    def close(self) -> None:
        """Must come before `pygame.quit`: a surface or font that is touched after it crashes."""
        self._shown = None
        forget_sprites()
        self.native.destroy()


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no desktop answered")
    if driver == "x11":  # or SDL sends every frame through software OpenGL, at 20 times the cost
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(350, 60)
    pygame.display.set_allow_screensaver(True)
