"""Short cuts through a run, for tests that know the answers."""

from game.engine.moves import CheckMarbles, Fire, GiveUp, PlaceMarks
from game.modes.run.mode import RunMode
from game.modes.run.moves import Choose
from game.modes.run.rule import Tool
from game.modes.run.rulebooks import CLASSIC
from game.storage.saves import Record, Save


def begin(store, seed=None):
    """A classic run. One without a seed is as an earlier release would have stored it."""
    setup = {"seed": store.new_seed() if seed is None else seed, "is_seeded": seed is not None}
    return store.arrive(RunMode(store, Save.new(store.database, Record("run", setup)), False))


def offer_after(seed, number):
    return [stage.gift for stage in CLASSIC.offer(seed, number + 1)]


def result_of(store, mode):
    return store.play(mode, GiveUp()).view


def atoms_of(mode):
    return mode.run.game.setup.molecule.atoms


def marbles(mode, wrong=0, skip=0):
    """All of them, with so many on wrong squares. `skip` gives other wrong squares."""
    atoms, squares = atoms_of(mode), mode.run.game.setup.grid.squares
    empty = [square for square in squares if square not in atoms][skip:]
    return PlaceMarks(frozenset(sorted(atoms)[wrong:] + empty[:wrong]), frozenset())


def solve_box(store, mode, tool=None):
    store.play(mode, marbles(mode), CheckMarbles())
    gifts = [stage.gift for stage in mode.run.offer]
    return store.play(mode, Choose(gifts.index(tool) if tool else 0))


def spend(store, mode, down_to):
    """By wrong checks and then rays."""
    for skip in range((mode.run.energy - down_to) // 5):
        store.play(mode, marbles(mode, 1, skip + 5), CheckMarbles())
    for port in mode.run.game.setup.grid.ports:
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
