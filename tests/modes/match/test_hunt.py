import pytest

from game.engine import Grid, Molecule
from game.engine.moves import Fire, GiveUp, IllegalMove, ToggleMarble
from game.engine.setup import Variant
from game.modes.lid_off.arranging import CloseLid
from game.modes.match.head_to_head import head_to_head
from game.modes.match.hunt import Hurry
from game.modes.match.mode import MatchMode
from game.modes.match.opponents import OPPONENTS
from game.modes.match.rival import Rival
from game.modes.match.rules import Match
from game.modes.mode import Onwards
from game.modes.on_the_board.events import RayFired
from game.solver import twins
from game.solver.players.decisions import Strength
from game.storage.formats import Kind
from tests.helpers.cases import TWIN_A, TWIN_B, people, placing

MOLECULE = Molecule(Grid(), {(0, 0), (1, 4), (2, 2)})


def hunt(store, molecule=MOLECULE, strength=Strength.REGULAR):
    match = Match((*people("You"), Rival("It", strength, 7)), Variant(Grid(), 3), allows_twins=True)
    return store.play(MatchMode.begin(store, match), *placing(molecule.atoms), CloseLid())


def watch(store, mode, seconds):
    return [event for _ in range(seconds * 10) for event in store.arrive(mode).tick(0.1)]


@pytest.mark.parametrize("strength", Strength)
def test_its_moves_depend_on_nothing_hidden(store, strength):
    """Two molecules get the same moves, up to and with the first whose result differs."""
    assert list(twins(TWIN_A)) == [TWIN_B]
    moved = [Molecule(Grid(), TWIN_A.atoms ^ {(5, 7), each}) for each in ((5, 6), (7, 7), (2, 2))]
    first = store.play(hunt(store, TWIN_A, strength), Onwards()).game
    for other in (TWIN_B, *moved):
        second = store.play(hunt(store, other, strength), Onwards()).game
        games = [type(first).start(each.setup) for each in (first, second)]
        for move, its_fellow in zip(first.moves, second.moves, strict=False):
            assert move == its_fellow
            games = [game.after(move) for game in games]
            if games[0].results != games[1].results:
                break
        assert games[0].results


def test_its_rays_travel_on_their_true_paths_and_can_be_hurried(store):
    rays = [each for each in watch(store, hunt(store), 4) if isinstance(each, RayFired)]
    assert 1 <= len(rays) <= 2
    assert all(each.path.steps == tuple(MOLECULE.trace(each.ray.entry)) for each in rays)
    hurried = store.play(hunt(store), Hurry())
    watch(store, hurried, 4)
    assert len(hurried.game.rays) >= 4


def test_watched_skipped_or_resumed_it_plays_the_same_game(store):
    skipped = store.play(hunt(store), Onwards()).game
    assert skipped.is_solved
    watch(store, hunt(store), 6)
    resumed = store.arrive(store.resume())
    assert 0 < len(resumed.game.moves) < len(skipped.moves)
    watch(store, resumed, 60)
    assert resumed.game == skipped


def test_the_player_cannot_move_for_it(store):
    for move in (Fire(1), ToggleMarble((0, 0)), GiveUp()):
        with pytest.raises(IllegalMove):
            hunt(store).play(move)


def test_the_second_seeker_sees_the_score_to_beat_and_the_result_is_kept(store):
    over = store.play(hunt(store), Onwards())
    mine = store.play(over, Onwards())
    assert mine.view.to_beat.score == over.game.score
    assert store.play(mine, GiveUp(), Onwards()).view.match.leader == 1
    tally = head_to_head(store.records, OPPONENTS)
    assert tally == {"novice": (0, 0, 0), "regular": (0, 0, 1), "ace": (0, 0, 0)}
    assert len(store.records.played(Kind.PART)) == 1
