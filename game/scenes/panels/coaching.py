"""The coach's part of a panel: its card, and the buttons that ask it and turn its pages."""

from functools import partial

from game.board.tabletop import Tabletop
from game.graphics import icons, theme
from game.graphics.fonts import Face
from game.modes.lid_on.seeking import (
    ApplyHint,
    AskForHint,
    AskForMore,
    AskForOdds,
    AskWhyNot,
    EarlierHint,
)
from game.modes.on_the_board.hint_pages import HintOnShow, Page, Topic
from game.modes.on_the_board.view import Board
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

_INK = (98, 44, 140)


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


def buttons(board: Board, table: Tabletop, warning: str = "") -> Widget:
    """Hint, whose place a hint's next button takes. The coach's other questions open above it."""
    shown, is_asking = board.hint, table.input.asking is not None
    topic = shown.page.topic if shown else None
    hint: Widget = Button(Action.HINT, say.HINT(), AskForHint(), note=warning)
    if shown and topic not in (Topic.ODDS, Topic.THINKING, Topic.FAILED):
        hint = _page_buttons(shown, board)
    if not (is_asking or topic is Topic.ODDS or (shown and not table.is_for_a_newcomer)):
        return hint
    why_not = Button(
        Action.WHY_NOT_TOOL,
        say.WHY_NOT(),
        partial(table.input.toggle_asking, AskWhyNot),
        tip=TIP_WITH_KEY(tip=say.PICK_A_SQUARE(), key=key_name(Action.WHY_NOT)),
        is_primary=is_asking,
    )
    odds = Button(
        Action.ODDS,
        say.ODDS(),
        AskForOdds(),
        tip=say.ODDS_TIP(),
        is_primary=topic is Topic.ODDS,
        hugs=True,
    )
    return Stack(Row(why_not, odds, gap=4), hint, gap=4)


def _page_buttons(shown: HintOnShow, board: Board) -> Widget:
    page, no_earlier = shown.page, None if shown.has_earlier else say.NO_EARLIER()
    earlier = IconButton(
        Action.EARLIER_HINT, icons.PREVIOUS, say.EARLIER(), EarlierHint(), no_earlier, hugs=True
    )
    label = say.marking(page, board.marks.marbles)
    is_settled = not (shown.has_later or page.picture.port_to_fire)
    apply = Button(Action.APPLY_HINT, label, ApplyHint(), is_primary=is_settled)
    if shown.has_later:
        onwards = Button(Action.HINT, say.NEXT() if page.card else say.SHOW_WHY(), AskForHint())
        turning = Row(
            earlier,
            onwards,
            apply if page.topic is Topic.LEAD and page.can_be_applied else None,
            gap=4,
        )
    else:
        done = Button(Action.HINT, say.DONE(), AskForHint(), hugs=page.can_be_applied)
        turning = Row(earlier, apply if page.can_be_applied else None, done, gap=4)
    if page.card and (page.card.inner or page.card.claim):
        more = say.UNFOLD(len(page.card.inner)) if page.card.inner else say.PROVE()
        return Stack(Button(Action.PROVE, more, AskForMore()), turning, gap=4)
    return turning


def keys(board: Board, table: Tabletop) -> dict[Intent, Request]:
    """The coach's keys and their requests. They work even while their buttons are hidden."""
    requests: dict[Intent, Request] = {KEYS[Action.ODDS]: AskForOdds()}
    if isinstance(square := table.input.cursor, tuple):
        requests[KEYS[Action.WHY_NOT]] = AskWhyNot(square)
    if board.hint and board.hint.page.can_be_applied:
        requests[KEYS[Action.APPLY_HINT]] = ApplyHint()
    return requests
