"""Exact answers about molecules: fair deals, twins, puzzles, and what the results so far imply."""

from typing import TYPE_CHECKING

from game.solver.dealing import deal, twins
from game.solver.deduction.explain import explain
from game.solver.puzzles import puzzle

if TYPE_CHECKING:
    from game.solver.counting.analysis import analyse

__all__ = ["analyse", "deal", "explain", "puzzle", "twins"]


def __getattr__(name: str) -> object:
    # Analysis needs numpy, which would double the time that the window takes to open.
    if name == "analyse":
        from game.solver.counting.analysis import analyse

        return analyse
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
