"""For the review: the first wrong mark, and the first moment when an atom could be deduced."""

from contextlib import suppress

from game.engine.game import Game
from game.engine.moves import Move
from game.engine.rays import Ray
from game.engine.setup import Setup
from game.engine.shapes.shape import Square
from game.solver.cards.card import Card
from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.reasoning import PLAIN_GRADE, reason
from game.solver.evidence import Evidence
from game.solver.hints.answers import FirstChance, Lapses, WrongMark
from game.solver.hints.coaching import walk_through
from game.solver.reports import Report
from game.solver.search import Budget, OverBudget, fitting, proof_budget
from game.solver.table import bits_of, square_of

_MOST_CHECKS = 12  # later ones are left out, since there is no limit to how many a game has
_WHAT_IF_WORK = 100_000  # shared by all the positions of a game
_SEARCH_WORK = 300  # for each position; it only saves what-ifs that are bound to fail


def walk_through_and_lapses(
    setup: Setup, moves: tuple[Move, ...], report: Report
) -> tuple[tuple[Card, ...], Lapses]:
    """A game's walk-through and lapses. It takes moves, since a `Game` is too deep to pickle."""
    game = Game.start(setup, moves)
    cards = walk_through(Evidence.seen_in(game))
    report(0.5)
    return cards, lapses(game)


def lapses(game: Game) -> Lapses:
    if not game.is_over:
        raise ValueError("a game's lapses would give its answer away, so it must be over")
    # After a win on a twin, only the squares on which the two agree are plainly right or wrong.
    seen, hidden = Evidence.seen_in(game), game.setup.molecule.atoms
    atoms, in_either = hidden & game.answer.atoms, hidden | game.answer.atoms
    wrong_mark, placed = None, dict[Square, int]()
    now = Game.start(game.setup)
    for move in game.moves:
        now = now.after(move)
        for square in now.marks.marbles - placed.keys():
            placed[square] = len(now.rays)
        wrong = now.marks.marbles - in_either or now.marks.crosses & atoms
        if wrong and not wrong_mark:
            square, then = min(wrong), seen._replace(results=now.results)
            is_marble = square not in atoms
            refuted = _is_refuted(then, square, is_marble)
            wrong_mark = WrongMark(square, is_marble, len(now.rays), refuted)

    positions, has_every_check = _positions(seen)
    budget, is_complete = Budget(_WHAT_IF_WORK), True
    for position in positions:
        try:
            bit = _first_atom(position, seen.mask(hidden), seen.mask(atoms), budget)
        except OverBudget:
            bit, is_complete = 0, False
        if bit:
            square = square_of(seen.grid, bit)
            chance = FirstChance(square, len(position.rays), placed.get(square))
            skips_nothing = position.results == seen.results[: len(position.results)]
            return Lapses(wrong_mark, chance, is_complete and skips_nothing)
    return Lapses(wrong_mark, None, is_complete and has_every_check)


def _is_refuted(evidence: Evidence, square: Square, is_marble: bool) -> bool | None:
    bit = evidence.mask([square])
    marked = Known(bit, 0) if is_marble else Known(0, bit)
    steps = reason(Clues(evidence), top_grade=PLAIN_GRADE)
    if any(step.settles.shared_with(marked.opposite()).squares for step in steps):
        return True
    with suppress(OverBudget):
        return next(fitting(evidence, proof_budget(evidence), *marked), None) is None
    return None


def _positions(seen: Evidence) -> tuple[list[Evidence], bool]:
    """The positions after each ray and each failed check, and whether none was left out."""
    positions, checks = [seen._replace(results=())], 0
    for result in seen.results:
        is_failure = not isinstance(result, Ray) and result.wrong > 0
        checks += is_failure
        if isinstance(result, Ray) or (is_failure and checks <= _MOST_CHECKS):
            positions.append(positions[-1].plus(result))
    return positions[1:], checks <= _MOST_CHECKS


def _first_atom(evidence: Evidence, hidden: int, wanted: int, budget: Budget) -> int:
    """The first of the `wanted` atoms that can be deduced, or 0.

    The hidden molecule only spares what-ifs that are bound to fail. No step rests on it.
    """
    clues, search = Clues(evidence), Budget(_SEARCH_WORK)
    hopes = Known(hidden, clues.everything & ~hidden)
    with suppress(OverBudget):
        for bit in bits_of(hidden):
            if bit & hopes.atoms and (rival := next(fitting(evidence, search, 0, bit), None)):
                atoms = evidence.mask(rival.atoms)
                hopes = hopes.shared_with(Known(atoms, ~atoms))
    if not hopes.atoms & wanted:
        return 0
    steps = reason(clues, hopes=hopes, goal=Known(hopes.atoms & wanted, 0), budget=budget)
    return next((bit for step in steps for bit in bits_of(step.settles.atoms & wanted)), 0)
