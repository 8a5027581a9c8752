"""Seeded random input for the real app, with its promises checked after every event.

python -m tests.soak.random_play --events 1000000
"""

import argparse
import gc
import os
import sys
import tempfile
from collections import Counter
from functools import _lru_cache_wrapper, cache, partial
from pathlib import Path
from random import Random

import psutil
import pygame
from msgspec.structs import replace

from game.engine import Grid, Molecule, to_code
from game.engine.atom_counts import counts_in, most
from game.engine.codes.mailbag import Mailbag
from game.engine.codes.puzzles import to_puzzle_code
from game.engine.codes.runs import RunChallenge
from game.engine.game import Game
from game.engine.moves import CheckMarbles, Fire, GiveUp, PlaceMarks, SeeHint
from game.engine.setup import Challenge, Lid, Scoring, Setup, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.worksheet import Worksheet
from game.jobs import remote
from game.modes.lid_on.dealing import DealingView
from game.modes.match.far_match import FarMatch
from game.modes.match.for_a_friend import FriendsResult
from game.modes.match.mode import MatchMode
from game.modes.match.rival import Rival
from game.modes.match.rules import Match, StartRound
from game.modes.mode import Onwards
from game.modes.puzzles.drills import drill_of
from game.modes.puzzles.endless import Endless, Series
from game.modes.puzzles.mode import PuzzleView
from game.modes.puzzles.training import Training
from game.modes.run.mode import RunMode
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared
from game.paper.files import pdf_of
from game.scenes.panels.parts import CHECK
from game.solver import puzzle
from game.solver.cards.card import Pattern
from game.solver.dealing import any_twin, deal_from
from game.solver.players.decisions import Strength
from game.system import screen_reader
from game.text.language import number
from game.text.letters import message
from game.widgets.controls import ControlRole
from game.widgets.requests import Go, Play
from tests.helpers.cases import FAIR, TWIN_A, people
from tests.helpers.driver import Driver
from tests.helpers.inline_jobs import InlineJobs
from tests.helpers.letters import a_wrong_check, first_letter, reply_to
from tests.helpers.reader import Reader
from tests.helpers.store import long_game, state_of

KEYS = [
    *"abcdeghjklmnoprstuwxyz0123456789",
    *["up", "down", "left", "right", "space", "return", "tab"] * 3,
    *[
        "home",
        "end",
        "pageup",
        "pagedown",
        "backspace",
        "delete",
        "enter",
        "escape",
        "f1",
        *("f2", "f3", "f4", "f5"),
        "f11",
        "shift+tab",
        "shift+/",
        "[2]",
    ],
    "ctrl+backspace",
    *(f"ctrl+{letter}" for letter in "zzycva"),
]
PUZZLE_CODE = to_puzzle_code(puzzle(Grid(5, 5), 2, 1, seed=1).riddle)
TEXTS = [
    *(to_code(FAIR), f"Code: {to_code(TWIN_A).lower()}!", "B884-0000", "x" * 5000, "?", "٣", "²"),
    *(
        PUZZLE_CODE,
        "run 7",
        RunChallenge(5, 1, 900).code,
        RunChallenge(5, 1, 900, rulebook=1, kit=2, locked=77).code,
        "X884-0XRH-4002-F0C8",
        "w8h8m3M6:02b02585a27d2e003add3265",
    ),
    *("", " ", "\u200b", "\u202e\u0301", "李小龍", "مرحبا", "👩‍🔬", "'; --", "a\nb\tc", "W" * 16),
]
WAYS_IN = ["t" + " n" * 3, "r right right down", "c", "s", "o", "e"]
WAYS_IN += ["z return", "training", "f1 i d", "ctrl+v return"]
WAYS_IN += [
    "u return",
    "u l",
    "relics",
    "u d",
    "u return escape g y",
    "p z",
    "p",
    "f1",
    "return g y",
    "return g y r",
]
WAYS_IN += ["w", "z", "endless", "result", "rival wait r wait c", "friend return r wait c return"]
WAYS_IN += ["friend" + " return r wait c return wait g y wait n" * 2]
WAYS_IN += ["invite r wait c", "invitation return", "reply return", "replies", "long-game"]
"""Keys to press in the menu. A way may begin with one of `BEGINNINGS`, and `wait` for the coach."""
VARIANTS = [
    *(Variant(), Variant(lid=Lid.GLASS), Variant(scoring=Scoring.BOARD_GAME)),
    *(Variant(HexGrid(4), 3), Variant(Grid(6, 6), range(2, 5)), Variant(Grid(5, 14), 2)),
    *(Variant(HexGrid(), range(3, 5), lid=Lid.GLASS), Variant(Grid(16, 16), 3)),
]
SMALL_MATCH = Match(people("Ana", "Ben"), Variant(Grid(5, 5), 2))
LETTER = first_letter(Molecule(Grid(5, 5), {(1, 1), (3, 2)}))
TEXTS += message(LETTER), message(LETTER)[:-3], message(reply_to(LETTER))


