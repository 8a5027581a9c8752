"""The screen at the end of a game: the box opens, and the result is told."""

from functools import partial
from math import cos, pi

from msgspec.structs import replace

from game.board.animation.opening import A_STAR, Opening
from game.board.controls import Target, add_board
from game.board.drawing import draw_cursor, draw_threads
from game.board.geometry import size_in_squares
from game.board.painter import MARBLE, Painter
from game.board.rays import styles
from game.board.rays.flights import Flight
from game.board.tabletop import Tabletop
from game.engine.molecule import Molecule
from game.engine.moves import Fire
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.engine.shapes.shape import Place, Shape, Square
from game.graphics import sprites, theme
from game.graphics.layout import Layout
from game.modes.lid_on.debrief import Finished, Lookalike
from game.modes.mode import Mode
from game.modes.on_the_board.view import Board
from game.scenes.context import Context, Projector
from game.scenes.panels import projector, reading_out, result
from game.scenes.scene import Scene
from game.system.intents import Intent, Key, Press
from game.text import rays
from game.text.signs import Sign
from game.widgets.controls import ControlRole
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stars import MOST

_LONGEST_REPLAY = 3.0  # seconds
_STARS_STAY = 1.9
_TWIN_FADE, _TWIN_FADES = 2.4, 4


