"""A second shape, which shows that nothing but a shape knows the square grid."""

from dataclasses import dataclass
from functools import cached_property
from math import dist, sqrt

from pygame import Vector2

from game.engine.shapes.shape import Course, Heading, RayEvent, Shape

RISE = sqrt(3) / 2
ON_THE_LEFT, ON_THE_RIGHT, TURNED = 1, 2, 3


class Bearing(Heading):
    """Anticlockwise."""

    SOUTH_EAST = (0.5, RISE)
    EAST = (1, 0)
    NORTH_EAST = (0.5, -RISE)
    NORTH_WEST = (-0.5, -RISE)
    WEST = (-1, 0)
    SOUTH_WEST = (-0.5, RISE)

    def left(self, sixths=1):
        return list(Bearing)[(list(Bearing).index(self) + sixths) % 6]


@dataclass(frozen=True)
class Hexagon(Shape):
    side: int

    dimensions = property(lambda self: (self.side,))
    ports = property(lambda self: range(1, 12 * self.side - 5))
    max_atoms = property(lambda self: self.side + 2)

    @cached_property
    def squares(self):
        lengths = [2 * self.side - 1 - abs(row - self.side + 1) for row in range(2 * self.side - 1)]
        return [(row, nth) for row, length in enumerate(lengths) for nth in range(length)]

    def index(self, square):
        return self.squares.index(square)

    def valid_square(self, square):
        return self.squares[self.index(tuple(square))]

    def entry(self, port):
        return Course(port, self._faces[port - 1][1])

    def looks(self, course):
        place, heading, memory = course
        left, ahead, right = (self._beside(place, heading, turn) for turn in (1, 0, -1))

        def then(sixths, memory=TURNED):
            return Course(place, heading.left(sixths), memory)

        if isinstance(place, int):
            edge = RayEvent.REFLECTED_AT_EDGE
            looks = (ahead, RayEvent.ABSORBED), (left, edge), (right, edge)
        else:
            looks = (
                (
                    (left, then(0, ON_THE_LEFT)),
                    (right, then(0, ON_THE_RIGHT)),
                    (ahead, RayEvent.ABSORBED),
                ),
                ((right, then(3)), (ahead, then(-2))),
                ((ahead, then(2)),),
                (),
            )[memory]
        return tuple(look for look in looks if look[0])

    def onward(self, course):
        heading = course.heading.left({ON_THE_LEFT: -1, ON_THE_RIGHT: 1}.get(course.memory, 0))
        ahead = self._beside(course.place, heading, 0)
        return Course(ahead or self._faces.index((course.place, heading.back)) + 1, heading)

    @property
    def rim(self):
        radius = self.side - 0.5
        corners = (Vector2(-radius, 0).rotate(60 * nth) for nth in range(6))
        return [(radius + x, radius * RISE + y) for x, y in corners]

    def centre(self, square):
        row, nth = square
        return nth + 0.5 + abs(row - self.side + 1) / 2, (row + 0.5) * RISE

    def outline(self, square):
        corners = (Vector2(0, -0.5 / RISE).rotate(60 * nth) for nth in range(6))
        return [tuple(self.centre(square) + corner) for corner in corners]

    def anchor(self, port):
        square, heading = self._faces[port - 1]
        return tuple(self.centre(square) - Vector2(heading.value) / 2)

    def place_at(self, spot):
        return self._square_at(spot) or min(self.ports, key=lambda p: dist(self.anchor(p), spot))

    def neighbour(self, place, down, across):
        x, y = self.anchor(place) if isinstance(place, int) else self.centre(place)
        return self.place_at((x + across + down / 4, y + down * RISE))

    def _square_at(self, spot):
        return next((each for each in self.squares if dist(self.centre(each), spot) < 0.5), None)

    def _beside(self, place, heading, sixths):
        if isinstance(place, int):
            start = self.anchor(place) - Vector2(heading.value) / 2
        else:
            start = self.centre(place)
        return self._square_at(start + Vector2(heading.left(sixths).value))

    @cached_property
    def _faces(self):
        """For each port, the square behind it and the way that it fires."""
        faces, square, heading = [], (0, 0), Bearing.SOUTH_EAST
        for _ in self.ports:
            faces.append((square, heading))
            if following := self._beside(square, heading.back, 1):
                square, heading = following, heading.left(-1)
            else:
                heading = heading.left()
        return faces
