"""One frame of a scene: its picture, and the tree of controls that the picture shows.

A scene says what is on screen afresh at every frame, so no widget holds state that can go stale.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pygame import Rect

from game.graphics import boxes, theme, typeset
from game.graphics.canvas import Canvas, Lettering, Point, area_of
from game.graphics.decor import USUAL_DECOR
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour, Tint
from game.system.intents import Key, Shortcut
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlId, ControlRole, State
from game.widgets.legend import Legend
from game.widgets.requests import Choice

_LARGE_BOX = 60


class Sheet:
    """One frame as it is being drawn: its canvas and its tree of controls."""

    def __init__(
        self, layout: Layout, pointer: Point | None = None, focus: ControlId | None = None
    ) -> None:
        self.layout = layout
        self.px = layout.px
        self.pointer = pointer
        self.focus = focus
        self.title: str | None = None
        """The window's title."""
        self.is_enter_taken = False
        """True while a button has the focus, so that Enter presses that one."""
        self.shows_keys = False
        self.decor = USUAL_DECOR
        self.is_overfull = False
        """True if some widgets needed more room than there is."""
        self.canvas = Canvas()
        self.legend = Legend()
        self.news: list[str] = []
        """What the game is saying, which a screen reader announces as soon as it is new."""
        self.names_squares = False
        self.root = Control(None, ControlRole.WINDOW, "", layout.window)
        self._parent = self.root
        """The control that whatever is added next goes into."""
        self._by_id: dict[ControlId | None, Control] = {}

    @property
    def lettering(self) -> list[Lettering]:
        return self.canvas.lettering

    @property
    def controls(self) -> Iterable[Control]:
        """The controls that have an id, in the tree's order, less the places on a board."""
        return self._by_id.values()

    def control(self, wanted: ControlId | None) -> Control | None:
        return self._by_id.get(wanted)

    def control_at(self, point: Point | None) -> Control | None:
        return self.root.at(point) if point else None

    def is_under_pointer(self, rect: Rect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def is_key_taken(self, command: Command) -> bool:
        """Whether its first key would go to the control that has the focus."""
        match command.keys:
            case Key.ACCEPT | Key.SELECT, *_:
                return self.is_enter_taken and self.focus != command
            case Shortcut(), *_:
                focused = self.control(self.focus)
                return focused is not None and focused.role is ControlRole.FIELD
        return False

    def add(self, control: Control) -> None:
        """Put a control in the tree, and ring it if it has the focus."""
        self._parent.drawn_inside.append(control)
        if control.id is None:
            return
        self._by_id.setdefault(control.id, control)
        if control.id == self.focus and control.takes_focus:
            gap = self.px(3)
            self.box(control.rect.inflate(2 * gap, 2 * gap), theme.WHITE, radius=8, outline=2)

    @contextmanager
    def inside(self, control: Control) -> Iterator[None]:
        """Add a control, and make children of it of all that is added within the block."""
        self.add(control)
        outer, self._parent = self._parent, control
        yield
        self._parent = outer

    def offer(self, choice: Choice) -> None:
        """Let a choice's keys work. If no control has been drawn for it, it gets an unseen one."""
        command, request, label, why_disabled, by_key = choice
        control = self.control(command)
        if control is None:
            label, nowhere = label or command.name(), Rect(0, 0, 0, 0)
            control = Control(command, ControlRole.BUTTON, label, nowhere, request, why_disabled)
            control.state, control.takes_focus = State.UNSEEN, False
            self.add(control)
        control.by_key = by_key

    def cover(self) -> None:
        """Forget the controls and the words so far, since a dialog is about to lie over them."""
        self.root.drawn_inside.clear()
        self._by_id.clear()
        self.lettering.clear()
        self.news.clear()
        self.legend = Legend()

    def box(self, rect: Rect, colour: Colour | Tint, radius: float = 6, outline: float = 0) -> None:
        corner, thickness = self.px(radius), self.px(outline) if outline else 0
        if min(rect.size) > self.px(_LARGE_BOX):
            boxes.draw_large_box(self.canvas, area_of(rect), corner, colour, thickness)
        elif min(rect.size) > 0:
            self.canvas.put(boxes.box(rect.size, corner, colour, thickness), rect.topleft)

    def text(
        self,
        words: str,
        rect: Rect,
        size: float = 14,
        colour: Colour = theme.INK,
        face: Face = Face.REGULAR,
        align: str = "midleft",
    ) -> Rect:
        """Draw one line within `rect`, made smaller if it must be. Returns the space it took."""
        pixels = self.px(size)
        while typeset.width_of(words, face, pixels) > rect.width and pixels > self.px(MIN_TEXT):
            pixels -= 1
        fits = typeset.width_of(words, face, pixels) <= rect.width
        sprite = typeset.line(words, face, pixels, colour, None if fits else rect.width)
        place = sprite.get_rect(**{align: getattr(rect, align)})
        self.write(Lettering(words, place, sprite, pixels, colour, fits))
        return place

    def write(self, lettering: Lettering) -> None:
        self.canvas.write(lettering)
        self.add(Control(None, ControlRole.TEXT, lettering.words, lettering.rect))

    def caption(self, words: str, rect: Rect, align: str = "midleft") -> Rect:
        return self.text(words, rect, MIN_TEXT, theme.DIM, align=align)
