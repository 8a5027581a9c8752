"""Times the real app's frames, in a real window. `window.py` runs each part as its own process."""

import json
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from benchmarks.figures import milliseconds
from game.engine import Grid
from game.scenes.panels.coaching import HINT
from game.scenes.panels.marking import UNDO
from game.widgets.commands import BACK
from tests.helpers.driver import Driver
from tests.helpers.runs import rule


class Frame(NamedTuple):
    spent: float
    sending: float
    """The part of `spent` that went on handing the finished picture to the X server."""


class TimedWindow(pygame.Window):
    sending = 0

    def flip(self):
        TimedWindow.sending += milliseconds(super().flip)


class TimedDriver(Driver):
    """Plays at 60 frames a second, with the solver in its own process."""

    def __init__(self, folder, *flags, **options):
        self.times = []
        pygame.Window = TimedWindow
        super().__init__(folder, *flags, real_jobs=True, **options)
        del self.context.speaker.play  # the real one again
        self.wait(2)
        self.take_times()

    def take_times(self):
        times, self.times = self.times, []
        return times

    def frame(self, seconds=1 / 60):
        TimedWindow.sending = 0
        spent = milliseconds(super().frame, seconds)
        self.times.append(Frame(spent, TimedWindow.sending))
        time.sleep(max(0, 1 / 60 - spent / 1000))

    def press(self, *names):
        super().press(*names)
        self.wait(0.1)

    def keys(self, chords):
        """Ten a second, which is as fast as people type."""
        for chord in chords.split():
            super().keys(chord)
            self.wait(5 / 60)

    def port(self, port):
        """Without the tree of controls, whose squares a timed frame would then have to free."""
        return self.geometry.button(port)

    def fire(self, *ports):
        for port in ports:
            super().fire(port)
            self.wait(5 / 60)

    def settle(self):
        super().settle()
        while self.context.jobs.is_thinking:
            self.frame()


def busiest(folder, box, atom_count, width, height):
    """Every port is fired in play, replayed at a win, and fired at once in practice."""
    flags = "--size", f"{box}x{box}" if box.isdecimal() else box, "--atoms", atom_count
    player = TimedDriver(folder, *flags, "--seed", "1", size=(int(width), int(height)))
    player.settle()
    grid, told = player.game.setup.variant.size
    player.context.change_variant(grid=grid, atom_count=told)
    player.place(player.game.setup.molecule.atoms)
    player.wait(1)
    animations = {}
    for name, keys in (("play", ""), ("reveal", "c"), ("practice", "q p a")):
        player.keys(keys)
        player.take_times()  # a change of scene has a figure of its own
        if name == "play":
            player.fire(*grid.ports)
        while player.scene.time.is_running:
            player.frame()
        animations[name] = player.take_times()
    player.close()
    return animations


def busiest_run(folder, width, height):
    """A run's fourth box with five busy relics: every ray that it can pay for, and the count-up."""
    player = TimedDriver(folder, "--run", "--seed", "1", size=(int(width), int(height)))
    for _ in range(3):
        player.solve()
        player.keys("space return p 1")
        player.settle()
    mode, names = player.scene.mode, ("Knot", "Loom", "Web", "Tape measure", "Arrow")
    mode.run = replace(mode.run, relics=tuple(map(rule, names)))
    player.place(player.game.setup.molecule.atoms)
    player.take_times()
    player.fire(*player.board.grid.ports)
    player.wait(2)
    seeking = player.take_times()
    player.keys("c")
    player.settle()
    player.close()
    return {"run": seeking, "count-up": player.take_times()}


def every_scene(folder):
    """The longest frame on the way to each screen."""
    from tests.helpers import tour

    player = TimedDriver(folder, size=(1280, 800))
    screens = chain(
        tour.game_screens(player, Grid(), 5),
        tour.game_screens(player, Grid(12, 12), 8),
        tour.other_screens(player, ("Ana", "Ben")),
    )
    longest = [(name, max(player.take_times(), default=[0])[0]) for name in screens]
    player.close()
    return longest


def resizing(folder):
    player = TimedDriver(folder, "--seed", "1", size=(800, 600))
    player.fire(*Grid().ports)
    player.take_times()
    for step in range(101):
        player.resize((800 + step * 112 // 10, 600 + step * 48 // 10))
        player.frame()
    player.wait(1)
    player.close()
    return [frame.spent for frame in player.times]


def responses(folder):
    """For each kind of click, the frames until the window's pixels change."""
    player, counts = TimedDriver(folder, "--seed", "1", size=(1280, 800)), []
    buttons = (player.control(name).rect.center for name in (UNDO, HINT, BACK))
    for target in (player.port(21), player.square((3, 3)), *buttons):
        player.hover(target)
        player.settle()
        before, first = player.surface.get_buffer().raw, player.frames
        player.click(target)
        while player.surface.get_buffer().raw == before and player.frames < first + 60:
            player.frame()
        counts.append(player.frames - first)
    player.close()
    return counts


def opening_records(_, full_folder):
    player = TimedDriver(Path(full_folder), size=(1280, 800))
    player.keys("r right right pagedown")
    player.close()
    return max(player.times).spent


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(globals()[sys.argv[1]](Path(scratch), *sys.argv[2:])))
