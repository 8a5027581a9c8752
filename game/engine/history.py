"""An immutable sequence that grows at its end without being copied."""

from collections.abc import Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class History(Generic[Item]):
    """A sequence that shares all but its last item with the one before, so adding is quick."""

    __slots__ = ("_length", "_link")

    def __init__(self, link: "tuple[History[Item], Item] | None" = None) -> None:
        self._link = link
        self._length: int = len(link[0]) + 1 if link else 0

    def plus(self, item: Item) -> "History[Item]":
        return History((self, item))

    def popped(self) -> "tuple[History[Item], Item]":
        """All but the last item, and the last."""
        if self._link is None:
            raise IndexError("the history is empty")
        return self._link

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        backwards, link = [], self._link
        while link:
            backwards.append(link[1])
            link = link[0]._link
        return reversed(backwards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and (self is other or list(self) == list(other))

    def __repr__(self) -> str:
        return f"History({list(self)})"
