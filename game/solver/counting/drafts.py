"""Cases that may not yet explain every result, and where their next atom can go.

A result that is unexplained has a *need*: the unknown squares of which one must hold an atom.
A draft is split by its narrowest need, and dropped if its remaining atoms cannot meet them all.
"""

from typing import NamedTuple

import numpy as np

from game.solver.counting.arrays import Array, unpack
from game.solver.counting.cases import Cases, splitter_of
from game.solver.evidence import Evidence
from game.solver.ray_table import ABSORBED, result_of

_DEFLECTION_SIZE = 0.6  # a deflection's branches die sooner, so its need counts as narrower
_FEW_LEFT = 4  # with more atoms left, there are hardly ever too many needs that lie apart


class Drafts(NamedTuple):
    """Cases, and the rays that each does not yet explain."""

    cases: Cases
    unexplained: Array
    """Flags for the unexplained rays, with a row for each ray and a column for each case."""

    def take(self, rows: Array) -> "Drafts":
        return Drafts(self.cases.take(rows), self.unexplained.take(rows, 1))


class Growth(NamedTuple):
    """What comes of splitting drafts by their next atom."""

    finished: Cases
    """Cases that fit every result, wherever their remaining atoms are."""
    finished_from: Array
    grown: Drafts
    """Drafts with one more atom."""
    grown_from: Array
    """The row of the draft that each came from."""


