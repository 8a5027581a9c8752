"""The languages and regions that the player has chosen in their system."""

import pygame


def system_locales() -> list[str]:
    """The player's preferred locales, such as "es_MX"."""
    return [
        "_".join(filter(None, (locale["language"], locale["country"])))
        for locale in pygame.system.get_pref_locales()
    ]