def answered(context, friends):
    """What replies to a new first letter lead to."""
    mode = FarMatch.invite(context, LETTER.terms)
    mode.keep(StartRound(to_code(LETTER.hidden)))
    moves = Fire(2), *a_wrong_check(LETTER.hidden)
    replies = (reply_to(mode.last_letter, sender=n + 1, moves=moves) for n in range(friends))
    return begin_shared(context, Mailbag(tuple(replies)))


def a_first_box_solved(context):
    mode = RunMode.begin(context)
    while isinstance(mode.view, DealingView):
        context.jobs.poll()
        mode.play(Onwards()) if mode.view.has_failed else mode.poll()
    mode.play(PlaceMarks(mode.run.game.setup.molecule.atoms, frozenset()))
    mode.play(CheckMarbles())
    return mode


BEGINNINGS = {
    "relics": a_first_box_solved,
    "invite": lambda context: FarMatch.invite(context, LETTER.terms),
    "invitation": lambda context: begin_shared(
        context, Mailbag((replace(LETTER, match_id=context.new_seed()),))
    ),
    "reply": partial(answered, friends=1),
    "replies": partial(answered, friends=3),
    "endless": lambda context: Endless.next_of(context, Series(Variant(Grid(6, 6), 3), 2)),
    "training": Training.go_on,
    "drill": lambda context: drill_of(context, Pattern.ZIGZAG),
    "result": lambda context: FriendsResult(context, Setup(FAIR), Challenge(3, True, False)),
    "long-game": long_game,
    "friend": lambda context: MatchMode.begin(context, SMALL_MATCH),
    "rival": lambda context: MatchMode.begin(
        context, replace(SMALL_MATCH, seats=(*people("You"), Rival("It", Strength.NOVICE, 1)))
    ),
}
UNTYPABLE = ["\0", "\ud800"]
WINDOW_EVENTS = [
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN),
]


class FickleJobs(InlineJobs):
    """Late, and now and then dead. It mostly dies on long jobs, which keeps a long run quick."""

    def __init__(self, chance):
        super().__init__()
        self._chance = chance

    def poll(self):
        if not (waiting := self.asked.waiting or self.ahead.waiting):
            return False
        question = waiting[0]
        if self._chance.random() < (0.995 if question.can_wait else 0.6):
            return False
        if question.job.func is remote.drill:
            question.job = partial(any_drill_of, question.job.args[0])
        self.is_broken = self._chance.random() < (0.97 if is_long(question.job) else 0.05)
        return super().poll()


@cache
def any_drill_of(pattern):
    return remote.drill(pattern, 1)


def is_long(job):
    if job.func is pdf_of:
        return True
    about = job.args[0]
    if job.func is any_twin and len(about.atoms) > 5:
        return True
    grids = (getattr(each, "grid", each) for each in job.args)
    return job.func is not deal_from and any(getattr(grid, "area", 0) > 64 for grid in grids)


