"""A whole chat of replies to one first message, pasted into the window."""

import tempfile
from pathlib import Path
from statistics import median

import pygame

from benchmarks.figures import Figure, milliseconds
from game.engine.codes.mailbag import LONGEST_PASTE
from game.engine.moves import Fire
from game.modes.ways_in.from_codes import playable
from game.text.letters import message
from tests.helpers.cases import FAIR
from tests.helpers.driver import Driver
from tests.helpers.letters import a_wrong_check, reply_to

REPLIES = 100


def figures():
    times = [time_of_a_paste() for _ in range(5)]
    name = f"a paste of {REPLIES} replies in {LONGEST_PASTE:,} characters, until its table is drawn"
    yield Figure(name, median(times), " ms", 1000)


def time_of_a_paste():
    with tempfile.TemporaryDirectory() as folder:
        player = Driver(Path(folder), "--friend")
        player.place(FAIR.atoms)
        player.keys("c")
        first = playable(pygame.scrap.get_text()).letters[0]
        moves = *map(Fire, range(1, 13)), *a_wrong_check(FAIR)
        replies = (reply_to(first, f"Pupil {n}", 100 + n, moves) for n in range(REPLIES))
        chat = "\n".join(map(message, replies)) + "\nSee you all in class. " * LONGEST_PASTE
        taken = milliseconds(player.paste, chat[:LONGEST_PASTE])
        assert len(player.scene.view.replies) == REPLIES
        player.close()
    return taken
