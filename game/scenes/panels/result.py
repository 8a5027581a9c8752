"""The panel on how a game ended. Until the verdict, it says only what the player knew."""

from functools import partial

from game.board.animation.opening import Opening
from game.board.tabletop import Tabletop
from game.engine.codes.molecules import to_code
from game.graphics import theme
from game.graphics.fonts import Face
from game.modes.lid_on.debrief import Finished
from game.modes.mode import Onwards
from game.modes.on_the_board.view import Tally
from game.modes.solo.form import Form
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.panel import Panel
from game.text import common, match, play, rays, reveal, titles
from game.text.language import sentences
from game.text.sharing import shared_result
from game.widgets.buttons import Button, main_button
from game.widgets.commands import MAIN_MENU, ONWARDS, Command
from game.widgets.labels import Message, Text
from game.widgets.requests import Choice, Go, Review
from game.widgets.stacks import Row, Slot, Widgets
from game.widgets.stars import draw_stars

REVIEW = Command(reveal.REVIEW, "R")
REPLAY_PAR = Command(reveal.REPLAY_PAR, "P")
COPY_RESULT = Command(reveal.COPY_RESULT, "S")
CALENDAR = Command(reveal.CALENDAR, "D")


def result_panel(
    view: Finished, form: Form | None, tabletop: Tabletop, opening: Opening, context: Context
) -> Panel:
    debrief, game = view.debrief, view.debrief.game
    setup = game.setup
    title = (titles.SOLVED if game.is_solved else titles.NOT_SOLVED)(score=game.score)
    name = common.game_name(setup.variant, setup.origin, setup.day)
    menu = (
        Choice(REPLAY_PAR, Review(debrief, True)),
        parts.copy_code(context, lambda: to_code(setup.molecule)),
        Choice(CALENDAR, Go.RECORDS) if setup.day else None,
    )
    upper, lower = _verdict(view, form, tabletop, opening), _what_next(view, tabletop, context)
    return Panel(title, match.round_caption(view.round) if view.round else name, upper, lower, menu)


def _verdict(view: Finished, form: Form | None, tabletop: Tabletop, opening: Opening) -> Widgets:
    game = view.debrief.game
    if opening.is_told:
        headline, colour = reveal.headline(view), theme.GOOD if view.is_a_win else theme.BAD
        story, tally, par = (
            _story(view, form, tabletop),
            Tally.of(game),
            reveal.par_line(view.debrief),
        )
    else:
        headline, colour, story = reveal.OPENING(), theme.DIM, reveal.SKIP()
        tally, par = Tally.before_the_end_of(game), ""
    stars = Slot(64, partial(draw_stars, earned=opening.stars_fallen), least=30)
    return (
        parts.headline(headline, colour),
        None if view.unranked else stars,
        parts.score(
            tally, play.aim(game.setup.variant, view.to_beat or game.setup.challenge, tally.hints)
        ),
        Text(par, 15, theme.INK, Face.STRONG, "center", is_one_line=True),
        commentary.interruption(tabletop) or Message(story),
    )


def _what_next(view: Finished, tabletop: Tabletop, context: Context) -> Widgets:
    onwards = match.what_follows(view.round) if view.round else reveal.PLAY_AGAIN()
    aim = tabletop.input
    is_on_a_port = bool(aim.digits or (aim.by_keyboard and aim.pointed_port))  # Enter shows its ray
    return (
        Button(MAIN_MENU, Go.MENU),
        Row(
            Button(REVIEW, Review(view.debrief)),
            Button(COPY_RESULT, lambda: context.copy(shared_result(view))),
        ),
        main_button(ONWARDS, Onwards(), onwards, is_default=not is_on_a_port),
    )


def _story(view: Finished, form: Form | None, tabletop: Tabletop) -> str:
    game = view.debrief.game
    if port := tabletop.pointed_port:
        unfired = "" if game.known_ray(port) else reveal.NOT_FIRED()
        return sentences(rays.what_happened(game.setup.molecule.fire(port)), unfired)
    if view.debrief.twin:
        return reveal.HAS_TWIN()
    next_star = "" if view.unranked else reveal.next_star(view.debrief)
    luck = "" if view.was_seen else reveal.luck(view.debrief)
    aside = luck or reveal.form_line(form) or next_star
    return (
        sentences(reveal.atoms_found(game), reveal.standing(view), aside)
        or reveal.POINT_AT_A_PORT()
    )