class Drafter:
    """Grows drafts, an atom at a time, towards some evidence.

    Needs are numbered: first one for each end of each ray, then one for each quota.
    Arrays of needs are indexed by word, need and draft.
    """

    def __init__(self, evidence: Evidence) -> None:
        self._splitter = splitter_of(evidence)
        self._arrays = arrays = self._splitter.arrays
        self._cleared = evidence.cleared()

        rays = evidence.rays
        self._starts = np.array([arrays.start(ray.entry) for ray in rays], np.intp)
        self._results = np.array([result_of(ray) for ray in rays], np.intp)
        ends = [ray.seen_from(port) for ray in rays for port in ray.ports]
        self._end_rays = np.array([n for n, ray in enumerate(rays) for _ in ray.ports], np.intp)
        self._end_starts = np.array([arrays.start(end.entry) for end in ends], np.intp)
        self._end_results = np.array([result_of(end) for end in ends], np.intp)

        quotas = evidence.quotas(evidence.results)
        masks = [arrays.mask(evidence.mask(quota.squares)) for quota in quotas]
        self._quotas = np.array(masks, "<u8").reshape(len(quotas), arrays.words)
        self._least = np.array([quota.least for quota in quotas], np.intp)[:, None]
        self._most = np.array([quota.most for quota in quotas], np.intp)[:, None]

        sizes = [_DEFLECTION_SIZE if end.is_deflected else 1 for end in ends] + [1] * len(quotas)
        self._square_sizes = np.array(sizes, np.float32)[:, None]

    def first(self) -> Drafts:
        """The draft with no atom."""
        cases = self._splitter.every_molecule(self._cleared)[0]
        straight_through = self._arrays.next_state(self._arrays.no_atom.take(self._starts))
        return Drafts(cases, (straight_through != self._results)[:, None])

    def missing(self, cases: Cases) -> Array:
        """How many more atoms each quota (rows) needs in each case. Negative if too many."""
        found = unpack(self._quotas)[:, cases.atoms].sum(axis=1, dtype=np.intp)
        missing: Array = found.clip(self._least, self._most) - found
        return missing

    def grow(self, drafts: Drafts) -> Growth:
        """Split drafts that have an atom left, losing no molecule that fits and doubling none."""
        cases, missing = drafts.cases, self.missing(drafts.cases)
        left = self._splitter.atom_count - len(cases.atoms)
        tables = self._tables(cases)

        open_ends = drafts.unexplained.take(self._end_rays, 0)
        is_open = np.vstack((open_ends, missing > 0))
        # An atom straight ahead cannot mend a ray that came out.
        seen = self._seen(tables, open_ends, only_beside=self._end_results != ABSORBED)
        needs = np.hstack((seen, self._quotas.T[:, :, None] * (missing > 0)))
        needs &= np.ascontiguousarray(~cases.known.T)[:, None, :]
        sizes = np.bitwise_count(needs).sum(0, np.float32) * self._square_sizes
        sizes[~is_open] = np.inf

        alive = ((missing >= 0) & (missing <= left)).all(0) & sizes.all(0)
        if left == 1:
            shared = np.bitwise_and.reduce(np.where(is_open, needs, ~np.uint64(0)), axis=1).T
            cases = cases._replace(known=np.ascontiguousarray(cases.known | ~shared))
            alive &= shared.any(axis=1)
        elif left <= _FEW_LEFT:
            alive &= ~_more_apart_than(left, needs, sizes)

        narrowest, is_done = sizes.argmin(0), ~is_open.any(0)
        by_ray = np.flatnonzero(alive & ~is_done & (narrowest < len(open_ends)))
        by_quota = np.flatnonzero(alive & ~is_done & (narrowest >= len(open_ends)))
        done = np.flatnonzero(alive & is_done)
        # What is explained stays so unless an atom lands on one of these squares.
        watched = self._watched(tables.take(done, 0))
        finished = cases.take(done)
        finished = finished._replace(known=finished.known | watched)

        squares = self._quotas[narrowest[by_quota] - len(open_ends)]
        splits = [
            self._split_by_ray(cases, by_ray, narrowest[by_ray]),
            self._split_by_mask(cases, by_quota, squares),
            self._split_by_mask(cases, done, watched),
        ]
        grown = Cases.joined(*(split for split, _ in splits))
        rows = np.concatenate([parents for _, parents in splits])
        unexplained = self._unexplained(tables, rows, grown.atoms[-1].astype(np.intp))
        return Growth(finished, done, Drafts(grown, unexplained), rows)

    def _split_by_ray(self, cases: Cases, rows: Array, ends: Array) -> tuple[Cases, Array]:
        if not len(rows):
            return self._splitter.no_cases()[len(cases.atoms) + 1], rows
        grown, row, state = self._splitter.next_atoms(cases.take(rows), self._end_starts[ends])
        is_moving = state > self._arrays.last_result
        hopeful = np.flatnonzero(is_moving | (state == self._end_results[ends][row]))
        return grown.take(hopeful), rows[row[hopeful]]

    def _split_by_mask(self, cases: Cases, rows: Array, masks: Array) -> tuple[Cases, Array]:
        """One new case for each unknown square of a mask, as the first there to hold an atom."""
        known = cases.known.take(rows, 0)
        row, square = np.divmod(np.flatnonzero(unpack(masks & ~known)), self._arrays.stride)
        known = known.take(row, 0) | masks.take(row, 0) & self._arrays.up_to.take(square, 0)
        return self._splitter.with_atom(cases.take(rows[row]), square, known), rows[row]

    def _tables(self, cases: Cases) -> Array:
        """For each case and state, the entry of the first atom met. Every ray then shares it."""
        tables = np.tile(self._arrays.no_atom, (cases.size, 1))
        for atoms in cases.atoms:
            np.minimum(tables, self._arrays.by_square.take(atoms, 0), out=tables)
        return tables

    def _unexplained(self, tables: Array, rows: Array, squares: Array) -> Array:
        """Which rays give a wrong result, when each of `rows` gains an atom on its square."""
        arrays, ray_count = self._arrays, len(self._starts)
        state = self._starts.repeat(len(rows))
        results, pairs = np.empty_like(state), np.arange(len(state))
        ray_table, atom = (np.tile(index * arrays.states, ray_count) for index in (rows, squares))
        while len(pairs):
            entry = np.minimum(tables.take(ray_table + state), arrays.by_square.take(atom + state))
            results[pairs] = state = arrays.next_state(entry)
            moving = np.flatnonzero(state > arrays.last_result)
            pairs, state, ray_table, atom = (
                each.take(moving) for each in (pairs, state, ray_table, atom)
            )
        wrong: Array = results.reshape(ray_count, len(rows)) != self._results[:, None]
        return wrong

    def _seen(self, tables: Array, followed: Array, only_beside: Array) -> Array:
        """The squares looked at from each end of each ray, where `followed` flags it."""
        arrays = self._arrays
        seen = np.zeros((arrays.words, followed.size), "<u8")
        pairs = np.flatnonzero(followed)
        end, row = np.divmod(pairs, len(tables))
        state, ray_table = self._end_starts.take(end), row * arrays.states
        half = only_beside.take(end) * len(arrays.passed)
        while len(pairs):
            entry = tables.take(ray_table + state)
            place = half + arrays.place(state, entry)
            for word, passed in zip(seen, arrays.passed_words, strict=True):
                word[pairs] |= passed.take(place)
            state = arrays.next_state(entry)
            moving = np.flatnonzero(state > arrays.last_result)
            pairs, state, ray_table, half = (
                each.take(moving) for each in (pairs, state, ray_table, half)
            )
        return seen.reshape(arrays.words, *followed.shape)

    def _watched(self, tables: Array) -> Array:
        """For each case, the squares that any result depends on."""
        every_end = np.ones((len(self._end_starts), len(tables)), bool)
        seen = self._seen(tables, every_end, only_beside=np.zeros(len(every_end), bool))
        watched = np.bitwise_or.reduce(seen, axis=1).T | np.bitwise_or.reduce(self._quotas)
        return np.ascontiguousarray(watched)


def _more_apart_than(most: int, needs: Array, sizes: Array) -> Array:
    """Flags the drafts in which over `most` needs are found that share no square."""
    sizes, drafts = sizes.copy(), np.arange(sizes.shape[1])
    for _ in range(most):
        narrowest = needs[:, sizes.argmin(0), drafts]
        sizes[(needs & narrowest[:, None, :]).any(0)] = np.inf
    return np.asarray(np.isfinite(sizes).any(0))
