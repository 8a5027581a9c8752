"""The screen between the turns of a match, and at its end. Nothing of the board is shown."""

from game.board.animation.confetti import CONFETTI, STORM, draw_confetti
from game.graphics import theme
from game.graphics.fonts import Face
from game.modes.match.views import HandOver, SeatScore
from game.modes.mode import Mode, Onwards
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.text import common, match, titles
from game.text.language import dotted
from game.widgets import felt
from game.widgets.buttons import Button, main_button
from game.widgets.commands import ACCEPT, BACK
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Go, Transition, transition_after
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Stack, Widget

_WIDTH = 560


class HandOverScene(Scene):
    def __init__(self, context: Context, mode: Mode, view: HandOver) -> None:
        super().__init__(context, titles.TWO_PLAYERS())
        self.mode, self.view = mode, view
        if self.view.round is None:
            context.play_sound("fanfare" if self._is_a_person_s_win else "chime")
            self.time.run_until(CONFETTI)

    def refresh(self) -> Transition | None:
        return transition_after(self.mode.poll())

    def draw(self, sheet: Sheet) -> None:
        view, layout = self.view, sheet.layout
        when = match.round_name(view.round) if view.round else match.FINAL_SCORE()
        news, detail, label = self._words()
        contents = Stack(
            caption(dotted(when, common.variant_name(view.variant)), "center"),
            heading(news, 34, "center"),
            Text(detail, 16, align="center", lines=2),
            *map(self._score_line, sorted(view.seats, key=self._has_won, reverse=True)),
            main_button(ACCEPT, Onwards(), label),
            Button(BACK, Go.MENU, common.MAIN_MENU()),
            gap=8,
        )
        framed = Framed(contents, (26, 26))
        place = layout.centred(
            _WIDTH, framed.heights(layout, sheet.px(_WIDTH)).wanted / layout.unit
        )
        felt.lay_felt(sheet, place)
        framed.draw(sheet, place)
        if self._is_a_person_s_win and not self.time.is_calm:
            draw_confetti(sheet.canvas, layout.window, self.time.progress(0, CONFETTI), STORM)

    def _words(self) -> tuple[str, str, str]:
        view = self.view
        if view.round is None:
            news = match.WINS(name=view.leader) if view.leader else match.DRAW()
            if view.you and self._is_a_person_s_win:
                news = match.YOU_WIN()
            return news, match.WHO_WINS(), match.REMATCH()
        hider, seeker = view.hider, view.round.seeker
        if view.is_hidden:
            return match.SEEKS(name=seeker), match.HAS_HIDDEN(name=hider), match.READY_TO_SEEK()
        return match.HIDES(name=hider), match.LOOK_AWAY(name=seeker), match.READY_TO_HIDE()

    def _score_line(self, seat: SeatScore) -> Widget:
        solved = match.SOLVED(count=seat.solved) if seat.scores else ""
        terms = " + ".join(map(str, seat.scores)) + " =" if len(seat.scores) > 1 else ""
        line = Row(
            Text(seat.name, 18, face=Face.STRONG, hugs=True),
            Text(dotted(solved, match.WITH_HINTS() if seat.has_hints else ""), is_one_line=True),
            Text(terms or match.TOTAL(), 15, theme.DIM, hugs=True),
            heading(str(sum(seat.scores)) if seat.scores else "–", hugs=True),
            gap=8,
        )
        return Framed(line, (14, 6), theme.WELL, theme.BRASS if self._has_won(seat) else None)

    @property
    def _is_a_person_s_win(self) -> bool:
        leader = None if self.view.round else self.view.leader
        return leader is not None and self.view.you in (None, leader)

    def _has_won(self, seat: SeatScore) -> bool:
        return self.view.round is None and seat.name == self.view.leader
