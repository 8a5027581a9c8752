"""A private X server with a window manager, and real clicks and keys for it."""

import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

_TOOLS = "Xvfb", "openbox", "xdotool", "wmctrl", "setxkbmap", "xwininfo", "xprop"
MISSING_TOOLS = [tool for tool in _TOOLS if not shutil.which(tool)]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.02)
    return value


class Desktop(ExitStack):
    def __init__(self, size=(1600, 1000)):
        super().__init__()
        self._size = size
        # A game in the tests' own process leaves hints for SDL, which a new one must set itself.
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("SDL_")}
        self.environment.update(LANGUAGE="en", SDL_AUDIODRIVER="dummy")

    def __enter__(self):
        with ExitStack() as stack:
            screen = "{}x{}x24".format(*self._size)
            command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp"]
            quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
            self.server = server = stack.enter_context(running([*command, "-noreset"], **quiet))
            self.environment["DISPLAY"] = f":{server.stdout.readline().strip()}"
            self.environment.pop("WAYLAND_DISPLAY", None)
            manager = ["openbox", "--startup", "echo ready"]
            stack.enter_context(running(manager, env=self.environment, **quiet)).stdout.readline()
            self.push(stack.pop_all())
        return self

    def start(self, *command, **options):
        return self.enter_context(running(command, env=self.environment, **options))

    def run(self, *words):
        command = list(map(str, words))
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def type_by_place(self, *chords):
        """By X's key codes, such as "50+12". Given a name, xdotool picks its own modifiers."""
        for chord in chords:
            codes = [code.zfill(3) for code in chord.split("+")]  # a lone digit would be a name
            self.xdotool("keydown", *codes, "keyup", *reversed(codes))

    def area(self):
        """The inside of the active window, in pixels: left, top, width, height."""
        about = self.run("xwininfo", "-id", self.xdotool("getactivewindow") or "1")
        return tuple(map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", about)))

    def window_class(self):
        about = self.run("xprop", "-id", self.xdotool("getactivewindow"), "WM_CLASS")
        return re.findall(r'"(.*?)"', about)

    def maximise(self, change="add"):
        self.run("wmctrl", "-r", ":ACTIVE:", "-b", f"{change},maximized_vert,maximized_horz")

    def full_screen(self, change):
        """As the window manager's own key or menu would."""
        self.run("wmctrl", "-r", ":ACTIVE:", "-b", f"{change},fullscreen")

    def set_root_property(self, name, form, value):
        self.run("xprop", "-root", "-f", name, form, "-set", name, value)

    def wait_for_title(self, title):
        wait_for(lambda: self.xdotool("getactivewindow", "getwindowname") == title, repr(title))

    def click(self, point):
        self.xdotool("getactivewindow", "mousemove", "--window", "%1", *point, "click", 1)
