"""A player who never sees the window, and the private accessibility bus that they use."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.engine import Grid
from game.engine.codes.puzzles import Riddle
from game.engine.rays import Ray
from game.engine.setup import Scoring
from game.solver.evidence import Evidence
from game.solver.players.decisions import Strength
from game.solver.players.playing import decide
from game.text.squares import square_name
from tests.helpers.cases import ROOT
from tests.helpers.desktop import Desktop, running, wait_for

LAUNCHER, SYSTEM_PYTHON = Path("/usr/libexec/at-spi-bus-launcher"), "/usr/bin/python3"
HAS_A_BUS = LAUNCHER.exists() and Path("/usr/lib/python3/dist-packages/pyatspi").exists()
_PEG = re.compile(r"Port (\d+), (absorbed|reflected|to (\d+))")


@contextmanager
def desktop_with_a_bus(scratch):
    with Desktop() as desktop:
        (runtime := scratch / "run").mkdir(0o700)
        desktop.environment |= {"XDG_RUNTIME_DIR": str(runtime), "GSETTINGS_BACKEND": "memory"}
        desktop.environment.pop("AT_SPI_BUS_ADDRESS", None)
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        bus = desktop.start("dbus-daemon", "--session", "--nofork", "--print-address", **quiet)
        desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        desktop.start(LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1", **quiet)
        wait_for(lambda: "AT_SPI_BUS(" in desktop.run("xprop", "-root", "AT_SPI_BUS"), "the bus")
        yield desktop


class BlindPlayer(ExitStack):
    def __init__(self, desktop, folder, *flags, program=(sys.executable, "-m", "game")):
        super().__init__()
        options = {"env": desktop.environment, "cwd": ROOT, "text": True}
        client = SYSTEM_PYTHON, Path(__file__).with_name("bus_client.py")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._client = self.enter_context(running(client, **options, **pipes))
        game = *program, "--mute", "--data-dir", folder, *flags
        self.enter_context(running(game, **options))
        self.heard, self.tree = [], []
        self.look()

    def _ask(self, path):
        print(json.dumps(path), file=self._client.stdin, flush=True)
        answer = json.loads(self._client.stdout.readline())
        self.heard += answer["heard"]
        return answer["tree"]

    def look(self):
        self.tree = wait_for(lambda: self._ask([]), "the tree")
        if not self.heard:  # a reader begins with whatever has the focus
            self.heard += (each["description"] for each in self.tree if each["has_focus"])
        return self.tree

    @property
    def title(self):
        return self.tree[0]["name"]

    def find(self, pattern, roles="push button|table cell|radio button"):
        named = (each for each in self.tree if re.match(pattern, each["name"]))
        return next((n for n in named if re.fullmatch(roles, n["role"]) and n["is_enabled"]), None)

    def press(self, *patterns):
        """Press each in turn, as soon as it is there, and wait for something to come of it."""
        for pattern in patterns:
            node = self.find(pattern) or wait_for(
                lambda pattern=pattern: self.look() and self.find(pattern), pattern, 30
            )
            before = self.tree
            self._ask(node["path"])
            wait_for(lambda before=before: self.look() != before, f"what {pattern} does", 30)

    def wait_to_hear(self, pattern):
        wait_for(lambda: self.look() and re.search(pattern, " ".join(self.heard)), pattern, 30)

    @property
    def grid(self):
        names = (re.match(r"([A-T])(\d+)\b", each["name"]) for each in self._cells)
        *_, (letter, row) = (name.groups() for name in names if name)
        return Grid(int(row), ord(letter) - ord("A") + 1)

    @property
    def _cells(self):
        return [each for each in self.tree if each["role"] == "table cell"]

    @property
    def rays(self):
        pegs = filter(None, (_PEG.match(each["name"]) for each in self._cells))
        return tuple(
            Ray(int(port), None if peg == "absorbed" else int(end or port))
            for port, peg, end in (each.groups() for each in pegs)
        )

    def solve(self, atom_count):
        """Fire until one answer is left, put the marbles on it, and check if there is a Check."""
        while (
            decision := decide(Strength.ACE, self._evidence(atom_count), Scoring.STANDARD, 1)
        ).port:
            self.press(f"Port {decision.port},")
        answer = {square_name(atom) for atom in decision.marbles}
        down = {each["name"].split(",")[0] for each in self._cells if ", Marble" in each["name"]}
        self.press(*(rf"{name}\b" for name in (*down - answer, *answer - down)))
        if self.find("Check"):
            self.press("Check")

    def _evidence(self, atom_count):
        rays, names = (
            Riddle(self.grid, atom_count, self.rays).rays,
            (c["name"] for c in self._cells),
        )
        jammed = frozenset(int(re.search(r"\d+", name)[0]) for name in names if "jammed" in name)
        return Evidence(self.grid, atom_count, rays, jammed=jammed)
