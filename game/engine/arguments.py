"""Checks on the arguments of the public functions. Each names what was wrong."""

import operator
from collections.abc import Iterator
from typing import Any


def whole_number(value: Any, name: str, low: int, high: int) -> int:
    """Return `value` as an int, or raise a ValueError that says what is allowed."""
    try:
        number = operator.index(value)
    except TypeError:  # an array has `__index__` too, but only a 0-dimensional one obeys it
        number = None
    if number is None or isinstance(value, bool):
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def each_of(collection: Any, name: str, kind: str) -> Iterator[Any]:
    """An iterator over `collection`, or a ValueError that says what was wanted."""
    try:
        items: Iterator[Any] = iter(collection)
    except TypeError:
        raise ValueError(f"{name} must be a collection of {kind}, not {collection!r}") from None
    return items
