"""One player of a match hides the atoms."""

from dataclasses import replace
from random import Random

from game.engine.match import Match
from game.engine.open_box import OpenBox
from game.graphics import theme
from game.scenes.bench_scene import BenchScene
from game.scenes.context import Context
from game.scenes.scene import GAME_NAME
from game.scenes.transitions import Go, Resume, Transition
from game.solver.dealing import draw
from game.storage.saves import Save
from game.system.intents import Key
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.sheet import Sheet


class HideScene(BenchScene):
    def __init__(self, context: Context, save: Save[Match]) -> None:
        grid, atom_count, _, _ = save.value.variant
        super().__init__(context, OpenBox.start(grid, atom_count, save.value.hiding))
        self.save = save
        self._wants_to_close = False
        self.look_for_twin()

    @property
    def title(self) -> str:
        return f"{GAME_NAME} - two players"

    @property
    def _is_cheating(self) -> bool:
        is_whole = not self.bench.worksheet.in_tray
        return is_whole and self.twin is not None and not self.save.value.allows_twins

    def atoms_moved(self) -> None:
        self.context.saves.keep(self.save, replace(self.save.value, hiding=self.molecule.atoms))
        self._wants_to_close = False
        self.look_for_twin()

    def refresh(self) -> Transition | None:
        """The lid closes as soon as the solver has passed the molecule."""
        is_passed = self.twin_question and self.twin_question.answer and not self._is_cheating
        if not (self._wants_to_close and (is_passed or self.save.value.allows_twins)):
            return None
        self.context.saves.keep(self.save, self.save.value.with_hidden(self.molecule))
        return Resume(self.save)

    def draw(self, sheet: Sheet) -> None:
        match, worksheet = self.save.value, self.bench.worksheet
        self.draw_board(sheet, shows_twin=not worksheet.in_tray)
        upper, lower = sheet.layout.panel_columns(lower_height=216)
        sheet.caption(
            f"Round {match.rounds_done + 1} of {match.round_count}", upper.take(17, gap=0)
        )
        sheet.heading(f"{match.hider} hides", upper.take(34))
        left = self.in_tray(worksheet)
        panel.draw_tray(sheet, upper, "atom", worksheet.marble_count, left, self.pick_up_from_tray)
        self.draw_log(sheet, upper, self.rays)

        is_bad = self.refusal or self._is_cheating
        panel.draw_message(
            sheet, lower.take(94), self._message(), theme.BAD if is_bad else theme.BRASS
        )
        why_not = "It has a twin. Move an atom." if self._is_cheating else None
        if worksheet.in_tray:
            why_not = f"Put down every atom first: {worksheet.in_tray} to go."
        button(
            sheet,
            lower.take(40),
            "Close the lid",
            self._close,
            "C",
            why_disabled=why_not,
            is_primary=True,
        )
        self.draw_undo_buttons(sheet, lower.row(2), worksheet)
        shuffle, menu = lower.row(2)
        button(sheet, shuffle, "Random", self._shuffle, "R")
        button(sheet, menu, "Menu", lambda: Go.MENU, Key.BACK)
        self.draw_dragged()

    def _message(self) -> str:
        if self.refusal:
            return self.refusal
        if left := self.bench.worksheet.in_tray:
            return (
                f"{self.on_squares} to put down {words.counted(left, 'more atom')}. "
                "You may fire rays to try your molecule out."
            )
        if self._is_cheating:
            return (
                "That is cheating: no ray can tell it from its twin, "
                "which differs at the ringed squares. Move an atom."
            )
        if self.twin:
            return "It has a twin, which differs at the ringed squares. Marbles on either will win."
        if self.twin_question and self.twin_question.failed:
            return (
                "The solver stopped before it had checked for a twin. Close the lid to try again."
            )
        if self.twin_question and self.twin_question.is_pending:
            return "Looking for a twin…"
        return "This molecule is fair. Close the lid when you are ready."

    def _close(self) -> Transition | None:
        self._wants_to_close = True
        if self.twin_question and self.twin_question.failed:
            self.look_for_twin()
        return self.refresh()

    def _shuffle(self) -> None:
        grid, atom_count, _, _ = self.save.value.variant
        self.show(self.bench.holding(draw(grid, atom_count, Random(self.context.new_seed())).atoms))
