"""A model player's next decision, from what a player sees and nothing else."""

from collections import Counter
from functools import cached_property
from math import inf
from random import Random

from msgspec.structs import replace

from game.engine.atom_counts import most
from game.engine.game import Check, Game
from game.engine.moves import PlaceMarks
from game.engine.setup import Scoring, Setup
from game.engine.shapes.sizes import is_large
from game.solver.counting.analysis import analyse_census
from game.solver.counting.census import Census
from game.solver.evidence import Evidence
from game.solver.players.decisions import Decision, Motive, Strength
from game.solver.players.thinking import MANNERS, Manner, lines_of_thought
from game.solver.ray_table import bits_of, ray_table_of, squares_of
from game.solver.reading.reader import Reader
from game.solver.review.par import quickest_port
from game.solver.search import Budget, fitting

_WORTH_A_MARBLE = 0.6  # the true odds of an atom


def decide(strength: Strength, evidence: Evidence, scoring: Scoring, seed: int) -> Decision:
    if strength in MANNERS and (decision := _Look(evidence, MANNERS[strength], seed).decision()):
        return decision
    return _calculated(evidence, scoring)


def play_out(strength: Strength, setup: Setup, seed: int) -> Game:
    """A model player's whole game. The molecule answers its moves, and is used for nothing else."""
    game = Game.start(setup)
    while not game.is_over:
        decision = decide(strength, Evidence.seen_in(game), setup.scoring, seed)
        game = game.after(PlaceMarks(decision.marbles, frozenset())).after(decision.move)
    return game


def usual_score(setup: Setup) -> float:
    """The Regular's mean score on a molecule. A large box is played fewer times, as it is slow."""
    plays = 6 if setup.grid.area <= 64 else 1 if is_large(setup.grid) else 2
    return sum(play_out(Strength.REGULAR, setup, seed).score for seed in range(plays)) / plays


