"""The wait for a deal. A small one takes a few milliseconds, and this scene is never seen."""

from game.board.view import BoardView
from game.engine.setup import Setup
from game.jobs.coach import Question
from game.jobs.jobs import DealJob
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.scenes.transitions import Begin, Deal, Go, Transition
from game.system.intents import Key
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.sheet import Sheet


class DealingScene(Scene):
    def __init__(self, context: Context, deal: Deal) -> None:
        super().__init__(context)
        self._deal = deal
        grid, atom_count, _, _ = deal.variant
        self._view = BoardView(grid, self.time)
        job = DealJob(grid, atom_count, deal.key or str(context.new_seed()))
        molecule = job.run_if_quick()
        self._question = Question(job, molecule) if molecule else context.coach.ask(job)

    def refresh(self) -> Transition | None:
        if self._question.answer is None:
            return None
        variant, _, origin, day = self._deal
        return Begin(Setup(self._question.answer, variant.scoring, variant.lid, origin, day))

    def draw(self, sheet: Sheet) -> None:
        self._view.draw_table(sheet, self._deal.variant.lid)
        upper, lower = sheet.layout.panel_columns(lower_height=76)
        sheet.caption(words.variant_name(self._deal.variant), upper.take(17))
        sheet.heading("Dealing…", upper.take(30))
        retry = lower.take(40)
        if self._question.failed:
            panel.draw_message(
                sheet, upper.take(60), "The solver stopped before it had a fair deal."
            )
            button(sheet, retry, "Try again", lambda: self._deal, Key.ACCEPT, is_primary=True)
        else:
            panel.draw_message(
                sheet, upper.take(60), "The solver is proving that this molecule has no twin."
            )
        button(sheet, lower.take(30), "Menu", lambda: Go.MENU, Key.BACK)
