"""The count-up: what a box pays when its lid comes off, one thing after another."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.game import Game
from game.engine.paths import Path, path_of
from game.engine.shapes.shape import Square
from game.modes.run.occasions import Occasion, When
from game.modes.run.parts import Gives, Part
from game.modes.run.rulebook import Rule

_path_of = lru_cache(128)(path_of)  # a prospect counts the same rays once for each port


class Payment(NamedTuple):
    """One thing that a count gives. Without a cause, it is what an atom or energy always pays."""

    cause: Rule | None
    gives: Gives
    size: int
    percent: int = 0
    """The share of the box's points that these points are, if they are one."""

    @property
    def points(self) -> int:
        return self.size if self.gives is Gives.POINTS else 0


class Count(NamedTuple):
    """One step of the count-up: an atom, a ray, the spare energy, or a relic's turn."""

    when: When
    payments: tuple[Payment, ...]
    atom: Square | None = None
    path: Path | None = None

    @property
    def points(self) -> int:
        return sum(payment.points for payment in self.payments)


class CountUp:
    """The counts of one opened box. Percentages come last, so each builds on all before it."""

    def __init__(self, game: Game, rules: Sequence[Rule], growth: Mapping[Rule, int]) -> None:
        self._game, self._rules, self.growth = game, rules, Counter(growth)
        self._percents = Counter[Rule]()
        self._paths: tuple[Path, ...] = ()
        self.counts: list[Count] = []

    def count_atoms(self, points: int) -> None:
        for atom in sorted(self._game.marks.marbles & self._game.answer.atoms):
            paid = self._payments(When.ATOM_COUNTED, Occasion(self._game, atom=atom), points)
            self.counts.append(Count(When.ATOM_COUNTED, paid, atom))

    def count_rays(self) -> None:
        for ray in self._game.own_rays:
            self._paths += (path := _path_of(self._game.answer, ray.entry),)
            paid = self._payments(When.RAY_COUNTED, Occasion(self._game, paths=self._paths))
            self.counts.append(Count(When.RAY_COUNTED, paid, path=path))
            if any(payment.gives is Gives.NOTHING for payment in paid):
                self._paths = self._paths[:-1]

    def count_energy(self, energy: int, points: int) -> None:
        paid = self._payments(When.ENERGY_COUNTED, Occasion(self._game, energy=energy), points)
        self.counts += [Count(When.ENERGY_COUNTED, paid)] if energy else []

    def give_each_rule_its_turn(self) -> None:
        paid = self._payments(When.TOTAL, Occasion(self._game, paths=self._paths))
        added = (each for each in paid if each.gives is not Gives.PERCENT)
        self.counts += (Count(When.TOTAL, (each,)) for each in added)
        for rule in filter(self._percents.get, self._rules):
            points = sum(count.points for count in self.counts) * self._percents[rule] // 100
            share = Payment(rule, Gives.POINTS, points, self._percents[rule])
            self.counts.append(Count(When.TOTAL, (share,)))

    def _payments(self, when: When, occasion: Occasion, points: int = 0) -> tuple[Payment, ...]:
        """What one thing pays: nothing, or its own `points` and each part's, once or more."""
        due = [
            (rule, part)
            for rule in self._rules
            for part in rule.parts
            if part.is_due(when, occasion)
        ]
        for rule, part in due:
            if part.gives is Gives.NOTHING:
                return (Payment(rule, Gives.NOTHING, 0),)
        paid = [*self._once(due, occasion, points)]
        for rule, part in due if paid else ():
            for _ in range(part.amount if part.gives is Gives.REPEAT else 0):
                paid += Payment(rule, Gives.REPEAT, 1), *self._once(due, occasion, points)
        return tuple(paid)

    def _once(
        self, due: Sequence[tuple[Rule, Part]], occasion: Occasion, points: int
    ) -> Iterator[Payment]:
        if points:
            yield Payment(None, Gives.POINTS, points)
        for rule, part in due:
            size = part.size(self._game.setup.variant, occasion._replace(growth=self.growth[rule]))
            if size and part.gives is not Gives.REPEAT:
                self.growth[rule] += size if part.gives is Gives.GROWTH else 0
                self._percents[rule] += size if part.gives is Gives.PERCENT else 0
                yield Payment(rule, part.gives, size)
