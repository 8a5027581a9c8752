"""A board with the lid off, where the player moves the atoms and watches the real rays."""

from game.board import overlays
from game.board.flights import FADE, Flight, path_of
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Move
from game.engine.open_box import OpenBox
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.worksheet import Marks
from game.graphics import theme
from game.graphics.timeline import LONG_AGO
from game.jobs.coach import Question
from game.jobs.jobs import TwinJob
from game.scenes.board_scene import BoardScene
from game.scenes.context import Context
from game.scenes.transitions import Transition
from game.text import words
from game.widgets.sheet import Sheet

PACE = 0.17
"""Seconds for each square: slow enough to follow the rules by."""


class BenchScene(BoardScene):
    def __init__(self, context: Context, bench: OpenBox) -> None:
        super().__init__(context, bench.worksheet.grid)
        self.bench = bench
        self.flight: Flight | None = None
        """The ray fired last."""
        self.twin_question: Question[tuple[Molecule | None, bool]] | None = None
        self.offer_cursor((0, 0))

    @property
    def molecule(self) -> Molecule:
        return self.bench.molecule

    @property
    def rays(self) -> tuple[Ray, ...]:
        return self.bench.rays

    @property
    def marks(self) -> Marks:
        return self.bench.worksheet.marks

    @property
    def twin(self) -> Molecule | None:
        answer = self.twin_question and self.twin_question.answer
        return answer[0] if answer else None

    def atoms_moved(self) -> None:
        """Called once the pegs have followed them."""

    def play(self, move: Move) -> Transition | None:
        self.show(self.bench.after(move), move.port if isinstance(move, Fire) else None)
        return None

    def show(self, bench: OpenBox, fired: int | None = None) -> None:
        before, self.bench = self.bench, bench
        if self.molecule != before.molecule:
            self.view.end_flights()
            if self.flight:
                path = path_of(self.molecule, self.flight.ray.entry)
                self.flight = Flight(path, LONG_AGO) if self.flight.stop is None else None
            self.atoms_moved()
        if fired:
            self.flight = Flight(path_of(self.molecule, fired), self.time.now, PACE)
            self.view.launch([self.flight], is_new=self.rays != before.rays)

    def look_for_twin(self) -> None:
        self.context.coach.drop(self.twin_question)
        self.twin_question = self.context.coach.ask(TwinJob(self.molecule))

    def draw_board(self, sheet: Sheet, shows_twin: bool = False) -> None:
        view, flight = self.view, self.flight
        view.draw_table(sheet, Lid.OFF)
        if shows_twin and self.twin:
            view.draw_atoms(self.twin.atoms - self.molecule.atoms, 0.42)
            view.ring_squares(self.twin.atoms ^ self.molecule.atoms, theme.COACH)
        lit = self.lit_ports(self.rays) or (flight.ray.ports if flight else ())
        paths = [path_of(self.molecule, ray.entry) for ray in self.rays if view.has_landed(ray)]
        view.draw_paths((path for path in paths if path.ray.entry not in lit), 0.33)
        view.draw_paths((path for path in paths if path.ray.entry in lit), 1)
        view.draw_atoms(self.resting_marks.marbles)
        view.draw_flights()
        self.draw_cursor(self.rays)
        view.draw_pegs(self.rays)
        self._tag_latest_rule()

    def draw_dragged(self) -> None:
        if self.input.drag:
            self.view.draw_atom(self.input.drag.point)

    def commentary(self) -> str:
        """The rule that last applied to the latest ray, and its result once it has one."""
        flight = self.flight
        if flight is None:
            return ""
        steps = flight.steps_taken(self.time.shown)
        if flight.stop is not None:
            return words.rule_at(steps[-1])
        rules = dict.fromkeys(words.rule_at(step) for step in steps if step.atoms)
        if self.time.shown < flight.end:
            return words.rule_at(next((s for s in reversed(steps) if s.atoms), steps[-1]))
        return " ".join((*rules, words.what_happened(flight.ray)))

    def _tag_latest_rule(self) -> None:
        flight = self.flight
        if flight and (flight.stop is not None or self.time.shown < flight.end + FADE):
            turns = [step for step in flight.steps_taken(self.time.shown) if step.atoms]
            if turns:
                overlays.tag_rule(self.view, turns[-1], self.molecule.atoms)
