"""Printing from the game: a PDF is made in the solver's process, saved, and opened."""

from functools import partial

from game.graphics import theme, typeset
from game.graphics.theme import Colour
from game.jobs.messages import report
from game.jobs.question import Question
from game.paper.files import pdf_of, write_into
from game.paper.orders import CannotPrint, PrintOrder
from game.scenes.context import Context
from game.text import common, paper
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.labels import Text, caption
from game.widgets.progress_bar import progress_bar
from game.widgets.stacks import Row, Stack, Widget

PRINT = Command(paper.PRINT, "D")
CANCEL = Command(paper.CANCEL, "X")


class Printer:
    """One order at a time, and what became of the last."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._making: tuple[PrintOrder, Question[bytes | CannotPrint]] | None = None
        self._news: tuple[str, Colour] | None = None

    def begin(self, order: PrintOrder) -> None:
        self.cancel()
        job = partial(pdf_of, order, self._context.locales, report)
        self._making = order, self._context.jobs.ask(job)

    def cancel(self) -> None:
        if self._making:
            self._context.jobs.drop(self._making[1])
        self._making = self._news = None

    def poll(self) -> None:
        if not self._making or self._making[1].is_pending:
            return
        (order, question), self._making = self._making, None
        try:
            if not isinstance(question.answer, bytes):
                raise question.answer or CannotPrint(common.STOPPED())
            path = write_into(self._context.documents(), order, question.answer)
        except CannotPrint as error:
            self._news = str(error), theme.BAD
        else:
            self._news = paper.SAVED(path=typeset.printable(str(path))), theme.GOOD
            self._context.open_address(path.as_uri())

    def status(self) -> Widget | None:
        """The progress, with a button to cancel, or else how the last order went."""
        if not self._making:
            return self._news and Text(self._news[0], 14, self._news[1], align="center")
        bar = progress_bar(self._making[1].progress, paper.MAKING())
        progress = Stack(caption(paper.MAKING()), bar, gap=2)
        return Row(progress, Button(CANCEL, self.cancel, hugs=True), gap=10)
