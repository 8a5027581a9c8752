"""The languages that the player has chosen in their system."""

import pygame

from game.text.catalogues import wished_by_the_environment


def system_languages() -> list[str]:
    """The environment comes first, since SDL overlooks LC_ALL and LC_MESSAGES."""
    locales = pygame.system.get_pref_locales()
    return wished_by_the_environment() or [locale["language"] for locale in locales]
