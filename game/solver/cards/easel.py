"""What is on the board when a card is drawn, and the strokes that rays make across it."""

from dataclasses import dataclass, replace

from game.engine.lid import Path, path_of
from game.engine.molecule import Molecule
from game.engine.rays import Event
from game.engine.shapes.square import Square
from game.solver.cards.card import Pattern, Picture, Role, Squares, Stroke
from game.solver.deduction.clues import NOTHING, Clues, Known, square_of, squares_of
from game.solver.seen_paths import glances


@dataclass(frozen=True)
class Easel:
    clues: Clues
    ink: Known
    pencil: Known = NOTHING
    supposed: Square | None = None

    @property
    def known(self) -> Known:
        return self.ink.plus(self.pencil)

    @property
    def left(self) -> int:
        return self.clues.left(self.known)

    def after(self, settled: Known) -> "Easel":
        if self.supposed:
            return replace(self, pencil=self.pencil.plus(settled))
        return replace(self, ink=self.ink.plus(settled))

    def supposing(self, supposed: Known) -> "Easel":
        square = square_of(self.clues.grid, supposed.squares)
        return replace(self, pencil=supposed, supposed=square)

    def squares(self, mask: int) -> Squares:
        return squares_of(self.clues.grid, mask)

    def picture(
        self,
        relied_on: int,
        settles: Known = NOTHING,
        ports: tuple[int, ...] = (),
        strokes: tuple[Stroke, ...] = (),
        zones: tuple[int, ...] = (),
    ) -> Picture:
        atoms = self.squares(settles.atoms)
        focus = self.supposed or (min(atoms) if len(atoms) == 1 else None)
        ghost_empty = self.squares(self.pencil.empty & relied_on)
        if self.supposed and self.supposed in self.squares(self.pencil.empty):
            ghost_empty |= {self.supposed}
        return Picture(
            known_atoms=self.squares(self.ink.atoms),
            known_empty=self.squares(self.ink.empty & relied_on),
            atoms=atoms,
            empty=self.squares(settles.empty),
            ghost_atoms=self.squares(self.pencil.atoms),
            ghost_empty=ghost_empty,
            strokes=strokes,
            zones=tuple(map(self.squares, zones)),
            ports=ports,
            focus=focus,
            in_pencil=self.supposed is not None,
        )

    def path(self, port: int, more_atoms: int = 0) -> Path:
        return path_of(Molecule(self.clues.grid, self.squares(self.known.atoms | more_atoms)), port)

    def stroke(self, port: int, role: Role, ghosts: int = 0, start: int = 0) -> Stroke:
        path = self.path(port, ghosts)
        return Stroke(path.points[start:], role, port, self.squares(ghosts), path.ray)

    def so_far(self, port: int) -> tuple[Stroke, ...]:
        """The ray for as long as it looks at settled squares only. Nothing if it cannot start."""
        points = self.path(port).points
        if (doubt := self.first_look_at(port, self.clues.everything & ~self.known.squares)) >= 0:
            points = points[: doubt + 1]
        return (Stroke(points, Role.CERTAIN, port),) if len(points) > 1 else ()

    def first_look_at(self, port: int, mask: int) -> int:
        """The number of the first step whose move depends on one of these squares, or -1."""
        squares = self.squares(mask)
        for index, (step, ahead, beside) in enumerate(glances(self.clues.grid, self.path(port))):
            is_decided = step.event in (Event.ABSORBED, Event.REFLECTED_AT_EDGE)
            if ahead in squares or not (is_decided or squares.isdisjoint(beside)):
                return index
        return -1


def shape_of(path: Path) -> Pattern | None:
    """The name of a whole path, if it has one."""
    turns = [step for step in path.steps if step.event in (Event.TURNED, Event.TURNED_BACK)]
    first, last = path.steps[0], path.steps[-1]
    if last.event is Event.REFLECTED_AT_EDGE:
        return Pattern.EDGE_REFLECTION
    if last.event is Event.ABSORBED:
        return Pattern.HEAD_ON
    if len(turns) <= 2 and last.heading is first.heading.back:
        return Pattern.U_TURN
    return Pattern.SINGLE_CORNER if len(turns) == 1 else None
