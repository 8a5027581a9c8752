"""Finding a code in a message, by its form and its check digits. Nothing is ever guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple
from urllib.parse import unquote

from game.engine.chance import MAX_SEED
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
_HEADER = re.compile(r"[BPX][4-9ABC]{2}[1-9A]|N[BPX](?:[4-9A-HJKM]{2}|[3-6]0)|R[2-7]..")
"""The first group of any code that has check digits."""

_RUN = re.compile(
    r"""(?<![0-9A-Z]) RUN (?P<joint>[^0-9A-Z]*)
    (?P<seed> (?=[OIL]*\d) [0-9A-Z]+
        (?: (?:[,.'’] | -\s* | \s+) [0-9][0-9A-Z]* (?![0-9A-Z] | [/:%]) )* )
    (?![0-9A-Z] | [/:]\d | %)""",
    re.VERBOSE,
)
"""The word RUN and the numbers after it, other than those such as 10/10 or 12:45."""
_IN_THREES = re.compile(r"\d{1,3}(?:\W+\d{3})+")
_DIGITS_OF_NO_SCORE = 7


class RunSeed(NamedTuple):
    """What the code of a classic run holds: its seed."""

    seed: int

    @property
    def code(self) -> str:
        return f"RUN-{self.seed}"


Held = Molecule | Uncounted | Setup | Riddle | RunSeed | RunChallenge
"""What a code holds."""


def held_in(message: str) -> Held:
    """What the one code in a message holds. Raises CodeError if there is none, or several."""
    return _read(code_in(message))


def code_in(message: str) -> str:
    """The one code in a message, or else what looks like a damaged one. Raises CodeError."""
    text = _unescaped(message)
    text = id_in_save(text) or text
    game_ids = [tidied(each) for each in GAME_ID.finditer(text)]
    text = GAME_ID.sub(" ", text)
    lookalike = text.translate(LOOKALIKES)
    starts = [word.start() for word in _WORD.finditer(lookalike) if _HEADER.match(word[0])]
    intact = [code for start in starts for code in _intact_at(lookalike[start:])]
    damaged = [_groups_at(lookalike[start:]) for start in starts]
    seeds, is_unclear = _seeds_in(text)
    # Whatever is whole goes before what is not, such as a link that a chat has shortened. And a
    # seed has no check digits, so it gives way to anything that looks like a code that has.
    found = [*filter(is_whole, game_ids), *intact] or game_ids
    if not (found or any(len(each) > 2 * GROUP for each in damaged)):
        found = [f"RUN-{seed}" for seed in seeds]
    found = list(dict.fromkeys(found))
    if len(found) > 1:
        raise CodeError(CodeFault.SEVERAL_CODES, first=found[0], second=found[1])
    if found:
        return found[0]
    if starts:
        return max(damaged, key=len)
    if is_unclear:
        raise CodeError(CodeFault.UNCLEAR_SEED)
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
    if not (run := re.fullmatch(r"RUN-([0-9]+)", code)):
        return _read_checked(code)
    if int(run[1]) > MAX_SEED:
        raise CodeError(CodeFault.BAD_SEED)
    return RunSeed(int(run[1]))


def _read_checked(code: str) -> Held:
    symbols = symbols_of(code)
    return run_challenge_in(symbols) if re.match(r"R[2-9]", symbols) else read_code(code)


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


def _seeds_in(text: str) -> tuple[list[str], bool]:
    """The seeds that are beyond doubt, and whether anything else might have been one.

    A seed has no check digits, and "run" is a common word. So it must be written as a code, or be
    the whole message, or be longer than any score; and it must be plain where it ends.
    """
    seeds, is_unclear = [], False
    for run in _RUN.finditer(text):
        written = run["seed"].translate(LOOKALIKES)
        digits = "".join(_WORD.findall(written))
        is_alone = not any(map(str.isalnum, text[: run.start()] + text[run.end() :]))
        is_long = len(digits) >= _DIGITS_OF_NO_SCORE
        is_meant = is_alone or is_long or re.fullmatch(r"(-\s*)?", run["joint"])
        may_be_two = re.search(r"\d\s", written) and not (is_alone or is_long)
        is_one = written.isdecimal() or (_IN_THREES.fullmatch(written) and not may_be_two)
        if is_meant and is_one:
            seeds.append(str(int(digits)))
        else:
            is_unclear = True
    return seeds, is_unclear
