"""The languages that the game has, and which of them the player wants."""

import os
import re
from collections.abc import Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations

from game.assets import asset_path
from game.text.customs import customs_for
from game.text.language import Phrase, use_catalogue, use_customs

ENGLISH = "en"
_OWN_NAME = Phrase("English", "the name of this catalogue’s language, in that language")


@cache
def codes() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.stem for path in asset_path("languages").glob("*.mo"))


def name_of(code: str) -> str:
    return _catalogue(code).pgettext(_OWN_NAME.context or "", _OWN_NAME.english)


def speak(wishes: Sequence[str]) -> str:
    """Use the first language that the game has, of locales like "de_AT.UTF-8". Returns its code."""
    languages = (re.split("[-_.@]", wish.lower())[0] for wish in wishes)
    code = next((each for each in languages if each in codes()), ENGLISH)
    use_catalogue(_catalogue(code))
    use_customs(customs_for(code, wishes))
    return code


def wished_by_the_environment() -> list[str]:
    """The locales that the environment's variables ask for, in gettext's order.

    On Windows, and in a Mac's Finder, none of them is usually set.
    """
    listed = os.environ.get("LANGUAGE", "").split(":")
    locales = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return list(filter(None, [*listed, next(filter(None, locales), "")]))


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with asset_path("languages", f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
