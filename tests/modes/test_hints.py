from game.engine import Grid, Ray
from game.engine.moves import Fire
from game.modes.hints import BestRay, Clash, Enough, Odds, Waiting
from game.modes.seeking import AskForHint
from game.solver import analyse
from game.solver.reports import Deduction
from tests.cases import FAIR, placing


def all_hints(store, mode):
    hints = []
    while shown := store.play(mode, AskForHint()).view.board.hint:
        hints.append(shown.hint)
    return hints


def test_each_press_goes_one_step_further(store):
    mode = store.begin(FAIR, *map(Fire, (3, 6, 12)), *placing([(6, 6)]))
    clash, ray, square, odds = hints = all_hints(store, mode)
    analysis = analyse(Grid(), 4, mode.game.rays)
    assert list(map(type, hints)) == [Clash, BestRay, Deduction, Odds]
    assert (clash.result, ray.port) == (Ray(3, None), analysis.best_port)
    assert analysis.odds[square.square] == square.holds_atom
    assert odds.analysis.odds == analysis.odds


def test_enough_to_be_certain(store):
    assert all_hints(store, store.begin(FAIR, *map(Fire, Grid().ports)))[0] == Enough()


def test_a_hint_counts_once_and_only_if_it_is_shown(store):
    mode, store.coach.is_broken = store.begin(FAIR), True
    assert store.play(mode, AskForHint()).view.board.hint.hint is Waiting.FAILED
    store.coach.is_broken = False
    mode.play(AskForHint())
    mode.play(Fire(3))
    assert (store.arrive(mode).game.hints, mode.view.board.hint) == (0, None)
    shown = len(all_hints(store, mode))
    assert len(all_hints(store, mode)) == shown == mode.game.hints
