from game.engine import HexGrid
from game.engine.setup import Trait
from game.solver.training.choosing import training_puzzle


def test_training_offers_only_the_kinds_of_box_that_the_player_has_met():
    """At this rating the nearest recipes are the small hexagon and the small unknown count."""
    met = frozenset({Trait.UNKNOWN_COUNT})
    made = [training_puzzle(880, (), seed, met).puzzle for seed in range(6)]
    assert any(each.unknown_count for each in made)
    assert not any(isinstance(each.molecule.grid, HexGrid) for each in made)
