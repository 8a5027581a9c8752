"""A measured figure beside its target, as a row of a Markdown table."""

import time
from math import ceil
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float | None = None
    remark: str = ""

    def __str__(self):
        is_whole = isinstance(self.value, int) or self.value >= 100
        digits = 0 if is_whole else 1 if self.value >= 20 else 2
        measured = f"{self.value:,.{digits}f}{self.unit}"
        remark = f" ({self.remark})" if self.remark else ""
        target = "" if self.most is None else f"{self.most:,g}{self.unit}"
        missed = " **missed**" if self.most is not None and self.value > self.most else ""
        return f"| {self.name} | {measured}{remark} | {target}{missed} |"


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)
