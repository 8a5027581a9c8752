"""A shape's rules as a table, for following a ray through atoms that are not all known.

Sets of squares are bit masks. A *state* numbers a ray's course. From each state the ray has a
*leg*: the squares that it looks at, in order, for as long as it meets no atom. The first atom gives
its next state. States up to the port count are results: 0 is absorbed, and any other is the port
at which the ray came out.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.rays import Ray, rule_of
from game.engine.shapes.shape import Course, RayEvent, Shape, Square

ABSORBED = 0


class Leg(NamedTuple):
    """The squares that a ray looks at from one state, for as long as it meets no atom."""

    squares: int
    beside: int
    """The squares on which an atom would turn the ray, and not absorb it."""
    end: int
    """The result if it meets no atom."""
    looks: tuple[tuple[int, int, int], ...]
    """In order: a square, all the squares up to that one, and the next state if it is an atom."""


class RayTable:
    """The leg from every state of a ray, for one grid."""

    def __init__(self, grid: Shape) -> None:
        self.last_result = len(grid.ports)
        self.legs = [Leg(0, 0, result, ()) for result in range(self.last_result + 1)]
        """The leg from each state. Those of the results are empty."""
        self._grid, self._rule = grid, rule_of(grid)
        self._legs_by_course: dict[Course, Leg] = {}
        self._courses = [grid.entry(port) for port in grid.ports]
        self._states = {course: self.start(port) for port, course in enumerate(self._courses, 1)}
        for course in self._courses:  # the list grows, as legs lead to courses that are new
            self.legs.append(self._leg_from(course))

    def start(self, port: int) -> int:
        """The state of a ray that is about to be fired."""
        return self.last_result + port

    def doorstep(self, port: int) -> tuple[int, int]:
        """The square on which an atom absorbs a ray at once, and those on which one reflects it."""
        looks, grid = self._rule(self._courses[port - 1])[0], self._grid
        ahead = mask_of(grid, (square for square, then in looks if then is RayEvent.ABSORBED))
        return ahead, mask_of(grid, (square for square, _ in looks)) & ~ahead

    def advance(self, state: int, atoms: int, empty: int) -> tuple[int, int, int, int]:
        """Follow a ray through settled squares, up to the first unknown one.

        Returns its state or result, that square or 0, its state if an atom is there, and the
        squares that it looked at.
        """
        looked, legs, last_result = 0, self.legs, self.last_result
        while state > last_result:
            squares, _, end, looks = legs[state]
            if squares & empty == squares:
                state, looked = end, looked | squares
                continue
            for bit, so_far, turned in looks:
                if bit & atoms:
                    state, looked = turned, looked | so_far
                    break
                if not bit & empty:
                    return state, bit, turned, looked | so_far
        return state, 0, 0, looked

    def fly(self, state: int, atoms: int) -> tuple[int, int, int]:
        """Follow a ray as if there were no other atoms.

        Returns its result, the squares that it looked at, and those that it first saw beside it.
        """
        looked = turning = 0
        while state > self.last_result:
            squares, beside, state, looks = self.legs[state]
            if squares & atoms:
                for bit, so_far, turned in looks:
                    if bit & atoms:
                        squares, state = so_far, turned
                        break
            turning |= squares & beside & ~looked
            looked |= squares
        return state, looked, turning

    def _leg_from(self, course: Course) -> Leg:
        """The leg from a course: the looks before one step, then the leg from where that leads."""
        if course not in self._legs_by_course:
            looks, onward = self._rule(course)
            entries, squares, beside = [], 0, 0
            for square, then in looks:
                bit, state = 1 << self._grid.index(square), self._state_after(course, then)
                squares |= bit
                beside |= bit if state != ABSORBED else 0
                entries.append((bit, squares, state))
            place = onward.place
            rest = self.legs[place] if isinstance(place, int) else self._leg_from(onward)
            entries += [
                (bit, squares | so_far, state)
                for bit, so_far, state in rest.looks
                if not bit & squares
            ]
            beside |= rest.beside & ~squares
            leg = Leg(squares | rest.squares, beside, rest.end, tuple(entries))
            self._legs_by_course[course] = leg
        return self._legs_by_course[course]

    def _state_after(self, course: Course, then: Course | RayEvent) -> int:
        if then is RayEvent.ABSORBED:
            return ABSORBED
        if isinstance(then, RayEvent):
            assert isinstance(course.place, int), "only a ray at its port is reflected at the edge"
            return course.place
        if then not in self._states:
            self._courses.append(then)
            self._states[then] = self.last_result + len(self._courses)
        return self._states[then]


ray_table_of = lru_cache(maxsize=6)(RayTable)


def result_of(ray: Ray) -> int:
    return ray.exit or ABSORBED


def mask_of(grid: Shape, squares: Iterable[Square]) -> int:
    return sum(1 << grid.index(square) for square in set(squares))


def bits_of(mask: int) -> Iterator[int]:
    """Each square of a mask, as a mask of its own."""
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


def square_of(grid: Shape, bit: int) -> Square:
    return grid.squares[bit.bit_length() - 1]


def squares_of(grid: Shape, mask: int) -> frozenset[Square]:
    squares = grid.squares
    return frozenset(squares[bit.bit_length() - 1] for bit in bits_of(mask))


def beside_the_door(grid: Shape, ray: Ray) -> frozenset[Square]:
    """Where one atom would reflect the ray at once: up to two squares, if it was reflected."""
    _, beside = ray_table_of(grid).doorstep(ray.entry)
    return squares_of(grid, beside) if ray.is_reflected else frozenset()
