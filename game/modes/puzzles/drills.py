"""Drills: one small box after another, each of which needs the same pattern."""

from functools import partial
from random import Random

from game.engine.molecule import Molecule
from game.engine.moves import CheckMarbles, Fire, Move, PlaceMarks
from game.engine.setup import Lid, Origin, Setup, Variant
from game.engine.shapes.square import Grid
from game.jobs import remote
from game.modes.lid_on.dealing import fair_deal, make_ahead, take_what_was_made
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.puzzles.mode import PuzzleMode, PuzzleStart, PuzzleView
from game.modes.solo.mode import Solo
from game.solver.cards.card import Pattern
from game.solver.reports import Puzzle
from game.storage.formats import Kind
from game.storage.saves import Save

_BOX = Variant(Grid(6, 6), 3)
_RAYS_BEFORE_THE_CHECK = 3


class DrillStart(PuzzleStart, frozen=True, tag="drill"):
    pattern: str


class DrillView(PuzzleView, frozen=True):
    pattern: Pattern


class Drill(PuzzleMode):
    """One puzzle of a drill, in play."""

    kind = Kind.DRILL
    start_type = DrillStart
    is_by_chance = True

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        name = save.start(DrillStart).pattern
        (self.pattern,) = (pattern for pattern in Pattern if pattern.name == name)

    @property
    def view(self) -> DrillView:
        return DrillView(*self._shared_view, self.pattern)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards):
            return [Next(drill_of(self.services, self.pattern))]
        return super().play(move)

    def poll(self) -> list[Event]:
        _prepare(self.services, self.pattern)
        return super().poll()


def drill_of(services: Services, pattern: Pattern) -> Mode:
    """A puzzle, or an unranked game for the two patterns that no puzzle can have."""
    if pattern in (Pattern.SEEN_PATH, Pattern.CHECK_COUNT):
        key = str(services.new_seed())
        return fair_deal(services.jobs, _BOX, key, partial(_game, services, pattern))
    _prepare(services, pattern)

    def begin(made: Puzzle) -> Mode:
        return Drill.begin(services, made, pattern=pattern.name)

    return take_what_was_made(services, pattern, _BOX, begin)


def drill_after(services: Services, game: Setup) -> Mode:
    """The drill that follows one which was a game, and no puzzle."""
    return drill_of(services, Pattern.SEEN_PATH if game.lid is Lid.GLASS else Pattern.CHECK_COUNT)


def _prepare(services: Services, pattern: Pattern) -> None:
    make_ahead(services, pattern, lambda seed: partial(remote.drill, pattern, seed))


def _game(services: Services, pattern: Pattern, molecule: Molecule) -> Mode:
    """A game under glass, or one that begins with a check that has one marble wrong."""
    if pattern is Pattern.SEEN_PATH:
        return Solo.begin(services, Setup(molecule, lid=Lid.GLASS, origin=Origin.DRILL))
    chance, grid = Random(services.new_seed()), molecule.grid
    stray = chance.choice(sorted(set(grid.squares) - molecule.atoms))
    marbles = molecule.atoms ^ {stray, chance.choice(sorted(molecule.atoms))}
    rays = map(Fire, chance.sample(grid.ports, _RAYS_BEFORE_THE_CHECK))
    moves = *rays, PlaceMarks(marbles, frozenset()), CheckMarbles()
    return Solo.begin(services, Setup(molecule, origin=Origin.DRILL), moves)
