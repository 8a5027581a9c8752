"""The patterns that a player missed, judged once the answer is known."""

from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.shapes.shape import Square
from game.solver.cards.card import Pattern
from game.solver.cards.patterns import pattern_of
from game.solver.deduction.clues import Clues, Known
from game.solver.evidence import Evidence
from game.solver.reading.reader import Reader

_TEMPTING = 3  # hunches


def missed_at(evidence: Evidence, marbles: frozenset[Square], answer: Molecule) -> set[Pattern]:
    """The pattern of the reading after the right marbles, and a trap if a wrong one is in it."""
    reader, hidden = Reader(evidence), evidence.mask(answer.atoms)
    right, wrong = evidence.mask(marbles & answer.atoms), evidence.mask(marbles - answer.atoms)
    missed: set[Pattern | None] = set()
    for hunch in reader.hunches_within(hidden, right)[:1]:
        missed.add(pattern_of(Clues(evidence), path_of(answer, hunch.ray.entry), hunch.also))
    if wrong and any(each.atoms & wrong for each in reader.hunches(Known(right))[:_TEMPTING]):
        missed.add(Pattern.TRAP)
    return set(filter(None, missed))


def missed_in(game: Game) -> set[Pattern]:
    """What a finished game missed at its first failed check, or else on giving up.

    Marbles that explained every peg missed nothing: their check was only early.
    """
    evidence, marbles = Evidence.seen_in(game), game.marks.marbles
    if failed := next((check for check in game.checks if check.has_failed), None):
        before = game.results[: game.results.index(failed)]
        evidence, marbles = evidence._replace(results=before), failed.marbles
    if all(map(Molecule(evidence.grid, marbles).explains, evidence.rays)):
        return set()
    return missed_at(evidence, marbles, game.answer)
