"""Short cuts through a run, for tests that know the answers."""

from msgspec.structs import replace

from game.engine.moves import CheckMarbles, Fire, GiveUp, PlaceMarks
from game.modes.run.mode import RunMode
from game.modes.run.moves import Choose
from game.modes.run.rulebook import rulebooks

ROAD = rulebooks()["road"]
RULES = {rule.name: rule for rule in (*ROAD.twists, *ROAD.relics)}


def begin(store, *arguments, **options):
    return store.arrive(RunMode.begin(store, *arguments, **options))


def give(mode, tool):
    """Put a tool in hand, with all its uses. Nothing stores that."""
    mode.run = replace(mode.run, tools=(tool,) * ROAD.uses[tool])
    return mode


def result_of(store, mode):
    return store.play(mode, GiveUp()).view


def atoms_of(mode):
    return mode.run.game.setup.molecule.atoms


def marbles(mode, wrong=0, skip=0):
    """All of them, with so many on wrong squares. `skip` gives other wrong squares."""
    atoms, squares = atoms_of(mode), mode.run.game.setup.grid.squares
    empty = [square for square in squares if square not in atoms][skip:]
    return PlaceMarks(frozenset(sorted(atoms)[wrong:] + empty[:wrong]), frozenset())


def solve_box(store, mode):
    return store.play(mode, marbles(mode), CheckMarbles(), Choose(0))


def spend(store, mode, down_to):
    """By wrong checks and then rays."""
    for skip in range((mode.run.energy - down_to) // 5):
        store.play(mode, marbles(mode, 1, skip + 5), CheckMarbles())
    for port in mode.run.game.setup.grid.ports:
        if mode.run.energy > down_to:
            store.play(mode, Fire(port))
    assert mode.run.energy == down_to