class _Look:
    """One look at the board, by a player who reads the pegs."""

    def __init__(self, evidence: Evidence, manner: Manner, seed: int) -> None:
        self._evidence = evidence
        checks = (each for each in evidence.results if isinstance(each, Check))
        self._is_careful = manner.is_careful or any(check.has_failed for check in checks)
        """A failed check makes anyone careful."""
        self._reader, self._ray_table = Reader(evidence), ray_table_of(evidence.grid)
        self._chance = Random(f"{seed} {len(evidence.results)}")
        self._ends = list(lines_of_thought(self._reader, manner, seed))
        self._ideas = [atoms for atoms in self._ends if self._fits(atoms)]

    def decision(self) -> Decision | None:
        """None if it has no answer though no ray is left, and so has to work one out."""
        reader, ports = self._reader, self._evidence.open_ports
        if not self._ideas:
            atoms = min(self._ends, key=lambda atoms: len(reader.unexplained(atoms)))
            if self._would_risk(atoms):
                return self._decision(atoms, Motive.GUESSES)
            stuck = self._decision(atoms, Motive.IS_STUCK, self._darkest(atoms)) if ports else None
            return stuck and replace(stuck, peg=next(iter(reader.unexplained(atoms)), None))
        atoms = min(self._ideas, key=int.bit_count)
        if self._owed(atoms) > 1 or not self._answers:
            return self._decision(atoms, Motive.EXPLORES, self._darkest(atoms)) if ports else None
        if port := self._telling_port():
            motive = Motive.EXPLORES if self._owed(atoms) else Motive.TELLS_APART
            return self._decision(atoms, motive, port)
        answer = self._answers[0]
        if self._is_careful and (port := self._confirming_port(answer)):
            return self._decision(answer, Motive.CONFIRMS, port)
        return self._decision(answer, Motive.SEES_NO_OTHER if self._is_careful else Motive.GUESSES)

    @cached_property
    def _answers(self) -> list[int]:
        """The whole molecules that it has in mind."""
        whole = [atoms for atoms in self._ideas if not self._owed(atoms)]
        room = most(self._evidence.atom_count)
        nearly = [each for each in self._ideas if self._owed(each) <= 1 and each.bit_count() < room]
        if self._is_careful:
            nearly += (atoms ^ bit for atoms in whole for bit in bits_of(atoms))
        everywhere = (1 << self._evidence.grid.area) - 1 & ~self._reader.cleared
        tries = (atoms | bit for atoms in set(nearly) for bit in bits_of(everywhere & ~atoms))
        return list(dict.fromkeys([*whole, *filter(self._fits, tries)]))

    def _telling_port(self) -> int | None:
        """The port that best tells its answers apart, if any does."""
        ray_table, answers = self._ray_table, self._answers

        def doubt_left(port: int) -> int:
            results = Counter(ray_table.fly(ray_table.start(port), atoms)[0] for atoms in answers)
            return sum(count * count for count in results.values())

        doubts = {port: doubt_left(port) for port in self._evidence.open_ports}
        return self._pick({p: -doubt for p, doubt in doubts.items() if doubt < len(answers) ** 2})

    def _confirming_port(self, atoms: int) -> int | None:
        """The port that best tests the marbles which rest on one peg or none, if there are any."""
        reader, ray_table = self._reader, self._ray_table
        doubtful = [
            bit for bit in bits_of(atoms & ~reader.seen) if len(reader.unexplained(atoms ^ bit)) < 2
        ]

        def tested(port: int) -> int:
            result = ray_table.fly(ray_table.start(port), atoms)[0]
            return sum(
                ray_table.fly(ray_table.start(port), atoms ^ bit)[0] != result for bit in doubtful
            )

        return self._pick(
            {port: tested(port) for port in self._evidence.open_ports if tested(port)}
        )

    def _darkest(self, atoms: int) -> int | None:
        """The port whose ray would pass the most squares that no ray has yet."""
        ray_table, lit = self._ray_table, self._reader.cleared
        for ray in self._reader.rays:
            if self._reader.explains(ray, atoms):
                lit |= self._reader.looked_at(ray, atoms)
        looks = {
            port: ray_table.fly(ray_table.start(port), atoms)[1]
            for port in self._evidence.open_ports
        }
        return self._pick({port: (looked & ~lit).bit_count() for port, looked in looks.items()})

    def _pick(self, worths: dict[int, int]) -> int | None:
        """The best port. A careless player takes any of the better half."""
        ports = sorted(worths, key=lambda port: (-worths[port], self._chance.random()))
        choices = ports[: 1 if self._is_careful else len(ports) // 2 + 1]
        return self._chance.choice(choices) if choices else None

    def _would_risk(self, atoms: int) -> bool:
        """Whether it would check marbles that leave one absorption unexplained."""
        unexplained = self._reader.unexplained(atoms)
        is_close = len(unexplained) == 1 and unexplained[0].is_absorbed and not self._owed(atoms)
        return is_close and not self._is_careful and self._reader.passes_the_checks(atoms)

    def _fits(self, atoms: int) -> bool:
        reader = self._reader
        explained = (reader.explains(ray, atoms) for ray in reader.rays)
        return all(explained) and reader.passes_the_checks(atoms)

    def _owed(self, atoms: int) -> int:
        return max(0, self._evidence.counts.start - atoms.bit_count())

    def _decision(self, atoms: int, motive: Motive, port: int | None = None) -> Decision:
        return Decision(squares_of(self._evidence.grid, atoms), motive, port)


def _calculated(evidence: Evidence, scoring: Scoring) -> Decision:
    """The Ace's decision: it fires as for par, and checks once the answer is certain."""
    census = Census.of(evidence)
    analysis = analyse_census(census, scoring)
    if port := quickest_port(census, analysis, scoring):
        likely = sorted(analysis.odds, key=analysis.odds.__getitem__)[-most(evidence.atom_count) :]
        marbles = frozenset(each for each in likely if analysis.odds[each] >= _WORTH_A_MARBLE)
        return Decision(marbles, Motive.CALCULATES, port)
    answer = next(census.examples(), None) or next(fitting(evidence, Budget(inf)))
    return Decision(answer.atoms, Motive.IS_SURE)
