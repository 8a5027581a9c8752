"""The panel on how a game ended. Until the verdict, it says only what the player knew."""

from functools import partial

from game.board.animation.opening import Opening
from game.board.tabletop import Tabletop
from game.engine.codes.molecules import to_code
from game.engine.setup import Origin, Variant
from game.graphics import theme
from game.modes.lid_on.debrief import Finished
from game.modes.mode import Onwards
from game.modes.on_the_board.view import Tally
from game.modes.puzzles.drills import drill_after
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.panel import Panel
from game.scenes.panels.week import WeekStrip
from game.text import common, match, play, rays, reveal, titles
from game.text.language import sentences
from game.text.sharing import shared_result
from game.widgets.buttons import Button, main_button
from game.widgets.commands import MAIN_MENU, ONWARDS, Command
from game.widgets.labels import Text
from game.widgets.legend import Footnote
from game.widgets.requests import Choice, Dialog, Go, Play, Review
from game.widgets.slips import Message
from game.widgets.stacks import Row, Slot, Stack, Widget, Widgets
from game.widgets.stars import draw_stars

REVIEW = Command(reveal.REVIEW, "R")
REPLAY_PAR = Command(reveal.REPLAY_PAR, "P")
COPY_RESULT = Command(reveal.COPY_RESULT, "S")
CALENDAR = Command(reveal.CALENDAR, "D")


def result_panel(view: Finished, tabletop: Tabletop, opening: Opening, context: Context) -> Panel:
    debrief, game = view.debrief, view.debrief.game
    setup = game.setup
    title = (titles.SOLVED if game.is_solved else titles.NOT_SOLVED)(score=game.score)
    name = common.game_name(setup.variant, setup.origin, setup.day)
    menu = (
        Choice(REPLAY_PAR, Review(debrief, True)),
        parts.copy_code(context, lambda: to_code(setup.molecule)),
        Choice(COPY_RESULT, None, by_key=lambda: context.copy(shared_result(view))),
        Choice(ONWARDS, Onwards(), common.PLAY()),
    )
    upper, lower = _verdict(view, tabletop, opening), _what_next(view, tabletop, context)
    return Panel(title, match.round_caption(view.round) if view.round else name, upper, lower, menu)


def _verdict(view: Finished, tabletop: Tabletop, opening: Opening) -> Widgets:
    game = view.debrief.game
    if opening.is_told:
        headline, colour = reveal.headline(view), theme.GOOD if view.is_a_win else theme.BAD
        story, tally = _story(view, tabletop), Tally.of(game)
    else:
        headline, colour, story = reveal.OPENING(), theme.DIM, Message(reveal.SKIP.now())
        tally = Tally.before_the_end_of(game)
    aim = play.aim(game.setup.variant, view.to_beat or game.setup.challenge, tally.hints)
    week = view.week
    if week and not opening.is_told:
        week = week._replace(kept={**week.kept, max(week.kept): False})
    return (
        WeekStrip(week) if week else None,
        parts.headline(headline, colour),
        None if view.unranked else _stars(game.setup.variant, opening.stars_fallen),
        parts.score(tally, aim),
        commentary.interruption(tabletop) or story,
    )


def _stars(variant: Variant, fallen: float) -> Widget:
    """The three stars, each over what it takes."""
    return Row(
        *(
            Stack(
                Slot(
                    58,
                    partial(draw_stars, earned=max(0, fallen - nth), sockets=1),
                    least=26,
                    stretches=True,
                ),
                Text(words, 14, theme.INK if fallen > nth else theme.DIM, align="center"),
                gap=0,
            )
            for nth, words in enumerate(reveal.star_conditions(variant))
        )
    )


def _what_next(view: Finished, tabletop: Tabletop, context: Context) -> Widgets:
    """The buttons. The large one is the next step that suits this kind of game."""
    setup, aim = view.debrief.game.setup, tabletop.input
    share = Choice(COPY_RESULT, partial(_offer_to_copy, view, context))
    main, other = Choice(ONWARDS, Onwards(), reveal.PLAY_AGAIN()), share
    if view.round:
        main = main._replace(label=match.what_follows(view.round))
    elif view.is_late:
        main = Choice(CALENDAR, Go.RECORDS)
    elif setup.day or setup.origin is Origin.CODE:
        other = Choice(CALENDAR, Go.RECORDS) if setup.day else main._replace(label=play.NEW_GAME())
        main = share._replace(label=reveal.SEND_RESULT())
    elif setup.origin is Origin.DRILL:
        main = Choice(ONWARDS, lambda: Play(drill_after(context, setup)), reveal.NEXT_DRILL())
    is_on_a_port = bool(aim.digits or (aim.by_keyboard and aim.pointed_port))  # Enter shows its ray
    return (
        Button(MAIN_MENU, Go.MENU),
        Row(
            Button(REVIEW, Review(view.debrief)), Button(other.command, other.request, other.label)
        ),
        main_button(main.command, main.request, main.label, is_default=not is_on_a_port),
    )


def _offer_to_copy(view: Finished, context: Context) -> Dialog:
    text = shared_result(view)
    copy = Choice(COPY_RESULT, lambda: context.copy(text), reveal.COPY())
    name, detail = reveal.COPY_RESULT(), reveal.WHAT_IS_SHARED()
    return Dialog(name, detail, (copy,), common.BACK(), is_an_offer=True, to_copy=text)


def _story(view: Finished, tabletop: Tabletop) -> Widget:
    debrief, game = view.debrief, view.debrief.game
    footnotes = []
    if port := tabletop.pointed_port:
        unfired = "" if game.known_ray(port) else reveal.NOT_FIRED()
        words = sentences(rays.what_happened(game.setup.molecule.fire(port)), unfired)
        footnotes.append(Footnote(words, is_asked_for=True))
    luck = "" if view.was_seen else sentences(reveal.luck(debrief), reveal.lookalike(debrief))
    words = sentences(reveal.atoms_found(game), reveal.standing(view), luck)
    if debrief.twin:
        words = reveal.HAS_TWIN()
    return Message(words or reveal.POINT_AT_A_PORT(), footnotes=footnotes)
