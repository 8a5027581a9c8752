"""A screen reader, through AccessKit: a tree goes out, and its requests come back as intents."""

import sys
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import pygame

from game.system.intents import Key, Operate

_NEWS = pygame.event.custom_type()
_KEYS = {"CLICK": Key.SELECT, "INCREMENT": Key.RIGHT, "DECREMENT": Key.LEFT, "FOCUS": None}
_KEPT_ANNOUNCEMENTS = 4
_HAS_LIVE_NODES = sys.platform in ("win32", "darwin")


class Node(NamedTuple):
    """One thing as a reader is told of it. Its role and its actions have AccessKit's names."""

    key: Hashable
    """What tells it from the others, from frame to frame."""
    role: str
    name: str
    area: tuple[int, int, int, int] = (0, 0, 0, 0)
    description: str = ""
    value: str = ""
    is_on: bool | None = None
    is_disabled: bool = False
    actions: tuple[str, ...] = ()
    children: Sequence["Node"] = ()
    is_a_square: bool = False


class ScreenReader:
    """The link to whichever reader is running. Until one asks for the tree, it does nothing."""

    def __init__(self) -> None:
        self.is_listening = False
        self._adapter: Any = None
        self._numbers: dict[Hashable, int] = {}
        self._unused = count()
        self._announcements: list[Node] = []
        self._focused: Node | None = None

    def attach(self, window: pygame.Window) -> None:
        """On Windows and macOS the window must still be hidden. If this fails, the game goes on."""
        with suppress(Exception):
            self._adapter = _adapter_for(window)

    def close(self) -> None:
        self._adapter = None

    def translate(self, event: pygame.Event) -> Operate | None:
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._tell_of_the_focus(event.type == pygame.WINDOWFOCUSGAINED)
        if event.type != _NEWS:
            return None
        self.is_listening = event.is_listening
        keys = (key for key, number in self._numbers.items() if number == event.target)
        return next((Operate(key, _KEYS[event.action]) for key in keys), None)

    def show(self, root: Node, focus: Hashable, announcement: str) -> None:
        """Send the whole tree, and anything that is to be said."""
        nodes = {node.key: node for node in _walk(root)}
        focused = nodes.get(focus, root)
        if _HAS_LIVE_NODES:
            root = root._replace(children=(*root.children, *self._live_nodes(announcement)))
        else:
            self._describe(focused, announcement)
        known, self._numbers = self._numbers, {}
        for node in _walk(root):
            self._numbers[node.key] = known[node.key] if node.key in known else next(self._unused)
        if self._adapter:
            update = partial(_update, root, self._focused or focused, self._numbers)
            _raise(self._adapter.update_if_active(update))

    def _live_nodes(self, announcement: str) -> list[Node]:
        """Each announcement is a new node, so that it may repeat the last."""
        self._announcements += [Node(object(), "STATUS", announcement)] if announcement else []
        del self._announcements[:-_KEPT_ANNOUNCEMENTS]
        return self._announcements

    def _describe(self, focused: Node, announcement: str) -> None:
        """Orca 43 ignores live nodes, and a square's new name, but says a new description."""
        last = self._focused if self._focused and self._focused.key == focused.key else None
        if last and last.name != focused.name and focused.is_a_square:
            announcement = f"{focused.name}. {announcement}".strip()
        if last and announcement and announcement == last.description:
            announcement += " "
        kept = last.description if last else ""
        told = f"{focused.description} {announcement}".strip() if not last else announcement or kept
        self._focused = focused._replace(description=told)

    def _tell_of_the_focus(self, has_focus: bool) -> None:
        if self._adapter and sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(has_focus))
        elif self._adapter and sys.platform != "win32":
            self._adapter.update_window_focus_state(has_focus)


def post(is_listening: bool, action: str = "", target: int | None = None) -> None:
    """Hand a reader's news to the loop, since it can come on another thread."""
    with suppress(pygame.error):  # the game is closing
        pygame.event.post(
            pygame.Event(_NEWS, is_listening=is_listening, action=action, target=target)
        )


def _adapter_for(window: pygame.Window) -> Any:
    import accesskit

    def on_request(request: Any) -> None:
        for name in _KEYS:
            if request.action == getattr(accesskit.Action, name):
                post(True, name, request.target)

    handlers = lambda: post(True), on_request
    if sys.platform == "win32":
        return accesskit.windows.SubclassingAdapter(window.handle, *handlers)
    if sys.platform == "darwin":
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        return accesskit.macos.SubclassingAdapter.for_window(window.handle, *handlers)
    return accesskit.unix.Adapter(*handlers, lambda: post(False))


def _raise(events: Any) -> None:
    if events:
        events.raise_events()


def _walk(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        yield from _walk(child)


def _update(root: Node, focused: Node, numbers: dict[Hashable, int]) -> Any:
    import accesskit

    update = accesskit.TreeUpdate(numbers[focused.key])
    update.tree = accesskit.Tree(numbers[root.key])
    for node in (focused if each.key == focused.key else each for each in _walk(root)):
        made, (left, top, width, height) = (
            accesskit.Node(getattr(accesskit.Role, node.role)),
            node.area,
        )
        made.set_bounds(accesskit.Rect(left, top, left + width, top + height))
        made.set_children([numbers[child.key] for child in node.children])
        made.set_label(node.name)
        if node.description:
            made.set_description(node.description)
        if node.role == "SLIDER":
            made.set_numeric_value(float(node.value))
        elif node.role in ("LABEL", "TEXT_INPUT", "TEXT_RUN"):
            made.set_value(node.value)
        if node.role == "TEXT_RUN":
            made.set_character_lengths([len(char.encode()) for char in node.value])
        if node.role == "STATUS":
            made.set_live(accesskit.Live.POLITE)
        if node.is_on is not None:
            made.set_toggled(accesskit.Toggled.TRUE if node.is_on else accesskit.Toggled.FALSE)
        if node.is_disabled:
            made.set_disabled()
        for action in node.actions:
            made.add_action(getattr(accesskit.Action, action))
        update.nodes.append((numbers[node.key], made))
    return update
