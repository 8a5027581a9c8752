"""Whatever is passed to a public name, a bad argument is a ValueError."""

import numpy as np
import pytest

from game.engine import Grid, Molecule, Ray, from_code, to_code
from game.solver import analyse, deal, twins
from tests.helpers.cases import FAIR

CALLS = {
    "rows": lambda bad: Grid(bad, 8),
    "cols": lambda bad: Grid(8, bad),
    "grid": lambda bad: Molecule(bad, []),
    "atoms": lambda bad: Molecule(Grid(), bad),
    "square": lambda bad: Molecule(Grid(), [(bad, 1)]),
    "fire": FAIR.fire,
    "trace": FAIR.trace,
    "from_code": from_code,
    "to_code": to_code,
    "twins": twins,
    "atom count": lambda bad: deal(Grid(), bad),
    "seed": lambda bad: deal(Grid(), 4, bad),
    "analysed count": lambda bad: analyse(Grid(), bad),
    "entry": lambda bad: analyse(Grid(), 4, [Ray(bad, 1)]),
    "exit": lambda bad: analyse(Grid(), 4, [Ray(1, bad)]),
}
BAD = [np.array([8, 8]), np.array(4.5), np.array([[4]]), np.True_, True, 4.0, "4", [4], object()]


@pytest.mark.parametrize("call", CALLS)
def test_a_bad_argument_is_a_value_error(call):
    for bad in BAD:
        with pytest.raises(ValueError, match=r"must be|expected|code"):
            CALLS[call](bad)


def test_numpy_s_whole_numbers_work_like_python_s():
    assert Grid(np.int64(8), np.array(8)) == Grid()
    assert FAIR.fire(np.uint8(3)) == FAIR.fire(3)
