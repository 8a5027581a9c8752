"""Exact answers about molecules: fair deals, twins, puzzles, and what the results so far imply."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.counting.analysis import analyse
    from game.solver.dealing import deal, twins
    from game.solver.deduction.explain import explain
    from game.solver.puzzles import puzzle
    from game.solver.reading.read_pegs import read_pegs

_HOMES = {
    "analyse": "counting.analysis",
    "deal": "dealing",
    "explain": "deduction.explain",
    "puzzle": "puzzles",
    "read_pegs": "reading.read_pegs",
    "twins": "dealing",
}
__all__ = ["analyse", "deal", "explain", "puzzle", "read_pegs", "twins"]


def __getattr__(name: str) -> object:
    # Each loads on first use, since the window needs few of them, and numpy not at all.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
