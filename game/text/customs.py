"""How a region writes numbers and dates and begins its week, from the Unicode CLDR's figures."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.assets import asset_path

_LETTER_PAPER = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


class Customs(NamedTuple):
    """A region's signs in numbers, the first day of its week, its form of a date, its paper."""

    thousands: str = ","
    point: str = "."
    first_weekday: int = 0
    """The day that begins the week, from 0 for Monday."""
    date: str = "{day} {month} {year}"
    months: Sequence[str] = [
        "Jan",
        "Feb",
        "Mar",
        "Apr",
        "May",
        "Jun",
        "Jul",
        "Aug",
        "Sep",
        "Oct",
        "Nov",
        "Dec",
    ]
    uses_letter_paper: bool = False


def customs_for(language: str, locales: Sequence[str]) -> Customs:
    """The customs for a game in `language`, on a system with locales such as "es_MX.UTF-8"."""
    table = json.loads(asset_path("languages", "customs.json").read_text("utf-8"))
    signs = table["signs"][language]
    regions = (region for tongue, region in _regions("LC_NUMERIC", locales) if tongue == language)
    _, home = next(_regions("LC_TIME", locales), ("", ""))
    thousands, point = signs.get(next(regions, ""), signs[""])
    dates, first_weekday = table["dates"][language], table["first weekdays"].get(home, 0)
    _, printer = next(_regions("LC_PAPER", locales), ("", ""))
    date, is_letter = dates.get(home, dates[""]), printer in _LETTER_PAPER.split()
    return Customs(thousands, point, first_weekday, date, dates["months"], is_letter)


def _regions(variable: str, locales: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The language and region of each locale that names both. The one for `variable` is first."""
    in_force = next(filter(None, map(os.environ.get, ("LC_ALL", variable, "LANG"))), "")
    for locale in (in_force, *locales):
        if named := re.match(r"([a-z]+)[-_]([a-z]{2}|\d{3})\b", locale.lower()):
            yield named[1], named[2].upper()
