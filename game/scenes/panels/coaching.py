"""The coach's part of a panel: its card, and the buttons that ask it and turn its pages."""

from functools import partial

from game.board.commands import PlaceCommand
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
from game.modes.on_the_board.view import Aid, Board
from game.solver.cards.card import Pattern
from game.text import controls, hints, patterns
from game.widgets.buttons import Button, IconButton, Link, tip_with_key
from game.widgets.commands import Command
from game.widgets.labels import Text
from game.widgets.requests import Choice, LookUp
from game.widgets.slips import Message
from game.widgets.stacks import Row, Stack, Widget

HINT = Command(hints.HINT, "H")
EARLIER_HINT = Command(hints.EARLIER, "B")
APPLY_HINT = Command(controls.APPLY_HINT, "A")
PROVE = Command(hints.PROVE, "V")
PATTERN_BOOK = Command(patterns.BOOK, "I")
ODDS = Command(hints.ODDS, "O")
WHY_NOT = PlaceCommand(hints.WHY_NOT, "W", prompt=hints.PICK_A_SQUARE, move_on=AskWhyNot)

_INK = (98, 44, 140)


def card(page: Page) -> Message:
    return slip(
        hints.page_text(page), hints.page_heading(page), page.card.pattern if page.card else None
    )


def slip(words: str, heading: str, pattern: Pattern | None) -> Message:
    """The coach's words, under a heading and the name of their pattern, which opens its page."""
    link = None
    if pattern:
        name = Text(patterns.pattern_name(pattern), 14, _INK, Face.STRONG, "midright")
        link = Link(PATTERN_BOOK, name, LookUp(pattern), patterns.OPEN_PAGE())
    head = Row(Text(heading, 14, _INK, Face.BOLD, hugs=True), link) if heading or link else None
    return Message(words, theme.COACH, lines=4, head=head)


def buttons(board: Board, tabletop: Tabletop, warning: str = "") -> Widget:
    """Hint, whose place a hint's next button takes. The coach's other questions open above it."""
    shown, is_asking = board.hint, tabletop.input.asking is WHY_NOT
    topic = shown.page.topic if shown else None
    hint: Widget = Button(HINT, AskForHint(), note=warning)
    if shown and topic not in (Topic.ODDS, Topic.THINKING, Topic.FAILED):
        hint = _page_buttons(shown, board)
    if not (is_asking or topic is Topic.ODDS or (shown and Aid.QUESTIONS in tabletop.aids)):
        return hint
    why_not = Button(
        WHY_NOT,
        partial(tabletop.ask_for_a_place, WHY_NOT),
        tip=tip_with_key(WHY_NOT.prompt(), WHY_NOT.key_name),
        names_key=False,
        is_primary=is_asking,
    )
    odds = Button(
        ODDS, AskForOdds(), tip=hints.ODDS_TIP(), is_primary=topic is Topic.ODDS, hugs=True
    )
    return Stack(Row(why_not, odds, gap=4), hint, gap=4)


def _page_buttons(shown: HintOnShow, board: Board) -> Widget:
    page, no_earlier = shown.page, None if shown.has_earlier else hints.NO_EARLIER()
    earlier = IconButton(
        EARLIER_HINT, icons.PREVIOUS, EarlierHint(), why_disabled=no_earlier, hugs=True
    )
    label = hints.marking(page, board.marks.marbles)
    is_settled = not (shown.has_later or page.picture.port_to_fire)
    apply = Button(APPLY_HINT, ApplyHint(), label, is_primary=is_settled)
    if shown.has_later:
        onwards = Button(HINT, AskForHint(), hints.NEXT() if page.card else hints.SHOW_WHY())
        turning = Row(
            earlier,
            onwards,
            apply if page.topic is Topic.LEAD and page.can_be_applied else None,
            gap=4,
        )
    else:
        done = Button(HINT, AskForHint(), hints.DONE(), hugs=page.can_be_applied)
        turning = Row(earlier, apply if page.can_be_applied else None, done, gap=4)
    if page.card and (page.card.inner or page.card.claim):
        more = hints.UNFOLD(len(page.card.inner)) if page.card.inner else hints.PROVE()
        return Stack(Button(PROVE, AskForMore(), more), turning, gap=4)
    return turning


def choices(board: Board, tabletop: Tabletop) -> tuple[Choice | None, ...]:
    """The coach's commands whose buttons come and go."""
    can_apply = board.hint and board.hint.page.can_be_applied
    return (
        tabletop.choice_of(WHY_NOT, board),
        Choice(ODDS, AskForOdds()),
        Choice(APPLY_HINT, ApplyHint()) if can_apply else None,
    )
