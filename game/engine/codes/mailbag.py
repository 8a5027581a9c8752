"""Finding the letters in a paste, which may be one message or a whole chat."""

import html
import re
from typing import NamedTuple
from urllib.parse import unquote

from game.engine.codes.letters import Letter, is_a_reply, letter_in, whole_letter_at
from game.engine.codes.symbols import LOOKALIKES, SYMBOLS, CodeError, CodeFault, grouped, plain_text

LONGEST_PASTE = 50_000
MOST_REPLIES = 100

_START = re.compile(f"(?=F[2-9][{SYMBOLS}]{{2}})")
_TAG = re.compile(r"</?\w{1,6} ?/?>")
_GROUPS = re.compile(r"(?<![0-9A-Z])F[2-9][0-9A-Z]{2}(?:[\s>]{0,9}-[\s>]{0,9}[0-9A-Z]{1,4}\b)+")
"""As much as looks like one letter, whole or not."""
_LONGER_THAN_A_NAME = 16  # symbols


class Mailbag(NamedTuple):
    """All the letters in one paste."""

    letters: tuple[Letter, ...]
    faults: tuple[CodeError, ...] = ()
    """What is wrong with each that could not be read."""


def mailbag_in(paste: str) -> Mailbag | None:
    """None if it has no whole letter. Raises CodeError if it is too much, or none can be read."""
    text = _plain(paste)
    codes = _whole_letters(re.sub(r"[^0-9A-Z]+", "", text))
    if not codes:
        return None
    if sum(map(is_a_reply, codes)) > MOST_REPLIES:
        raise CodeError(CodeFault.TOO_MANY_LETTERS, most=MOST_REPLIES)
    letters, faults = [], []
    for code in codes:
        try:
            letters.append(letter_in(grouped(code)))
        except CodeError as error:
            faults.append(error)
    if not letters:
        raise faults[0]
    whole = "".join(codes)
    scraps = {each[:_LONGER_THAN_A_NAME] for each in _scraps(text)}
    damaged = [each for each in scraps if len(each) == _LONGER_THAN_A_NAME and each not in whole]
    return Mailbag(tuple(letters), (*faults, *[CodeError(CodeFault.LETTER_DAMAGED)] * len(damaged)))


def has_a_scrap_of_a_letter(paste: str) -> bool:
    return bool(_scraps(_plain(paste)))


def _plain(paste: str) -> str:
    """The paste without the escapes of web addresses and of mail, and without lookalikes."""
    if len(paste) > LONGEST_PASTE:
        raise CodeError(CodeFault.HUGE, most=LONGEST_PASTE)
    text = html.unescape(_TAG.sub(" ", unquote(unquote(paste))))
    return plain_text(text, most=len(text)).replace("\\", "").translate(LOOKALIKES)


def _whole_letters(symbols: str) -> list[str]:
    """Each one once. Only the symbols count, so no wrapping, quoting or markup can spoil one."""
    found = (whole_letter_at(symbols, start.start()) for start in _START.finditer(symbols))
    return list(dict.fromkeys(filter(None, found)))


def _scraps(text: str) -> list[str]:
    return [re.sub(r"[^0-9A-Z]+", "", each) for each in _GROUPS.findall(text)]
