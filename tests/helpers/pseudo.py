"""A language that is 40% longer than English, and has no plain letter in it."""

import re
from functools import cache
from gettext import NullTranslations
from math import ceil
from string import ascii_letters

# All are in the game's own fonts.
_ACCENTED = str.maketrans(ascii_letters, "àбçďèłĝĥìĵķĺḿñòþφŕśţùνŵχýźÀБÇĎÈŁĜĤÌĴĶĹḾÑÒÞΦŔŚŢÙΛŴΧÝŹ")


@cache
def pseudo(english):
    """Words grow and placeholders stay, so that lines break where they would in German."""
    parts = re.split(r"(\{\w+\}|[^A-Za-z{]+)", english)
    letters = sum(len(part) for part in parts if part.isalpha())
    growth, done = ceil(0.4 * len(re.sub(r"\{\w+\}", "", english))), 0
    for nth, part in enumerate(parts):
        if part.isalpha():
            extra = growth * (done + len(part)) // letters - growth * done // letters
            parts[nth], done = (
                (part + (part.lower() * 9)[:extra]).translate(_ACCENTED),
                done + len(part),
            )
    return "".join(parts)


class PseudoLanguage(NullTranslations):
    def gettext(self, message):
        return pseudo(message)

    def pgettext(self, context, message):
        return pseudo(message)

    def ngettext(self, one, many, count):
        return pseudo(one if count == 1 else many)
