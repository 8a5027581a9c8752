"""The coach's part of a panel: its card, and the buttons that ask it and turn its pages."""

from collections.abc import Callable
from functools import partial

from game.board.tabletop import Tabletop
from game.engine.moves import Move
from game.graphics import icons, theme
from game.graphics.fonts import Face
from game.modes.hints import HintOnShow, Page, Topic
from game.modes.seeking import ApplyHint, AskForHint, AskForMore, AskForOdds, AskWhyNot, EarlierHint
from game.modes.views import Board
from game.solver.cards.card import Pattern
from game.system.intents import Intent
from game.text import hints as say
from game.text import patterns
from game.text.keys import TIP_WITH_KEY
from game.widgets.actions import KEYS, Action, key_name
from game.widgets.buttons import Button, IconButton, Link
from game.widgets.labels import Message, Text
from game.widgets.requests import LookUp, Request
from game.widgets.stacks import Row, Stack, Widget

Guard = Callable[["Request"], "Request"]
"""A function that wraps a request for help in whatever must be asked first."""

_INK = (98, 44, 140)


def unguarded(request: Request) -> Request:
    return request


def card(page: Page) -> Message:
    return slip(
        say.page_text(page), say.page_heading(page), page.card.pattern if page.card else None
    )


def slip(words: str, heading: str, pattern: Pattern | None) -> Message:
    """The coach's words, under a heading and the name of their pattern, which opens its page."""
    link = None
    if pattern:
        name = Text(patterns.pattern_name(pattern), 14, _INK, Face.STRONG, "midright")
        link = Link(Action.PATTERN_BOOK, name, LookUp(pattern), patterns.OPEN_PAGE())
    head = Row(Text(heading, 14, _INK, Face.BOLD, hugs=True), link) if heading or link else None
    return Message(words, theme.COACH, lines=4, heading=head)


def buttons(board: Board, table: Tabletop, guard: Guard = unguarded) -> Widget:
    """Hint alone, until the coach has been asked. Its other questions then open below it."""
    shown, hint = board.hint, Button(Action.HINT, say.HINT(), guard(AskForHint()))
    if not (shown or table.input.asking):
        return hint
    has_pages = shown and shown.page.topic not in (Topic.ODDS, Topic.THINKING, Topic.FAILED)
    why_not = Button(
        Action.WHY_NOT_TOOL,
        say.WHY_NOT(),
        guard(partial(table.input.toggle_asking, AskWhyNot)),
        tip=TIP_WITH_KEY(tip=say.PICK_A_SQUARE(), key=key_name(Action.WHY_NOT)),
        is_primary=table.input.asking is not None,
    )
    shows_odds = shown is not None and shown.page.topic is Topic.ODDS
    odds = Button(
        Action.ODDS,
        say.ODDS(),
        guard(AskForOdds()),
        tip=say.ODDS_TIP(),
        is_primary=shows_odds,
        hugs=True,
    )
    return Stack(
        _page_buttons(shown) if shown and has_pages else hint, Row(why_not, odds, gap=4), gap=4
    )


def _page_buttons(shown: HintOnShow) -> Widget:
    page, no_earlier = shown.page, None if shown.has_earlier else say.NO_EARLIER()
    onwards = say.SHOW_WHY if page.card is None else say.NEXT if shown.has_later else say.DONE
    label, tip = (say.LIFT, say.LIFT_TIP) if page.shown.wrong else (say.APPLY, say.APPLY_TIP)
    apply = Button(
        Action.APPLY_HINT, label(), ApplyHint(), tip=tip(), is_primary=not shown.has_later
    )
    earlier = IconButton(
        Action.EARLIER_HINT, icons.PREVIOUS, say.EARLIER(), EarlierHint(), no_earlier, hugs=True
    )
    next_page = Button(Action.HINT, onwards(), AskForHint())
    turning = Row(earlier, next_page, apply if page.can_be_applied else None, gap=4)
    if page.card and (page.card.inner or page.card.claim):
        more = say.UNFOLD(len(page.card.inner)) if page.card.inner else say.PROVE()
        return Stack(Button(Action.PROVE, more, AskForMore()), turning, gap=4)
    return turning


def keys(board: Board, table: Tabletop, guard: Guard = unguarded) -> dict[Intent, Request]:
    """The coach's keys and their requests. They work even while their buttons are hidden."""
    square = table.input.cursor
    requests: dict[Action, Move] = {Action.ODDS: AskForOdds()}
    if isinstance(square, tuple):
        requests[Action.WHY_NOT] = AskWhyNot(square)
    return {KEYS[action]: guard(request) for action, request in requests.items()}
