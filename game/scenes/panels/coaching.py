"""The coach's part of a panel: its card, and the buttons that ask it and turn its pages."""

from collections.abc import Callable
from functools import partial

from game.board.tabletop import Tabletop
from game.engine.moves import Move
from game.graphics import icons, theme
from game.graphics.fonts import Face
from game.modes.hints import HintOnShow, Page, Topic
from game.modes.seeking import ApplyHint, AskForHint, AskForOdds, AskWhyNot, EarlierHint
from game.modes.views import Board
from game.system.intents import Intent
from game.text import hints as say
from game.text.keys import TIP_WITH_KEY
from game.widgets.actions import KEYS, Action, key_name
from game.widgets.buttons import Button, IconButton
from game.widgets.labels import Message, Text
from game.widgets.requests import Request
from game.widgets.stacks import Row, Stack, Widget

Guard = Callable[["Request"], "Request"]
"""A function that wraps a request for help in whatever must be asked first."""

_INK = (98, 44, 140)


def unguarded(request: Request) -> Request:
    return request


def card(page: Page) -> Message:
    step, pattern = say.page_heading(page)
    heading = None
    if step or pattern:
        heading = Row(
            Text(step, 13, _INK, Face.STRONG, hugs=True),
            Text(pattern, 13, _INK, Face.STRONG, "midright"),
        )
    return Message(say.page_text(page), theme.COACH, lines=4, heading=heading)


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
    if page.topic in (Topic.NUDGE, Topic.MISTAKE):
        onwards = say.SHOW_WHY
    else:
        onwards = (
            say.NEXT if page.number < page.count else say.MORE if shown.has_later else say.DONE
        )
    is_last = page.number == page.count > 0
    apply = Button(
        Action.APPLY_HINT, say.APPLY(), ApplyHint(), tip=say.APPLY_TIP(), is_primary=is_last
    )
    earlier = IconButton(
        Action.EARLIER_HINT, icons.PREVIOUS, say.EARLIER(), EarlierHint(), no_earlier, hugs=True
    )
    next_page = Button(Action.HINT, onwards(), AskForHint())
    return Row(earlier, next_page, apply if page.can_be_applied else None, gap=4)


def keys(board: Board, table: Tabletop, guard: Guard = unguarded) -> dict[Intent, Request]:
    """The coach's keys and their requests. They work even while their buttons are hidden."""
    square = table.input.cursor
    requests: dict[Action, Move] = {Action.ODDS: AskForOdds()}
    if isinstance(square, tuple):
        requests[Action.WHY_NOT] = AskWhyNot(square)
    return {KEYS[action]: guard(request) for action, request in requests.items()}
