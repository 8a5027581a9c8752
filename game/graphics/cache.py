"""Sprites are rendered once for each size, and forgotten when the window closes."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., Any])

_clearers: list[Callable[[], None]] = []


def sprite_cache(most: int) -> Callable[[Maker], Maker]:
    """A decorator that caches sprites. Callers share the surfaces, so none may draw on one."""

    def decorate(make: Maker) -> Maker:
        cached = lru_cache(most)(make)
        _clearers.append(cached.cache_clear)
        return cast(Maker, cached)

    return decorate


def forget_sprites() -> None:
    for clear in _clearers:
        clear()
