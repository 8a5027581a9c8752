"""Finding a code in a message, by its form and its check digits. Nothing is ever guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from urllib.parse import unquote

from game.engine.codes.mailbag import Mailbag, has_a_scrap_of_a_letter, mailbag_in
from game.engine.codes.molecules import Uncounted
from game.engine.codes.puzzles import Riddle, read_code
from game.engine.codes.runs import RunChallenge, run_challenge_in
from game.engine.codes.symbols import (
    GROUP,
    LOOKALIKES,
    CodeError,
    CodeFault,
    grouped,
    plain_text,
    symbols_of,
)
from game.engine.codes.tatham import (
    GAME_ID,
    id_in_save,
    is_whole,
    read_game_id,
    tidied,
    without_its_moves,
)
from game.engine.molecule import Molecule
from game.engine.setup import Setup

_WORD = re.compile(r"[0-9A-Z]+")
_ADDRESS = re.compile(r"\S*(?:[/?=]|%3A|%23)\S*")
"""A web address, in which another may be escaped a second time."""
_HEADER = re.compile(
    r"[BPX][4-9ABC]{2}[1-9A] | N[BPX](?:[4-9A-HJKM]{2}|[3-6]0) | R[2-9]\w\w | R[A-TV-Z]\w\w-",
    re.VERBOSE,
)
"""The first group of any code that has check digits."""

_CLASSIC_RUN = re.compile(r"RUN\W?[-–]\s*\d|^\W*(?i:run)[-–]\d+\W*$")
"""The code of a kind of run that the game no longer has, such as RUN-4200."""

Held = Molecule | Uncounted | Setup | Riddle | RunChallenge | Mailbag
"""What a code holds."""


def held_in(message: str) -> Held:
    """What a message holds: letters, or else one code. Raises CodeError."""
    if not isinstance(message, str):
        raise CodeError(CodeFault.NOT_TEXT, kind=type(message).__name__)
    message = without_its_moves(message)
    if mailbag := mailbag_in(message):
        return mailbag
    try:
        return _read(code_in(message))
    except CodeError as error:
        if error.fault is not CodeFault.SEVERAL_CODES and has_a_scrap_of_a_letter(message):
            raise CodeError(CodeFault.LETTER_DAMAGED) from error
        raise


def code_in(message: str) -> str:
    """The one code in a message, or else what looks like a damaged one. Raises CodeError."""
    text = _unescaped(message)
    text = id_in_save(text) or text
    game_ids = [tidied(each) for each in GAME_ID.finditer(text)]
    text = GAME_ID.sub(" ", text)
    lookalike = text.translate(LOOKALIKES)
    starts = [
        word.start() for word in _WORD.finditer(lookalike) if _HEADER.match(lookalike, word.start())
    ]
    intact = [code for start in starts for code in _intact_at(lookalike[start:])]
    # Whatever is whole goes before what is not, such as a link that a chat has shortened.
    found = list(dict.fromkeys([*filter(is_whole, game_ids), *intact] or game_ids))
    if len(found) > 1:
        raise CodeError(CodeFault.SEVERAL_CODES, first=found[0], second=found[1])
    if found:
        return found[0]
    if starts:
        return max((_groups_at(lookalike[start:]) for start in starts), key=len)
    if _CLASSIC_RUN.search(message):
        raise CodeError(CodeFault.CLASSIC_RUN)
    if len(text.split()) > 1 and not re.fullmatch(r"\W*\w*\d\w*(\W+\w{4})+\W*", text):
        raise CodeError(CodeFault.NO_CODE)
    return message.strip()


def _unescaped(message: str) -> str:
    """A message as plain text, without the escapes of web addresses and of chat programs."""
    text = plain_text(without_its_moves(message) if isinstance(message, str) else message)
    return _ADDRESS.sub(lambda found: unquote(unquote(found[0])).upper(), text).replace("\\", "")


def _read(code: str) -> Held:
    if GAME_ID.match(code.upper()):
        return read_game_id(code)
    return _read_checked(code)


def _read_checked(code: str) -> Held:
    symbols = symbols_of(code)
    return run_challenge_in(symbols) if re.match(r"R[2-9A-Z]", symbols) else read_code(code)


def _intact_at(text: str) -> Iterator[str]:
    """The words at the start of `text` that make a whole code, whatever stands between them."""
    for symbols in accumulate(_WORD.findall(text)):
        if len(symbols) % GROUP == 0:
            with suppress(CodeError):
                _read_checked(symbols)
                yield grouped(symbols)


def _groups_at(text: str) -> str:
    """As much at the start of `text` as looks like one code."""
    groups = re.match(r"[^\W_]+(?:-\s*[^\W_]+| +(?:[^\W_]{4}\b|[^\W_]*\d[^\W_]*))*", text)
    return groups[0] if groups else text