def tally(game):
    """The score, worked out afresh from the moves by the rules as they are written."""
    molecule, score, pegged, checked = game.setup.molecule, 0, set(), set()
    worksheet = Worksheet(molecule.grid, most(game.setup.atom_count))
    for move in game.moves:
        marbles = worksheet.marks.marbles
        if isinstance(move, Fire):
            pegs = {move.port, molecule.fire(move.port).exit} - {None} - pegged
            score += len(pegs) if game.setup.scoring is Scoring.BOARD_GAME else bool(pegs)
            pegged |= pegs
        elif move == GiveUp() or (move == CheckMarbles() and marbles not in checked):
            checked.add(marbles)
            is_allowed = len(marbles) in counts_in(game.setup.atom_count)
            if not (is_allowed and Molecule(molecule.grid, marbles).answers_like(molecule)):
                missed, wrong = len(molecule.atoms - marbles), len(marbles - molecule.atoms)
                score += 5 * (missed if move == GiveUp() else max(wrong, 1))
        elif move not in (CheckMarbles(), SeeHint()):
            worksheet = worksheet.after(move)
    return score


def what_is_kept(state):
    """A friend's score that comes after a game is over is shown beside it, and not stored."""
    if isinstance(state, Game) and state.is_over:
        return replace(state, setup=replace(state.setup, challenge=None))
    return state


