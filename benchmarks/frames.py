"""Times the real app's frames, in a real window. `window.py` runs each part as its own process."""

import gc
import json
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from benchmarks.figures import milliseconds
from game.engine import Grid
from game.engine.codes.mailbag import LONGEST_PASTE
from game.engine.moves import Fire, Note, ToggleNote
from game.engine.setup import Setup
from game.flags import parse
from game.modes.on_the_board.hint_pages import Topic
from game.modes.ways_in.from_codes import playable
from game.solver import deal
from game.text.letters import message
from game.widgets.commands import ACCEPT
from tests.helpers import tour
from tests.helpers.cases import FAIR
from tests.helpers.driver import Driver
from tests.helpers.letters import a_wrong_check, reply_to
from tests.helpers.runs import rule
from tests.helpers.store import Store


class Frame(NamedTuple):
    spent: float
    sending: float
    """The part of `spent` that went on handing the finished picture to the X server."""

    @property
    def own(self):
        return self.spent - self.sending


class TimedWindow(pygame.Window):
    sending = 0

    def flip(self):
        TimedWindow.sending += milliseconds(super().flip)


class TimedDriver(Driver):
    """Plays at 60 frames a second, with the solver in its own process."""

    def __init__(self, folder, *flags):
        self.times = []
        pygame.Window = TimedWindow
        super().__init__(folder, *flags, real_jobs=True, size=(1280, 800))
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

    def wait_until(self, is_done):
        while not is_done():
            self.frame()

    def wait_after(self, key, is_done):
        """The seconds from a key until what it asks for is on the screen."""
        start = time.perf_counter()
        self.post_key(key)
        self.frame()
        self.wait_until(is_done)
        return time.perf_counter() - start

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


def new_board(folder, box):
    """The longest frame from Play in the menu to the first ray's peg."""
    player = TimedDriver(folder)
    player.context.change_variant(grid=parse(["--size", box]).size)
    player.keys("tab shift+tab")
    player.wait(1)
    player.take_times()
    player.press(ACCEPT)
    player.settle()
    player.wait(0.5)
    player.fire(3)
    player.settle()
    player.close()
    return max(player.times).spent


def busiest(folder, box, atom_count):
    """Every port is fired in play, replayed at a win, and fired at once in practice."""
    player = TimedDriver(folder, "--size", box, "--atoms", atom_count, "--seed", "1")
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
        animations[name] = [frame.own for frame in player.take_times()]
    player.close()
    return animations


def count_up(folder):
    """A run's fourth box with five busy relics, after every ray that it can pay for."""
    player = TimedDriver(folder, "--run", "--seed", "1")
    for _ in range(3):
        player.solve()
        player.keys("space return p 1")
        player.settle()
    mode, names = player.scene.mode, ("Knot", "Loom", "Web", "Tape measure", "Arrow")
    mode.run = replace(mode.run, relics=tuple(map(rule, names)))
    player.place(player.game.setup.molecule.atoms)
    player.fire(*player.board.grid.ports)
    player.wait(2)
    player.keys("c")
    player.take_times()  # a change of scene has a figure of its own
    player.wait_until(lambda: not player.scene.time.is_running)
    player.close()
    return {"count-up": [frame.own for frame in player.times]}


def every_scene(folder):
    """The longest frame on the way to each screen."""
    player = TimedDriver(folder)
    screens = chain(
        tour.game_screens(player, Grid(), 5),
        tour.other_screens(player, ("Ana", "Ben")),
    )
    longest = [(name, max(player.take_times(), default=[0])[0]) for name in screens]
    player.close()
    return longest


def waits(folder, box, seed):
    """The longest waits, in seconds, of a brisk player of 15 atoms who takes two hints and wins."""
    player = TimedDriver(folder, "--size", box, "--atoms", "15", "--seed", seed)
    player.wait_until(lambda: player.board.can_fire)
    hints, ports = [], Random(1).sample(player.board.grid.ports, 30)
    for some in (ports[:15], ports[15:]):
        for port in some:
            player.fire(port)
            player.wait(0.4)
        player.wait(5)
        hints.append(player.wait_after("h", lambda: player.board.hint.page.topic != Topic.THINKING))
        player.keys("escape")
    for square in sorted(player.game.setup.molecule.atoms):
        player.place([square])
        player.wait(0.3)
    result = player.wait_after("c", lambda: player.scene_name == "Reveal")
    player.wait_until(lambda: not player.scene.time.is_running)
    review = player.wait_after("r", lambda: player.scene._story.length)
    player.keys("escape")
    again = player.wait_after("n", lambda: player.board.can_fire)
    player.close()
    return {
        "a hint": max(hints),
        "the result": result,
        "the review's first point": review,
        "Play again": again,
    }


def resuming(folder):
    """The longest frame, and all the seconds, from Continue to a game of 50,000 moves."""
    chance, grid = Random(1), Grid()
    notes = (ToggleNote(chance.choice(grid.squares), Note.CROSS) for _ in range(50_000))
    with Store(folder) as store:
        store.keep(Setup(deal(grid, 4, 1)), list(notes))
    gc.collect()  # a real launch does not begin with the game that made the record
    player = TimedDriver(folder)
    seconds = player.wait_after("c", lambda: player.scene_name == "Solo")
    player.close()
    return max(player.times).spent, seconds


def a_chat(folder):
    """The milliseconds from the longest paste, with 100 replies, until its table is drawn."""
    player = Driver(folder, "--friend")
    player.place(FAIR.atoms)
    player.keys("c")
    first = playable(pygame.scrap.get_text()).letters[0]
    moves = *map(Fire, range(1, 13)), *a_wrong_check(FAIR)
    replies = [reply_to(first, f"Pupil {n}", 100 + n, moves) for n in range(100)]
    chat = "\n".join(map(message, replies)) + "\nSee you all in class. " * LONGEST_PASTE
    spent = milliseconds(player.paste, chat[:LONGEST_PASTE])
    assert len(player.scene.view.replies) == len(replies)
    player.close()
    return spent


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(globals()[sys.argv[1]](Path(scratch), *sys.argv[2:])))
