"""The first pegs are far apart, also for the colour-blind."""

from itertools import combinations, product, starmap
from math import dist

import numpy as np
import pytest

from game.graphics import theme

# In linear light, by Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
# Björn Ottosson's Oklab.
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
TO_LAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]


def as_seen(colour, sight):
    light = np.clip(np.dot(sight, (np.array(colour) / 255) ** 2.2), 0, 1)
    return 100 * np.dot(TO_LAB, np.cbrt(np.dot(TO_CONES, light)))


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_first_eight_differ_from_each_other_and_from_all_that_is_on_the_frame(sight):
    pegs = [as_seen(colour, SIGHTS[sight]) for colour in theme.PAIR_PEGS[:8]]
    others = theme.WALNUT, theme.BRASS, theme.ABSORBED_PEG, theme.REFLECTED_PEG
    pairs = *combinations(pegs, 2), *product(pegs, (as_seen(c, SIGHTS[sight]) for c in others))
    assert min(starmap(dist, pairs)) > (15 if sight == "typical" else 8)


def test_all_forty_differ_to_typical_sight():
    seen = [as_seen(colour, SIGHTS["typical"]) for colour in theme.PAIR_PEGS]
    assert min(dist(one, other) for one, other in combinations(seen, 2)) > 7
