"""Between turns of a match, and at its end. Nothing of the board is shown."""

from dataclasses import replace

from game.engine.match import Match
from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.layout import Column
from game.scenes.context import Context
from game.scenes.scene import GAME_NAME, Scene
from game.scenes.sitting import MatchRound
from game.scenes.transitions import Go, Hide, Resume, Sit, Transition
from game.storage.saves import Save
from game.system.intents import Key
from game.text import words
from game.widgets import felt
from game.widgets.buttons import button
from game.widgets.sheet import Sheet, right_of


class HandOverScene(Scene):
    def __init__(self, context: Context, save: Save[Match]) -> None:
        super().__init__(context)
        self.save, self.match = save, save.value
        if self.match.is_over:
            context.play_sound("chime")

    @property
    def title(self) -> str:
        return f"{GAME_NAME} - two players"

    def draw(self, sheet: Sheet) -> None:
        match, card = self.match, sheet.layout.card(560, 362)
        felt.lay_table(sheet, card)
        column = sheet.layout.inside(card, padding=26)
        stage = (
            "Final score"
            if match.is_over
            else f"Round {match.rounds_done + 1} of {match.round_count}"
        )
        sheet.caption(
            words.dotted(stage, words.variant_name(match.variant)), column.take(18), "center"
        )
        heading, detail, label = self._words()
        sheet.heading(heading, column.take(48, gap=2), 34, "center")
        sheet.paragraph(detail, column.take(44, gap=8), 16, align="center")
        self._draw_scores(sheet, column)
        column.take(10)
        button(sheet, column.take(44), label, self._go_on, Key.ACCEPT, is_primary=True)
        button(sheet, column.take(30), "Menu", lambda: Go.MENU, Key.BACK)

    def _words(self) -> tuple[str, str, str]:
        match = self.match
        if match.is_over:
            heading = f"{match.leader} wins" if match.leader else "A draw"
            return (
                heading,
                "Whoever solved more rounds wins. The lower total decides between equals.",
                "Rematch",
            )
        if match.game_in_play:
            detail = f"{match.hider} has hidden the atoms. Hand over the screen."
            return f"{match.seeker} seeks", detail, "Ready to seek"
        return f"{match.hider} hides", f"{match.seeker}, look away now.", "Ready to hide"

    def _draw_scores(self, sheet: Sheet, column: Column) -> None:
        for player, name in enumerate(self.match.names):
            strip, scores = column.take(42), self.match.scores(player)
            sheet.box(strip, theme.WELL)
            left, right = column.split(strip.inflate(-2 * sheet.px(14), 0), 2)
            if self.match.is_over and name == self.match.leader:
                sheet.box(strip, theme.BRASS, outline=2)
            taken = sheet.text(name, left, 18, face=Face.STRONG)
            has_hints = any(game.hints for game in self.match.sought_by(player))
            solved = f"{self.match.solved(player)} solved" if scores else ""
            remark = words.dotted(solved, "with hints" * has_hints)
            sheet.caption(remark, right_of(taken, strip, sheet.px(8)))
            total = sheet.heading(str(sum(scores)), right, 24, "midright")
            right.width -= total.width + sheet.px(8)
            if len(scores) > 1:
                sheet.text(
                    " + ".join(map(str, scores)) + " =", right, 16, theme.DIM, align="midright"
                )

    def _go_on(self) -> Transition:
        match = self.match
        if match.is_over:
            rematch = replace(match, names=match.names[::-1], rounds=())
            return Resume(self.context.saves.begin(rematch))
        return Sit(MatchRound(self.context, self.save)) if match.game_in_play else Hide(self.save)
