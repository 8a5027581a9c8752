"""The order in which a line that mixes directions is drawn.

This is Unicode's bidirectional algorithm (UAX #9, whose rule numbers the comments give), without
its control characters, which `typeset.printable` removes. The game's own languages run from left
to right, so a line runs from right to left only if none of its letters runs the other way.
A number just before right-to-left letters goes with them, since both are of one player's name.
"""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

# One letter for each class, so that the rules can be patterns. All the others are neutral: "n".
_LETTERS = {
    "L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2",
    "ES": "+", "ET": "%", "CS": ",", "NSM": "m",
}  # fmt: skip
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")


class Stretch(NamedTuple):
    """A slice of a line that runs in one direction."""

    start: int
    end: int
    is_right_to_left: bool


def stretches(text: str) -> list[Stretch]:
    """The stretches of one direction, from the left of the screen to the right."""
    levelled, start = [], 0
    for level, same in groupby(_levels(text)):
        end = start + len(list(same))
        levelled.append((level, Stretch(start, end, level == 1)))
        start = end
    ordered: list[Stretch] = []
    for is_raised, group in groupby(levelled, lambda stretch: stretch[0] > 0):  # L2
        ordered += [each for _, each in group][:: -1 if is_raised else 1]
    return ordered


def is_right_to_left(text: str) -> bool:
    """Whether a line as a whole runs from right to left."""
    kinds = {unicodedata.bidirectional(char) for char in text}
    return "L" not in kinds and bool(kinds & {"R", "AL"})


def backwards(text: str) -> str:
    """The text reversed and its brackets mirrored, for a font that draws only left to right."""
    return text[::-1].translate(_MIRRORED)


def _levels(text: str) -> list[int]:
    """Each character's level: 0 is left to right, 1 right to left, and 2 a number within that."""
    kinds = "".join(_LETTERS.get(unicodedata.bidirectional(char), "n") for char in text)
    if not re.search("[RA2]", kinds):
        return [0] * len(text)
    base = "R" if is_right_to_left(text) else "L"
    kinds = _with_numbers_resolved(base + kinds)[1:]
    kinds = _with_brackets_resolved(text, kinds, base)
    between_the_ends = base + kinds + base
    kinds = re.sub("(?<=[R12])n+(?=[R12])", lambda gap: "R" * len(gap[0]), between_the_ends)  # N1
    return [{"R": 1, "1": 2, "2": 2}.get(kind, 0) for kind in kinds[1:-1]]


def _with_numbers_resolved(kinds: str) -> str:
    kinds = re.sub("([^m])m+", lambda marked: marked[1] * len(marked[0]), kinds)  # W1
    kinds = re.sub("A[^LR]*", lambda arabic: arabic[0].replace("1", "2"), kinds)  # W2
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))  # W4
    kinds = re.sub("%*1%*", lambda amount: "1" * len(amount[0]), kinds)  # W5
    kinds = re.sub("[+%,]", "n", kinds.replace("A", "R"))  # W6, W3
    up_to_a_name = "L[^R]*?(?=(?:1n?)*R|$)"
    return re.sub(up_to_a_name, lambda latin: latin[0].replace("1", "L"), kinds)  # W7


def _with_brackets_resolved(text: str, kinds: str, base: str) -> str:
    """The kinds, with each pair of brackets in right-to-left text kept together (N0).

    That holds even at the end of such text.
    """
    resolved = list(kinds)
    for start, char in enumerate(text):
        end = text.find(_BRACKETS[char], start) if char in _BRACKETS else -1
        before = (base + kinds[:start]).rstrip("n")[-1]
        inside = set(kinds[start:end]) - {"n"}
        if end > 0 and before != "L" and inside and "L" not in inside:
            resolved[start] = resolved[end] = "R"
    return "".join(resolved)
