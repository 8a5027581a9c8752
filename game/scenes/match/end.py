"""The end of a match: both boards, the rounds, the tally with this opponent, and a rematch."""

from functools import partial

from pygame import Rect

from game.board.animation.confetti import CONFETTI, STORM, draw_confetti
from game.board.furniture.miniature import draw_miniature
from game.engine.setup import Lid
from game.engine.shapes.shape import Shape
from game.graphics.canvas import area_of
from game.graphics.fonts import Face
from game.modes.match.mode import TakeOn
from game.modes.match.rival import Rival
from game.modes.match.views import MatchEnd
from game.modes.mode import Mode, Onwards
from game.scenes.context import Context
from game.scenes.match.emblems import emblem_of
from game.scenes.match.hand_over import score_line
from game.scenes.match.letters import COPY_AGAIN, copy_letter
from game.scenes.scene import Scene
from game.text import common, titles
from game.text import match as match_text
from game.widgets import felt
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Chooser
from game.widgets.commands import ACCEPT, BACK, Command
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Go, Transition, transition_after
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Slot, Stack, Widget

NEXT_RIVAL = Command(match_text.NEXT_RIVAL)
REMATCH = Command(match_text.REMATCH)
ROUNDS_SHOWN = Command(match_text.ROUNDS_SHOWN)


class MatchEndScene(Scene):
    def __init__(self, context: Context, mode: Mode, view: MatchEnd) -> None:
        super().__init__(context, titles.TWO_PLAYERS())
        self.mode, self.view = mode, view
        self._first_shown = view.match.round_count - 2
        """The index of the first of the two rounds whose boards are on show."""
        self.time.cue("fanfare" if self._is_a_person_s_win else "chime", 0)
        self.time.run_until(CONFETTI)

    @property
    def grid(self) -> Shape:
        return self.view.match.variant.grid

    def refresh(self) -> Transition | None:
        return transition_after(self.mode.poll())

    def draw(self, sheet: Sheet) -> None:
        view, match = self.view, self.view.match
        rival = match.opponent.strength if isinstance(match.opponent, Rival) else None
        pairs = {nth: match_text.two_rounds(nth + 1) for nth in range(0, match.round_count, 2)}
        choose = partial(setattr, self, "_first_shown")
        ranked = sorted((0, 1), key=lambda seat: seat != match.leader)
        felt.draw_page(
            sheet,
            Row(
                emblem_of(rival, 40) if rival else None,
                heading(match_text.who_won(match), 32),
                Centred(Button(BACK, Go.MENU, common.MAIN_MENU(), hugs=True)),
                gap=10,
            ),
            Chooser(ROUNDS_SHOWN, pairs, self._first_shown, choose) if len(pairs) > 1 else None,
            Row(self._board(self._first_shown), self._board(self._first_shown + 1), gap=16),
            Stack(
                *(
                    score_line(match_text.seat_name(match, n), view.seats[n], n == match.leader)
                    for n in ranked
                ),
                gap=4,
            ),
            caption(
                match_text.record_against(view.record) if view.record else match_text.WHO_WINS(),
                "center",
            ),
            self._buttons(),
        )
        if self._is_a_person_s_win and not self.time.is_calm:
            draw_confetti(sheet.canvas, sheet.layout.window, self.time.progress(0, CONFETTI), STORM)

    def _board(self, nth: int) -> Widget:
        game = self.view.match.rounds[nth]
        atoms, ports = tuple(sorted(game.answer.atoms)), tuple(ray.entry for ray in game.rays)

        def paint(sheet: Sheet, rect: Rect) -> None:
            draw_miniature(sheet.canvas, area_of(rect), self.grid, Lid.OFF, atoms, ports, True)

        words = Text(
            match_text.under_a_board(self.view.match, nth),
            16,
            face=Face.STRONG,
            align="center",
            is_one_line=True,
        )
        return Stack(Slot(260, paint, least=110, stretches=True), words, gap=4)

    def _buttons(self) -> Widget:
        """After a win, the large button leads to the next rival, if there is one."""
        view = self.view
        if view.next_rival is None:
            letter = view.last_letter
            copy = (
                Button(COPY_AGAIN, partial(copy_letter, self.context, letter)) if letter else None
            )
            return Row(copy, main_button(ACCEPT, Onwards(), match_text.REMATCH()), gap=10)
        name = match_text.OPPONENTS[view.next_rival.value]()
        take_on, label = TakeOn(view.next_rival, name), match_text.TAKE_ON(name=name)
        if self._is_a_person_s_win:
            return Row(Button(REMATCH, Onwards()), main_button(ACCEPT, take_on, label), gap=10)
        return Row(
            Button(NEXT_RIVAL, take_on, label),
            main_button(ACCEPT, Onwards(), match_text.REMATCH()),
            gap=10,
        )

    @property
    def _is_a_person_s_win(self) -> bool:
        match = self.view.match
        return match.leader is not None and match.you in (None, match.leader)
