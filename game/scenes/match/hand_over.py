"""The screen between the turns of two who share it. Nothing of the board is shown."""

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
from game.widgets.stacks import Framed, Row, Widget


class HandOverScene(Scene):
    def __init__(self, context: Context, mode: Mode, view: HandOver) -> None:
        super().__init__(context, titles.TWO_PLAYERS())
        self.mode, self.view = mode, view

    def refresh(self) -> Transition | None:
        return transition_after(self.mode.poll())

    def draw(self, sheet: Sheet) -> None:
        view = self.view
        hider, seeker = view.round.hider, view.round.seeker
        words = match.HIDES(name=hider), match.LOOK_AWAY(name=seeker), match.READY_TO_HIDE()
        if view.is_hidden:
            words = match.SEEKS(name=seeker), match.HAS_HIDDEN(name=hider), match.READY_TO_SEEK()
        news, detail, label = words
        felt.draw_notice(
            sheet,
            caption(
                dotted(match.round_name(view.round), common.variant_name(view.variant)), "center"
            ),
            heading(news, 34, "center"),
            Text(detail, 16, align="center", lines=2),
            *(score_line(seat.name, seat) for seat in view.seats),
            main_button(ACCEPT, Onwards(), label),
            Button(BACK, Go.MENU, common.MAIN_MENU()),
        )


def score_line(name: str, seat: SeatScore, has_won: bool = False) -> Widget:
    solved = match.SOLVED(count=seat.solved) if seat.scores else ""
    terms = " + ".join(map(str, seat.scores)) + " =" if len(seat.scores) > 1 else ""
    line = Row(
        Text(name, 18, face=Face.STRONG, hugs=True),
        Text(dotted(solved, match.WITH_HINTS() if seat.has_hints else ""), is_one_line=True),
        Text(terms or match.TOTAL(), 15, theme.DIM, hugs=True),
        heading(str(sum(seat.scores)) if seat.scores else "–", hugs=True),
        gap=8,
    )
    return Framed(line, (14, 4), theme.WELL, theme.BRASS if has_won else None)
