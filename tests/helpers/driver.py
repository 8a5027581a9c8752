"""Plays the real app through its real loop, by posting the events that a person would cause."""

import os
from itertools import count

import pygame

from game.app import App
from game.assets import asset_path
from game.board.geometry import BoardLayout
from game.engine import to_code
from game.flags import parse
from game.modes.on_the_board.view import Aid
from game.modes.tutorial.progress import Subject
from game.scenes.context import Context
from game.scenes.panels.offers import HINT_COST
from game.scenes.panels.parts import CHECK
from game.scenes.play import PlayScene
from game.scenes.ways_in import first_transition
from game.text.signs import Sign
from game.widgets.commands import BACK, MAIN_MENU
from game.widgets.controls import ControlRole, State
from tests.helpers.inline_jobs import InlineJobs
from tests.helpers.store import TODAY
from tests.helpers.watched import text_on

os.environ["LANGUAGE"] = "en"  # whatever the system speaks; other processes inherit it
SOUNDS = {path.name.partition(".")[0] for path in asset_path("sounds").glob("*.wav")}
ALL_THAT_IS_TAUGHT = *(sign.name for sign in Sign), *Aid, *Subject, HINT_COST

_MODIFIERS = {
    "ctrl": pygame.KMOD_LCTRL,
    "shift": pygame.KMOD_LSHIFT,
    "cmd": pygame.KMOD_LGUI,
    "alt": pygame.KMOD_LALT,
}


class Driver:
    def __init__(
        self, folder, *flags, molecule=None, size=None, real_jobs=False, clock=None, is_new=False
    ):
        options = parse([*flags, *(["--code", to_code(molecule)] if molecule else [])])
        self.context = context = Context(folder, options.mute)
        if not real_jobs:
            context.jobs = InlineJobs()
        context.clock = clock or context.clock
        if not is_new:
            context.teach(*ALL_THAT_IS_TAUGHT)
        context.today = lambda: TODAY
        context.new_seed = count(1 + context.records.history_length()).__next__
        self.sounds, self.opened = [], []
        context.documents, context.open_address = lambda: folder / "documents", self.opened.append
        context.speaker.play = self._hear
        if size:
            context.change_settings(window_size=size)
        self.app = App(context, first_transition(options, context))
        self.frames = 0
        pygame.event.clear()
        self.frame()

    def _hear(self, name, volume, pan):
        assert name in SOUNDS, f"there is no sound {name!r}"
        if volume:
            self.sounds.append((name, self.frames, pan))
            del self.sounds[:-1000]

    def close(self):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def scene_name(self):
        """The play scene goes by the view that it shows."""
        shown = self.scene.view if isinstance(self.scene, PlayScene) else self.scene
        return type(shown).__name__.removesuffix("View").removesuffix("Scene")

    @property
    def game(self):
        """The whole game, with its atoms, which the scene itself cannot see."""
        if hasattr(self.scene, "game"):
            return self.scene.game
        mode = self.scene.mode
        if hasattr(mode, "run"):
            return mode.run.box.game
        return (getattr(mode, "seeking", None) or mode.activity).game

    @property
    def board(self):
        return self.scene.view.board

    @property
    def title(self):
        return self.app.window.native.title

    @property
    def surface(self):
        return self.app.window.native.get_surface()

    @property
    def screen(self):
        """All the text that is showing."""
        return text_on(self.app.sheet)

    def frame(self, seconds=1 / 60):
        self.frames += 1
        self.app.run_frame(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self.frame()

    def wait_for_the_disk(self):
        self.context.database.catch_up()
        self.frame()

    def settle(self):
        """Until nothing moves and the coach has answered. The menu's board never rests."""
        for _ in range(200):
            if not (self.scene.time.is_running or self.context.jobs.is_thinking):
                break
            self.frame(0.25)

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def hover(self, point):
        self.post(pygame.MOUSEMOTION, pos=point)
        self.frame()

    def click(self, point, button=1):
        self.drag(point, point, button)

    def drag(self, start, end, button=1):
        self.post(pygame.MOUSEMOTION, pos=start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.frame()

    def control(self, wanted):
        """The control with this id, which must be drawn."""
        assert self.shows(wanted), f"{wanted} is not on the screen: {self.screen}"
        return self._find(wanted)

    def shows(self, wanted):
        control = self._find(wanted)
        return control is not None and control.state is not State.UNSEEN

    def _find(self, wanted):
        return next((each for each in self.app.sheet.root.walk() if each.id == wanted), None)

    def press(self, *commands):
        """Click the buttons with these ids."""
        for command in commands:
            self.click(self.control(command).rect.center)

    def pick(self, command):
        """Open the menu behind Esc, and click one of its lines."""
        self.press(BACK, command)

    def ask_why_not(self, square):
        self.hover(self.square(square))
        self.keys("w")

    def leave(self):
        """Go back a screen, or from a board to the main menu."""
        self.keys("escape")
        if self.shows(MAIN_MENU) and self.scene.dialog:
            self.keys("q")

    def choose(self, command, nth):
        """Click an option of a chooser, counting from 0."""
        self.click(self.control(command).children[nth].rect.center)

    @property
    def geometry(self):
        return BoardLayout.fitting(self.scene.tabletop.grid, self.app.sheet.layout.board_area)

    def square(self, square):
        return self.control((ControlRole.SQUARE, square)).rect.center

    def port(self, port):
        return self.control((ControlRole.PORT, port)).rect.center

    def peg(self, port):
        return self.control((ControlRole.PEG, port)).rect.center

    def fire(self, *ports):
        for port in ports:
            self.click(self.port(port))

    def place(self, squares):
        for square in sorted(squares):
            self.click(self.square(square))

    def place_the_answer(self):
        marbles, atoms = self.game.marks.marbles, self.game.setup.molecule.atoms
        self.place(marbles - atoms)
        self.place(atoms - marbles)

    def solve(self):
        self.place_the_answer()
        self.press(CHECK)

    def post_key(self, chord):
        *modifiers, name = chord.split("+")
        key = pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=key, scancode=0, mod=sum(_MODIFIERS[m] for m in modifiers))
        is_text_input_on = self.app._devices.keyboard.expects_text
        if is_text_input_on and not modifiers and (len(name) == 1 or name == "space"):
            self.post(pygame.TEXTINPUT, text=chr(key))
        self.post(pygame.KEYUP, key=key)

    def keys(self, chords):
        """Such as "2 1 return ctrl+z". The word "leave" does as `leave` does."""
        for chord in chords.split():
            if chord == "leave":
                self.leave()
            else:
                self.post_key(chord)
                self.frame()

    def place_by_keys(self, squares):
        for row, col in sorted(squares):
            self.keys("home" + " down" * row + " right" * col + " space")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.keys("ctrl+v")

    def resize(self, size):
        self.app.window.native.minimum_size = 1, 1
        self.app.window.native.size = size
        self.frame()
