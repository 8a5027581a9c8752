"""The languages and regions that the player has chosen in their system."""

import pygame

from game.text.catalogues import wished_by_the_environment


def system_locales() -> list[str]:
    """Such as "es_MX". The environment comes first, since SDL overlooks LC_ALL and LC_MESSAGES."""
    return wished_by_the_environment() or [
        "_".join(filter(None, (locale["language"], locale["country"])))
        for locale in pygame.system.get_pref_locales()
    ]
