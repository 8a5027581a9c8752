"""Short cuts through a run, for tests that know the answers."""

from msgspec.structs import replace

from game.engine.codes.molecules import to_code
from game.engine.moves import CheckMarbles, Fire, GiveUp, PlaceMarks
from game.engine.setup import Variant
from game.modes.run.mode import RunMode
from game.modes.run.moves import Choose, NewBox, PassRelics, TakeRelic
from game.modes.run.rulebook import Twist, rulebooks
from game.modes.run.run import Run
from game.modes.run.stages import Stage, reshaped

ROAD, BUILDS = rulebooks()["road"], rulebooks()["builds"]


def begin(store, *arguments, book=ROAD, **options):
    return store.arrive(RunMode.begin(store, *arguments, book=book, **options))


def rule(name, book=BUILDS):
    return next(each for each in book.rules if each.name == name)


def in_a_box(book, names, molecule, *moves, energy, tools=()):
    """A run under these twists and relics, after some moves. A number fires that port."""
    rules = [rule(name, book) for name in names]
    twists = tuple(each for each in rules if isinstance(each, Twist))
    variant = reshaped(Variant(molecule.grid, len(molecule.atoms)), twists)
    held = tuple(each for each in rules if each not in twists)
    run = Run(replace(book, energy=99), 1, Stage("key", variant, 0, twists), energy)
    run = replace(run, relics=held, tools=tools).after(NewBox(to_code(molecule)))
    for move in moves:
        run = run.after(Fire(move) if isinstance(move, int) else move)
    return run


def give(mode, tool):
    """Put a tool in hand, with all its uses. Nothing stores that."""
    mode.run = replace(mode.run, tools=(tool,) * mode.run.book.uses[tool])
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
    """Solve it, take the first relic on offer if there is room, and go on to the next box."""
    run = store.play(mode, marbles(mode), CheckMarbles()).run
    picks = [TakeRelic(0) if run.has_room else PassRelics()] if run.relics_on_offer else []
    return store.play(mode, *picks, Choose(0))


def show_off(store, mode):
    """Put down the right marbles, and fire each ray that pays while there is energy to spare."""
    store.play(mode, marbles(mode))
    while mode.run.energy > 3 and max((gains := mode.view.prospect.gains).values(), default=0) > 0:
        store.play(mode, Fire(max(gains, key=gains.get)))
    return mode


def spend(store, mode, down_to):
    """By wrong checks and then rays."""
    for skip in range((mode.run.energy - down_to) // 5):
        store.play(mode, marbles(mode, 1, skip + 5), CheckMarbles())
    for port in mode.run.game.setup.grid.ports:
        if mode.run.energy > down_to:
            store.play(mode, Fire(port))
    assert mode.run.energy == down_to
