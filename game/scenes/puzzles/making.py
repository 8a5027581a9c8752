"""The screen on which a puzzle is made of one's own molecule."""

from game.board.tabletop import Tabletop
from game.engine.codes.puzzles import Riddle, to_puzzle_code
from game.graphics import theme
from game.modes.lid_off.puzzle_making import PickPegs, PuzzleMakingView
from game.modes.match.for_a_friend import remember_hiding
from game.modes.mode import Mode, Onwards
from game.paper.orders import OwnPuzzle
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.panel import Panel
from game.scenes.play import PlayScene
from game.scenes.puzzles.printer import PRINT, Printer
from game.text import common, practice, puzzles, titles
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.labels import caption, heading
from game.widgets.requests import Transition
from game.widgets.slips import Message
from game.widgets.stacks import Row, Stack

PICK_PEGS = Command(practice.PICK_PEGS)
BACK_TO_PRACTICE = Command(practice.BACK_TO_PRACTICE, "B")


class PuzzleMakingScene(PlayScene[PuzzleMakingView]):
    def __init__(self, context: Context, mode: Mode, view: PuzzleMakingView) -> None:
        super().__init__(context, mode, view, self._panel)
        self._printer = Printer(context)

    def refresh(self) -> Transition | None:
        self._printer.poll()
        return super().refresh()

    def _panel(self, view: PuzzleMakingView, tabletop: Tabletop, context: Context) -> Panel:
        board, puzzle = view.board, view.puzzle
        why_not = None if puzzle else practice.NO_PUZZLE_YET()
        verdict = Message(practice.on_the_pegs(view), theme.GOOD if puzzle else theme.COACH)
        grades = [
            Button(PICK_PEGS, PickPegs(grade), name(), nth=grade)
            for grade, name in puzzles.GRADES.items()
        ]
        upper = heading(practice.MAKE_PUZZLE()), commentary.interruption(tabletop) or verdict
        copy = parts.copy_code(context, self._code, why_not)
        lower = (
            caption(practice.PICK_PEGS()),
            Stack(Row(*grades[:2]), Row(*grades[2:])),
            self._printer.status(),
            Row(
                Button(copy.command, copy.request, why_disabled=why_not),
                Button(PRINT, self._print, why_disabled=why_not),
            ),
            Button(BACK_TO_PRACTICE, Onwards()),
        )
        on_the_board = *marking.undoing(board), *marking.on_places(board, tabletop)
        name = common.ATOMS(len(board.marks.marbles))
        return Panel(titles.PRACTICE(), name, upper, lower, on_the_board=on_the_board)

    def _code(self) -> str:
        board = self.view.board
        remember_hiding(self.context, board.guess)
        return to_puzzle_code(Riddle(board.grid, len(board.guess.atoms), board.rays))

    def _print(self) -> None:
        if (puzzle := self.view.puzzle) and self.view.judgement:
            remember_hiding(self.context, puzzle.molecule)
            self._printer.begin(OwnPuzzle(puzzle, self.view.judgement.grade))
