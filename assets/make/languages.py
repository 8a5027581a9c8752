"""Update the catalogues from the code, and compile them: `python -m assets.make.languages`.

Give a language's code, such as `fr`, to start a new one.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

from babel import Locale
from babel.localedata import locale_identifiers
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from game.modes.puzzles.chapters import chapters
from game.modes.run.rulebook import rulebooks
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.progress import Subject

FOLDER = Path(__file__).parents[1] / "languages"
_TEXT = Path(__file__).parents[2] / "game" / "text"
# By the number of arguments: which is the message, and which its context or its plural.
_KEYWORDS: dict[str, Any] = {"Phrase": {1: (1,), 2: (1, (2, "c"))}, "Counted": (1, 2)}


def template() -> Catalog:
    """Every message that the game can show."""
    catalogue = Catalog()
    for path in sorted(_TEXT.rglob("*.py")):
        for _, message, _, context in extract_from_file("python", path, _KEYWORDS):
            catalogue.add(
                message,
                context=context,
                locations=[(path.relative_to(_TEXT.parents[1]).as_posix(), 0)],
            )
    for source, message in _in_the_data():
        if message:
            catalogue.add(message, locations=[(f"assets/{source}", 0)])
    return catalogue


def _in_the_data() -> Iterator[tuple[str, str]]:
    for lesson in chain.from_iterable(map(lessons, Subject)):
        told = (words for task in lesson.tasks for words in (task.ask, task.then))
        for words in (lesson.title, *told, lesson.find, lesson.found):
            yield "lessons.toml", words
    for chapter in chapters():
        for words in (chapter.title, chapter.idea, *(level.title for level in chapter.puzzles)):
            yield "campaign.toml", words
    for book in rulebooks().values():
        for rule in book.rules:
            yield from ((f"rulebooks/{book.name}.toml", words) for words in (rule.name, rule.line))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def update(path: Path, wanted: Catalog) -> None:
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = Catalog(path.stem, header_comment="", project="Black Box", fuzzy=False)
    catalogue.msgid_bugs_address = catalogue.language_team = ""
    catalogue.last_translator = catalogue.last_translator.replace("FULL NAME <EMAIL@ADDRESS>", "")
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))
    missing = [each for each in catalogue if each.id and not is_translated(each.string)]
    print(f"{path.name}: {len(missing)} of {len(catalogue)} messages to translate")


def customs(languages: Iterable[str]) -> dict[str, Any]:
    """For `game/text/customs.py`. It lists only the regions that differ from the default."""
    signs: dict[str, dict[str, str]] = {}
    for language in languages:
        usual = _signs(Locale(language))
        named = (name for name in locale_identifiers() if name.startswith(f"{language}_"))
        regional = {each.territory or "": _signs(each) for each in map(Locale.parse, sorted(named))}
        signs[language] = {k: v for k, v in regional.items() if v != usual} | {"": usual}
    locales = map(Locale.parse, sorted(locale_identifiers()))
    days = {each.territory: each.first_week_day for each in locales if each.territory}
    first_weekdays = {region: day for region, day in sorted(days.items()) if day}
    dates = {language: _date_forms(language) for language in signs}
    return {"signs": signs, "dates": dates, "first weekdays": first_weekdays}


def _date_forms(language: str) -> dict[str, Any]:
    """The months' short names, and the pattern of a date in each region that has its own."""

    def pattern(locale: Locale) -> str:
        fields = {"d": "{day}", "dd": "{day:02}", "MMM": "{month}", "y": "{year}"}
        skeleton = str(locale.datetime_skeletons["yMMMd"])
        return re.sub(r"'([^']*)'|d+|M+|y+", lambda part: part[1] or fields[part[0]], skeleton)

    named = sorted(name for name in locale_identifiers() if name.startswith(f"{language}_"))
    regional = {each.territory or "": pattern(each) for each in map(Locale.parse, named)}
    usual = regional.get("001") or pattern(Locale(language))  # 001 is the world at large
    months = [*Locale(language).months["format"]["abbreviated"].values()]
    return {"months": months, "": usual} | {k: v for k, v in regional.items() if v != usual}


def _signs(locale: Locale) -> str:
    return get_group_symbol(locale) + get_decimal_symbol(locale)


def is_translated(forms: Any) -> bool:
    return bool(forms) and all(forms)


if __name__ == "__main__":
    new = (FOLDER / f"{code}.po" for code in sys.argv[1:])
    for each in sorted({*FOLDER.glob("*.po"), *new}):
        update(each, template())
    table = customs(["en", *sorted(path.stem for path in FOLDER.glob("*.po"))])
    (FOLDER / "customs.json").write_text(json.dumps(table) + "\n", "utf-8")