class RandomPlayer:
    def __init__(self, driver, seed):
        self.driver, self.chance = driver, Random(seed)
        driver.context.jobs = FickleJobs(self.chance)
        self.scenes, self.boxes = Counter(), Counter()
        self.in_mid_animation = 0
        self._verified, self._reader = (None, None), None
        self._acts = {
            self._key: 380,
            self._click_a_control: 110,
            self._click_the_board: 200,
            self._mouse: 220,
            self._finger: 90,
            self._pad: 70,
            self._screen_reader: 40,
            self._wheel: 25,
            self._type: 25,
            self._paste: 8,
            self._window_event: 10,
            self._solve: 6,
            self.go_elsewhere: 3,
            self._resize: 1,
        }

    def play(self, events):
        driver, chance = self.driver, self.chance
        for act in chance.choices(list(self._acts), list(self._acts.values()), k=events):
            self.scenes[driver.scene_name] += 1
            self.boxes[str(driver.scene.grid)] += 1
            self.in_mid_animation += driver.scene.time.is_running
            act()
            driver.frame(chance.choice((0, 1 / 144, 1 / 60, 1 / 60, 0.1, 7)))
            driver.app.is_running = True  # Quit is one more button to survive
            self._verify()

    def _verify(self):
        """What is stored replays to what is being played, and the score follows the rules."""
        driver = self.driver
        mode = getattr(driver.scene, "mode", None)
        mode = mode.turn.back if hasattr(mode, "turn") else mode
        if not (mode and mode.save):
            return
        state = state_of(mode), driver.title
        if state[0] is not self._verified[0] or state[1] != self._verified[1]:
            self._verified = state
            stored = from_records.open_row(driver.context, mode.save.row)
            assert what_is_kept(state_of(stored)) == what_is_kept(state[0])
            if driver.scene_name in ("Solo", "Round", "Reveal"):
                assert driver.title.endswith(f" {number(tally(driver.game))}")
            if driver.scene_name == "Run":
                assert 0 <= mode.run.energy <= 15 - mode.run.book.tier

    def _point(self):
        width, height = self.driver.surface.size
        return self.chance.randint(-40, width + 40), self.chance.randint(-40, height + 40)

    def _post_click(self, point, button=1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.driver.post(kind, pos=point, button=button)

    def _key(self):
        self.driver.post_key(self.chance.choice(KEYS))

    def _click_a_control(self):
        rect = self.chance.choice(
            [each.rect for each in self.driver.app.sheet.controls if each.rect]
        )
        self._post_click((rect.left + int(self.chance.random() * rect.width), rect.centery))

    def _click_the_board(self):
        if not self.driver.shows(ControlRole.GRID):
            return self._click_a_control()
        _, *places = self.driver.control(ControlRole.GRID).walk()
        point = self.chance.choice(places).rect.center
        return self._post_click(point, self.chance.choice((1, 1, 1, 3)))

    def _mouse(self):
        """Presses, moves and releases in any order, which makes drags whole and broken."""
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        button = self.chance.choice((1, 1, 1, 1, 2, 3, 4, 5))
        self.driver.post(self.chance.choice(kinds), pos=self._point(), button=button)

    def _finger(self):
        (x, y), (width, height) = self._point(), self.driver.surface.size
        kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        for kind in self.chance.choice((kinds, kinds, kinds[:1], kinds[1:])):
            finger = {"touch_id": 7, "finger_id": int(self.chance.random() < 0.1)}
            self.driver.post(kind, x=x / width, y=y / height, **finger)

    def _pad(self):
        button, tilt = self.chance.randrange(15), self.chance.randint(-32768, 32767)
        self.driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        if self.chance.random() < 0.9:
            self.driver.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        for value in (tilt, 0) if self.chance.random() < 0.3 else ():
            self.driver.post(
                pygame.CONTROLLERAXISMOTION, instance_id=0, axis=button % 6, value=value
            )

    def _screen_reader(self):
        """It comes, does one thing to any node whatever, and mostly goes again."""
        self._reader = reader = self._reader or Reader(self.driver)
        screen_reader.post(is_listening=True)
        self.driver.frame()
        del reader.trees[:-1], reader.announcements[:]
        action = self.chance.choice(("CLICK", "CLICK", "FOCUS", "INCREMENT", "DECREMENT"))
        reader.operate(self.chance.choice(reader.nodes), action)
        screen_reader.post(is_listening=self.chance.random() < 0.1)

    def _wheel(self):
        self.driver.post(pygame.MOUSEWHEEL, y=self.chance.randint(-9, 9))

    def _type(self):
        self.driver.post(pygame.TEXTINPUT, text=self.chance.choice(TEXTS + UNTYPABLE))

    def _paste(self):
        pygame.scrap.put_text(self.chance.choice(TEXTS))
        self.driver.post_key("ctrl+v")

    def _window_event(self):
        self.driver.post(self.chance.choice(WINDOW_EVENTS))

    def _solve(self):
        """Chance alone would hardly ever win."""
        driver = self.driver
        view = getattr(driver.scene, "view", None)
        is_unsolved = driver.shows(CHECK) or (isinstance(view, PuzzleView) and not view.solved)
        if is_unsolved and driver.shows(ControlRole.GRID):
            marbles, atoms = driver.game.marks.marbles, driver.game.setup.molecule.atoms
            for square in (*sorted(marbles - atoms), *sorted(atoms - marbles)):
                self._post_click(driver.square(square))
            driver.post_key("c")

    def go_elsewhere(self, way=None):
        """Nor would it often take the long ways in."""
        pygame.scrap.put_text(PUZZLE_CODE)
        for _ in range(4):
            if self.driver.scene_name != "Menu":
                self.driver.leave()
        if self.driver.scene_name == "Menu" and self.chance.random() < 0.3:
            self.driver.context.change_settings(variant=self.chance.choice(VARIANTS))
            self.driver.app.go(Go.MENU)
        for key in (way or self.chance.choice(WAYS_IN)).split():
            if key in BEGINNINGS:
                self.driver.app.go(Play(BEGINNINGS[key](self.driver.context)))
            elif key == "wait":
                self.driver.frame()
                self.driver.settle()
            else:
                self.driver.post_key(key)

    def _resize(self):
        odd = self.chance.randint(1, 1400), self.chance.randint(1, 1400)
        self.driver.resize(odd if self.chance.random() < 0.4 else (800, 600))


def blocks_in_use():
    """Python's allocations, apart from the bounded caches, which swing with the sizes of box."""
    gc.unfreeze()
    for each in gc.get_objects():
        if isinstance(each, _lru_cache_wrapper) and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()
    return sys.getallocatedblocks()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or it would survive being told to end, too
    with tempfile.TemporaryDirectory() as folder:
        player, blocks = RandomPlayer(Driver(Path(folder), is_new=True), options.seed), []
        for nth in range(1, 21):
            player.play(options.events // 20)
            blocks.append(blocks_in_use())
            events, size = options.events // 20 * nth, psutil.Process().memory_info().rss / 2**20
            print(f"{events:>9,} events {size:6.1f} MiB {blocks[-1]:>9,} blocks", flush=True)
        player.driver.close()
    print(f"By box: {dict(player.boxes.most_common(12))}")
    print(f"In mid-animation: {player.in_mid_animation:,}. By scene: {dict(player.scenes)}")
    # The first quarter imports every mode. The MiB are no guide: the records are held in memory.
    if min(blocks[15:]) > 1.05 * max(blocks[5:10]):
        sys.exit("Memory grew.")


if __name__ == "__main__":
    main()