class RevealScene(Scene):
    arrows_move_focus = False
    introduces_signs = True

    def __init__(self, context: Context, mode: Mode, view: Finished) -> None:
        game = view.debrief.game
        super().__init__(context)
        self.mode, self.view, self.game = mode, view, game
        self.tabletop = Tabletop(game.setup.grid, self.time)
        self.opening = Opening(
            self.tabletop.motion, game.answer.atoms, game.marks.marbles, is_in_doubt=True
        )
        self._stars_at = self.opening.celebrate(self._splendour(), view.stars, not view.unranked)
        self._twin: Molecule | None = None
        self._twin_since = 0.0

        gap, threads = min(0.2, _LONGEST_REPLAY / (len(game.rays) + 1)), styles.threads(game.rays)
        for nth, ray in enumerate(game.rays):
            path, start = (
                path_of(game.setup.molecule, ray.entry),
                self.opening.verdict_at + nth * gap,
            )
            flight = Flight(path, threads[ray.entry], start, pace=0.05)
            self.tabletop.motion.launch(flight, is_new=False, is_silent=True)

    @property
    def grid(self) -> Shape:
        return self.game.setup.grid

    def refresh(self) -> None:
        debrief = self.view.debrief
        debrief.poll()
        if debrief.twin and not self._twin:
            self._twin, self._twin_since = debrief.twin, max(self.time.now, self.opening.verdict_at)
            self.time.run_until(self._twin_since + _TWIN_FADE * _TWIN_FADES)

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Take the first Enter, Space or click on the board, which only skips the animation."""
        grid = sheet.control(ControlRole.GRID)
        on_board = isinstance(intent, Press) and grid and grid.at(intent.point)
        is_key = intent in (Key.ACCEPT, Key.SELECT) and not (
            self.focus.id or self.tabletop.input.digits
        )
        if (on_board or is_key) and self.time.now < self.opening.ends_at:
            return self.time.skip
        return (
            self.tabletop.input.call_off
            if intent is Key.BACK and self.tabletop.input.is_busy
            else None
        )

    def on(self, intent: Intent, sheet: Sheet) -> Request:
        if self.tabletop.input.takes_the_keyboard(intent):
            self.focus.move_to(None)
        move = self.tabletop.move_for(intent, sheet, Board(self.tabletop.grid, Lid.OFF))
        return partial(self._show_ray, Target(move.port)) if isinstance(move, Fire) else None

    def point_at(self, place: Place) -> None:
        self.tabletop.input.point_at(place)

    def arranged(self, layout: Layout) -> Layout:
        is_projected = self.context.projector is not Projector.OFF
        return (layout.for_projector if is_projected else layout.for_board)(
            size_in_squares(self.grid)
        )

    def draw(self, sheet: Sheet) -> None:
        painter, earned = (
            Painter(sheet, self.tabletop.grid, self.tabletop.motion),
            self.view.stars,
        )
        add_board(sheet, self._board, self.tabletop.input.cursor, self._show_ray, shows_ticks=False)
        self._draw_board(painter)
        if earned == MOST:
            self._draw_stars_over_the_board(painter, MOST, self._stars_at)
        panel = result.result_panel(self.view, self.tabletop, self.opening, self.context)
        panel = replace(
            panel,
            menu=(
                *panel.menu,
                *reading_out.choices(self.context, self._board, self.tabletop)[:2],
                *projector.choices(self.context)[:1],
            ),
        )
        if self.context.projector is not Projector.OFF:
            panel = projector.projected(panel, sheet.layout, None)
        panel.draw(sheet, self.context)
        self.opening.draw_celebration(painter)

    @property
    def _board(self) -> Board:
        """What lies on the board. The atoms count as seen once the verdict is told."""
        game = self.game
        atoms = game.answer.atoms if self.opening.is_told else None
        return Board(game.setup.grid, game.setup.lid, game.marks, rays=game.rays, revealed=atoms)

    def _show_ray(self, target: Target) -> None:
        if isinstance(target.place, int):
            path, self.tabletop.refusal = path_of(self.game.setup.molecule, target.place), None
            self.tabletop.motion.launch(Flight(path, styles.REAL, self.time.now), is_new=False)

    def _splendour(self) -> int:
        view = self.view
        return view.debrief.stars + view.is_new_best if view.is_a_win else int(self.game.is_solved)

    def _draw_board(self, painter: Painter) -> None:
        game, molecule, opening = self.game, self.game.setup.molecule, self.opening
        painter.draw_on_felt(Lid.OFF)
        port = self.tabletop.pointed_port if opening.is_told else None
        if opening.is_told:
            entries = (ray.entry for ray in game.rays)
            draw_threads(painter, molecule, game.rays, entries, 0.25 if port else 0.83)
            draw_threads(painter, molecule, game.rays, filter(None, [port]), 1)
        self._draw_atoms(painter)
        painter.draw_flights()
        opening.draw_verdicts(painter, game.setup.lid)
        draw_cursor(painter, self.tabletop, game.rays, rays.ENTER_SHOWS)
        painter.draw_pegs(game.rays)

    def _draw_atoms(self, painter: Painter) -> None:
        """Draw the atoms. Where twins differ they fade from one to the other, and rest as both."""
        answer, hidden = self.game.answer.atoms, self.game.setup.molecule.atoms
        if not (self._twin and self.opening.is_told):
            self.opening.draw_atoms(painter, answer)
            other = self.view.debrief.lookalike
            if other and self.opening.is_told and not self.view.was_seen:
                _draw_lookalike(painter, other, answer)
            return
        twin = self._twin.atoms
        turns = _TWIN_FADES * self.time.progress(self._twin_since, _TWIN_FADE * _TWIN_FADES)
        swing = 0.42 * cos(2 * pi * turns) * min(1, _TWIN_FADES - turns)
        painter.draw_atoms(hidden & twin)
        painter.draw_atoms(hidden - twin, 0.58 + swing)
        painter.draw_atoms(twin - hidden, 0.58 - swing)
        painter.ring_squares((hidden ^ twin) - answer)

    def _draw_stars_over_the_board(self, painter: Painter, earned: int, start: float) -> None:
        """Drop large stars on the board, which only a game on target earns."""
        lid, left = painter.layout.lid, 1 - self.time.progress(start + _STARS_STAY, 0.4)
        diameter = min(lid.size) * 3 // 10
        for nth in range(earned):
            lands_at = start + (nth + 1) * A_STAR
            fallen, burst = (
                self.time.progress(lands_at - A_STAR, A_STAR),
                self.time.progress(lands_at, 0.7),
            )
            place = nth - (earned - 1) / 2
            x, y = (
                lid.centerx + round(place * diameter),
                lid.centery - (diameter // 4) * (place == 0),
            )
            painter.draw_burst((x, y), theme.BRASS, burst, 2.4)
            at = x, y - diameter * (1 - fallen) ** 2
            painter.canvas.centre(sprites.star(diameter, True), at, min(2 * fallen, left))


def _draw_lookalike(painter: Painter, other: Lookalike, answer: frozenset[Square]) -> None:
    """Ring where it differs. What the player checked is drawn as the marbles that it was."""
    elsewhere = other.molecule.atoms - answer
    if other.was_checked:
        marble = sprites.piece("marble", painter.layout.px(MARBLE))
        painter.draw_sign(Sign.MARBLE, elsewhere, marble, 0.6)
    else:
        painter.draw_see_through_atoms(elsewhere)
    painter.ring_squares(other.molecule.atoms ^ answer)
