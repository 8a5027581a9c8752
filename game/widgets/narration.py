"""What a screen reader is told of a frame: its tree, its focus, and what is new in it."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from game.engine.shapes.shape import Shape
from game.graphics.canvas import area_of
from game.system.screen_reader import Node
from game.text import spoken
from game.text.signs import Sign
from game.widgets.controls import Control, ControlRole, State
from game.widgets.sheet import Sheet

_ROLES = {
    ControlRole.WINDOW: "WINDOW",
    ControlRole.DIALOG: "DIALOG",
    ControlRole.TEXT: "LABEL",
    ControlRole.PICTURE: "IMAGE",
    ControlRole.METER: "LABEL",
    ControlRole.BUTTON: "BUTTON",
    ControlRole.LINK: "LINK",
    ControlRole.SWITCH: "CHECK_BOX",
    ControlRole.SLIDER: "SLIDER",
    ControlRole.FIELD: "TEXT_INPUT",
    ControlRole.CHOOSER: "RADIO_GROUP",
    ControlRole.OPTION: "RADIO_BUTTON",
    ControlRole.LIST: "LIST",
    ControlRole.ITEM: "LIST_ITEM",
    ControlRole.TABLE: "LIST",
    ControlRole.ROW: "LIST_ITEM",
    ControlRole.GRID: "GRID",
    ControlRole.SQUARE: "CELL",
    ControlRole.PORT: "CELL",
    ControlRole.PEG: "BUTTON",
}
_PLACES = ControlRole.SQUARE, ControlRole.PORT
_HOLDERS = ControlRole.WINDOW, ControlRole.DIALOG
_SENTENCE_ENDS = re.compile(r"(?<=[.!?…])\s+")


class Narration:
    """Follows the frames of one screen, so that each sentence is announced once."""

    def __init__(self) -> None:
        self._messages: list[str] = []
        self._news: set[str] = set()
        self._texts: set[str] = set()
        self._said: set[str] = set()
        """All the news so far, which a journal goes on showing."""

    def announcement(
        self, sheet: Sheet, grid: Shape | None, is_settled: bool, asked_for: Sequence[str]
    ) -> str:
        """What is new. Other words than the game's news wait until they have stopped changing."""
        drawing = _drawing_in(sheet, grid) if sheet.legend.is_spoken_of else ""
        target = spoken.ringed_in_green(sheet.legend.target) if sheet.legend.target else ""
        messages = [each for each in (*sheet.news, drawing, target) if each]
        news = [*_sentences_in(*messages)]
        changed = _sentences_in(*(each for each in messages if each not in self._messages))
        verdicts = {each for each in news if each.count(" ") < 2 and ":" not in each}
        # A verdict such as "Right!" is said for each new message, even if the last began so too.
        fresh = [each for each in changed if each not in self._news or each in verdicts]
        self._messages, self._news = messages, set(news)
        self._said.update(news)
        if is_settled:
            remarks = (each.why_disabled or each.tip or "" for each in sheet.controls)
            known = self._texts | self._said | {*_sentences_in(*remarks)}
            texts = [*_sentences_in(*_texts_in(sheet.root, sheet.control(ControlRole.GRID)))]
            others = [each for each in texts if each not in known]
            fresh = fresh + others if self._texts else others + fresh  # a heading comes first
            self._texts = set(texts)
        return spoken.aloud(" ".join(dict.fromkeys((*_sentences_in(*asked_for), *fresh))))


def tree_of(sheet: Sheet, title: str, grid: Shape | None) -> Node:
    root = _node_of(sheet.root, sheet, Counter())._replace(name=title)
    drawing = spoken.aloud(_drawing_in(sheet, grid))
    picture = [Node("drawing", "IMAGE", drawing)] if drawing else []
    return root._replace(children=(*root.children, *picture))


def focus_of(sheet: Sheet) -> Hashable:
    """The control that has the focus, or its chosen option, or else the board's cursor."""
    holder = sheet.control(sheet.focus) or sheet.control(ControlRole.GRID)
    if holder is None:
        return None
    chosen = (each.id for each in holder.children if each.state is State.ON)
    return next(chosen, holder.id)


def _node_of(control: Control, sheet: Sheet, met: Counter[Hashable]) -> Node:
    """The words that are written on a control are part of it, and no nodes of their own."""
    role, key = control.role, control.id or (control.role, control.label)
    met[key] += 1
    shown = [each for each in _children_of(control) if each.state is not State.UNSEEN]
    own_words = (
        [] if role in _HOLDERS else [each for each in shown if each.role is ControlRole.TEXT]
    )
    children = [_node_of(each, sheet, met) for each in shown if each not in own_words]
    more = [each.label for each in own_words if each.label not in control.label]
    name = control.label
    if role is ControlRole.FIELD:
        children = [Node((key, "text"), "TEXT_RUN", "", value=control.value)]
    elif role not in (ControlRole.SLIDER, ControlRole.CHOOSER):
        name = ", ".join(filter(None, (name, control.value, *_signs_on(control, sheet))))
    return Node(
        key if met[key] == 1 else (key, "again", met[key]),
        _ROLES[role],
        spoken.aloud(name),
        area_of(control.rect),
        spoken.aloud(". ".join(filter(None, (*more, control.why_disabled or control.tip)))),
        spoken.aloud(name) if _ROLES[role] == "LABEL" else control.value,
        None if control.state is State.PLAIN or role in _PLACES else control.state is State.ON,
        bool(control.why_disabled),
        tuple(_actions_of(control)),
        children,
        is_a_square=role is ControlRole.SQUARE,
    )


def _children_of(control: Control) -> Sequence[Control]:
    """A peg stands beside its port, since Orca would read it in the port's place."""
    if control.role is ControlRole.GRID:
        return [each for place in control.children for each in place.walk()]
    return () if control.role is ControlRole.PORT else control.children


def _actions_of(control: Control) -> Iterator[str]:
    if control.id and (control.takes_focus or control.role in (*_PLACES, ControlRole.OPTION)):
        yield "FOCUS"
    if control.request:
        yield "CLICK"
    if control.role is ControlRole.SLIDER:
        yield from ("INCREMENT", "DECREMENT")


def _signs_on(control: Control, sheet: Sheet) -> Iterator[str]:
    place = control.id[1] if control.role in _PLACES and isinstance(control.id, tuple) else None
    if place and place == sheet.legend.target:
        yield spoken.GREEN_RING()
    for sign, name in spoken.SIGNS.items() if place else ():
        is_there = any(place in group for group in sheet.legend.places_of(sign))
        if is_there and not (control.value and sign in (Sign.MARBLE, Sign.MAYBE, Sign.ATOM)):
            yield name()


def _drawing_in(sheet: Sheet, grid: Shape | None) -> str:
    """Of the threads only a card's own are told, since the others are there all the time."""
    places = {sign: sheet.legend.places_of(sign) for sign in Sign}
    return spoken.picture(grid, places | {Sign.THREAD: sheet.legend.card_threads}) if grid else ""


def _texts_in(holder: Control, board: Control | None) -> Iterator[str]:
    """The tags on a board are left out, since they only name what is drawn beside them."""
    for each in holder.children:
        if each.role is ControlRole.TEXT and not (board and board.rect.contains(each.rect)):
            yield each.label
        elif each.role in _HOLDERS:
            yield from _texts_in(each, None)


def _sentences_in(*texts: str) -> Iterator[str]:
    for text in filter(None, texts):
        yield from (
            each if each[-1] in ".!?…:”" else f"{each}."
            for each in _SENTENCE_ENDS.split(text.strip())
            if each
        )
