"""The panel on how a game ended. Until the verdict, it says only what the player knew."""

from game.board.tabletop import Tabletop
from game.engine.codes.molecules import to_code
from game.graphics import icons, theme
from game.graphics.fonts import Face
from game.modes.debrief import Finished
from game.modes.mode import Onwards
from game.modes.solo.form import Form
from game.modes.views import Tally
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.log import Log
from game.text import common, match, rays
from game.text import reveal as say
from game.text.language import sentences
from game.text.sharing import shared_result
from game.widgets.actions import Action
from game.widgets.buttons import Button, main_button, small_button
from game.widgets.labels import Message, Text, caption
from game.widgets.requests import Go, Review
from game.widgets.stacks import Row, Slot, Widgets
from game.widgets.stars import draw_stars


def verdict(
    view: Finished, form: Form | None, table: Tabletop, is_told: bool, stars: float
) -> Widgets:
    """The panel's upper part. `stars` is how many have fallen into place."""
    debrief, game = view.debrief, view.debrief.game
    setup, tally = game.setup, Tally.of(game)
    name = common.game_name(setup.variant, setup.origin, setup.day)
    if is_told:
        headline, colour = say.headline(view), theme.GOOD if game.is_solved else theme.BAD
        story = _story(view, form, table)
    else:
        headline, colour, story = say.OPENING(), theme.DIM, say.SKIP()
        tally = Tally.before_the_end_of(game)
    return (
        caption(match.round_caption(view.round) if view.round else name, "center"),
        parts.headline(headline, colour),
        Slot(50, lambda sheet, rect: draw_stars(sheet, rect, stars), least=30),
        parts.score(tally),
        Text(
            say.par_line(debrief) if is_told else "",
            15,
            theme.INK,
            Face.STRONG,
            "center",
            is_one_line=True,
        ),
        commentary.complaint(table) or Message(story),
        Log(table, tally.results),
    )


def what_next(view: Finished, context: Context) -> Widgets:
    debrief, setup, round_ = view.debrief, view.debrief.game.setup, view.round
    onwards = say.PLAY_AGAIN()
    if round_:
        onwards = match.FINAL_SCORE() if round_.number == round_.count else match.NEXT_ROUND()
    calendar = small_button(Action.DAILY, icons.CALENDAR, say.CALENDAR(), Go.RECORDS)
    return (
        main_button(Action.ONWARDS, onwards, Onwards()),
        Row(
            Button(Action.REVIEW, say.REVIEW(), Review(debrief)),
            Button(
                Action.COPY_RESULT, say.COPY_RESULT(), lambda: context.copy(shared_result(view))
            ),
        ),
        parts.footer(
            context,
            small_button(Action.REPLAY_PAR, icons.REPLAY, say.REPLAY_PAR(), Review(debrief, True)),
            parts.copy_code(Action.COPY_CODE, context, lambda: to_code(setup.molecule)),
            calendar if setup.day else None,
        ),
    )


def _story(view: Finished, form: Form | None, table: Tabletop) -> str:
    game = view.debrief.game
    if port := table.pointed_port:
        unfired = "" if game.known_ray(port) else say.NOT_FIRED()
        return sentences(rays.what_happened(game.setup.molecule.fire(port)), unfired)
    if view.debrief.twin:
        return say.HAS_TWIN()
    aside = say.luck(view.debrief) or say.form_line(form) or say.next_star(view.debrief)
    return sentences(say.atoms_found(game), say.standing(view), aside) or say.POINT_AT_A_PORT()
