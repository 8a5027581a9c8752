"""Short cuts through a run, for tests that know the answers."""

from game.engine.moves import CheckMarbles, Fire, GiveUp, PlaceMarks
from game.modes.run.boxes import Tool, offer_after
from game.modes.run.mode import RunMode
from game.modes.run.rules import TakeTool


def begin(store, seed=None):
    return store.arrive(RunMode.begin(store, seed))


def result_of(store, mode):
    return store.play(mode, GiveUp()).view


def atoms_of(mode):
    return mode.run.box.game.setup.molecule.atoms


def marbles(mode, wrong=0, skip=0):
    """All of them, with so many on wrong squares. `skip` gives other wrong squares."""
    atoms, squares = atoms_of(mode), mode.run.box.game.setup.grid.squares
    empty = [square for square in squares if square not in atoms][skip:]
    return PlaceMarks(frozenset(sorted(atoms)[wrong:] + empty[:wrong]), frozenset())


def solve_box(store, mode, tool=None):
    store.play(mode, marbles(mode), CheckMarbles())
    return store.play(mode, TakeTool(tool or mode.run.offer[0]))


def spend(store, mode, down_to):
    """By wrong checks and then rays."""
    for skip in range((mode.run.energy - down_to) // 5):
        store.play(mode, marbles(mode, 1, skip + 5), CheckMarbles())
    for port in mode.run.box.game.setup.grid.ports:
        if mode.run.energy > down_to:
            store.play(mode, Fire(port))
    assert mode.run.energy == down_to


def seed_offering(*tools: Tool):
    """One after each box in turn."""
    return next(
        seed
        for seed in range(1000)
        if all(tool in offer_after(seed, number) for number, tool in enumerate(tools, 1))
    )
