"""How a game ended."""

from game.board.ray_log import RayLog
from game.board.tabletop import Tabletop
from game.board.verdicts import Verdicts
from game.engine.codes import to_code
from game.graphics import sprites, theme
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.modes.debrief import Finished
from game.modes.mode import Onwards
from game.modes.views import Tally
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.parts import Panel
from game.scenes.transitions import Review
from game.system.actions import Action
from game.text import common, match, rays, titles
from game.text import reveal as say
from game.text.language import Phrase, sentences
from game.text.sharing import shared_result
from game.widgets.buttons import Button, main_button
from game.widgets.labels import Message, Text, caption
from game.widgets.stacks import Picture, Row, Widget


def result_panel(view: Finished, table: Tabletop, context: Context, counted: float) -> Panel:
    """`counted` is how far the score has counted up, from 0 to 1."""
    debrief, game, round_ = view.debrief, view.debrief.game, view.round
    setup, verdicts = game.setup, Verdicts.of(game.marks.marbles, game.answer.atoms)
    if round_:
        name = match.round_caption(round_)
        onwards = match.FINAL_SCORE() if round_.number == round_.count else match.NEXT_ROUND()
    else:
        name, onwards = common.game_name(setup.variant, setup.origin, setup.day), say.PLAY_AGAIN()
    outcome, colour = (say.SOLVED, theme.GOOD) if game.is_solved else (say.NOT_SOLVED, theme.BAD)
    best = Text(say.NEW_BEST(), 15, theme.BRASS, Face.BOLD, hugs=True)
    upper = (
        caption(name),
        Row(
            Text(outcome(), 27, colour, Face.TITLE, is_one_line=True),
            best if view.is_new_best else None,
        ),
        parts.score(Tally.of(game), round(game.score * counted)),
        Row(*map(_legend, verdicts, (say.FOUND, say.WRONG, say.MISSED), Badge), gap=2),
        Text(say.par_line(debrief), face=Face.STRONG, is_one_line=True),
        RayLog(table, game.rays),
    )
    lower = (
        commentary.complaint(table) or Message(_story(view, table, context)),
        main_button(Action.ONWARDS, onwards, Onwards()),
        Row(
            Button(Action.REVIEW, say.REVIEW(), Review(debrief)),
            Button(Action.REPLAY_PAR, say.REPLAY_PAR(), Review(debrief, shows_solver=True)),
        ),
        Row(
            Button(
                Action.COPY_RESULT, say.COPY_RESULT(), lambda: context.copy(shared_result(view))
            ),
            Button(
                Action.COPY_CODE, common.COPY_CODE(), lambda: context.copy(to_code(setup.molecule))
            ),
        ),
        parts.menu_button(),
    )
    title = titles.SOLVED if game.is_solved else titles.NOT_SOLVED
    return Panel(title(score=game.score), upper, lower)


def _legend(squares: frozenset[object], name: Phrase, badge: Badge) -> Widget:
    mark = Picture(
        16,
        lambda sheet, rect: sheet.canvas.centre(sprites.badge(sheet.px(14), badge), rect.center),
        width=16,
    )
    colour = theme.INK if squares else theme.DIM
    return Row(mark, Text(name(count=len(squares)), 14, colour, is_one_line=True), gap=3)


def _story(view: Finished, table: Tabletop, context: Context) -> str:
    game = view.debrief.game
    if port := table.pointed_port:
        unfired = "" if game.known_ray(port) else say.NOT_FIRED()
        return sentences(rays.what_happened(game.setup.molecule.fire(port)), unfired)
    if view.debrief.twin:
        return say.HAS_TWIN()
    look = say.TYPE_A_PORT() if context.uses_keyboard else say.POINT_AT_A_PORT()
    return sentences(say.standing(view), say.luck(view.debrief), look)
