"""Algorithm 1: from every four candidates, add one more at a time while the shape stays plausible.

A set is a row of candidate numbers. Two things make the search quick without changing its answer.
Sets are only formed from candidates whose distances apart all suit one size of face. And since a set's
future depends on the set alone, all sets grow in step and those that meet carry on as one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from nasion.core.arrays import Floats, Ints, Mask
from nasion.core.geometry import fit_similarity
from nasion.detection.srilf.compiled import compiled
from nasion.detection.srilf.constraints import Constraints

SIZE_STEP = 1.25  # between the sizes of face that the detector tries in turn
SIZES = (0.78, 1.28)  # of the face, as a share of the model's
_SIZE_BANDS = np.geomspace(SIZES[0] / 1.1, SIZES[1] * 1.1, 17)
_MOST_SETS = 100_000  # bounds time and memory under settings that prune nothing


@dataclass(frozen=True, eq=False)
class Match:
    points: Floats
    """(k, 3) in the candidates' frame."""
    detected: Mask
    """(k,): a candidate, where the others are inferred."""
    score: float


class Search:
    def __init__(self, candidates: Sequence[Floats], constraints: Constraints) -> None:
        """Each landmark's (c, 3) candidates are in mm, best first."""
        self._constraints = constraints
        self.points = np.concatenate(candidates)
        self.landmarks = np.repeat(np.arange(len(candidates)), [len(group) for group in candidates])
        self._ranks = np.concatenate([np.arange(len(group)) for group in candidates])
        # The sum of its members' tags names a set, whatever their order.
        self._tags = np.random.default_rng(0).integers(2**59, size=len(self.points))
        pairs = np.ix_(self.landmarks, self.landmarks)
        apart, usual = cdist(self.points, self.points), cdist(constraints.mean, constraints.mean)[pairs]
        # Bit i of an entry says that two candidates suit a face in size band i.
        suits = (apart[..., None] >= (usual - constraints.slack[pairs])[..., None] * _SIZE_BANDS[:-1]) & (
            apart[..., None] <= (usual + constraints.slack[pairs])[..., None] * _SIZE_BANDS[1:]
        )
        self._sizes = np.packbits(suits, axis=2).view(np.uint16)[..., 0]
        self._sizes[self.landmarks[:, None] == self.landmarks] = 0

    def best(self) -> Match | None:
        sets: Ints = np.arange(len(self.points))[:, None]
        for _ in range(3):
            sets = self._extended(sets, ascending=True)[1]
        costs = self.costs(sets)
        sets, costs = sets[np.isfinite(costs)], costs[np.isfinite(costs)]
        winner = None
        while len(sets):
            winner = sets[costs.argmin()], float(costs.min())
            parents, grown = self._extended(sets, ascending=False)
            _, firsts, copies = np.unique(
                self._tags[grown].sum(axis=1), return_index=True, return_inverse=True
            )
            sets, costs = grown[firsts], self.costs(grown[firsts])
            order = np.lexsort((costs[copies], parents))
            cheapest = np.unique(copies[order[np.diff(parents[order], prepend=-1) > 0]])
            cheapest = cheapest[np.isfinite(costs[cheapest])]
            sets, costs = sets[cheapest], costs[cheapest]
        return winner and self._match(*winner)

    def costs(self, sets: Ints) -> Floats:
        """(s,) cost (4) of (s, n) sets, in mm² on the model; infinite for an implausible set."""
        rules = self._constraints
        costs = np.full(len(sets), np.inf)
        limit = float(rules.limits[min(sets.shape[1], len(rules.mean))])
        _costs(sets, self.points, self.landmarks, rules.mean, rules.estimates, rules.forms, limit, costs)
        return costs

    def _extended(self, sets: Ints, *, ascending: bool) -> tuple[Ints, Ints]:
        """Every (t, n + 1) set that one more candidate makes, after the (t,) rows that they came from."""
        sizes = self._sizes[sets[:, 0]]
        for column in range(1, sets.shape[1]):
            sizes &= self._sizes[sets[:, column]]
        if sets.shape[1] < 4:
            own = np.full(len(sets), 0xFFFF, np.uint16)
            for first, second in zip(*np.triu_indices(sets.shape[1], 1), strict=True):
                own &= self._sizes[sets[:, first], sets[:, second]]
            sizes &= own[:, None]
        allowed = sizes > 0
        if ascending:
            allowed &= np.arange(len(self.points)) > sets[:, -1:]
        parents, added = np.divmod(np.flatnonzero(allowed), len(self.points))
        if len(added) > _MOST_SETS:
            ranks = self._ranks[sets].sum(axis=1)[parents] + self._ranks[added]
            kept = np.sort(np.argpartition(ranks, _MOST_SETS)[:_MOST_SETS])
            parents, added = parents[kept], added[kept]
        return parents, np.column_stack([sets.take(parents, axis=0), added])

    def _match(self, chosen: Ints, cost: float) -> Match:
        mean, fixed = self._constraints.mean, self.landmarks[chosen]
        pose = fit_similarity(mean[fixed], self.points[chosen], scaling=True)
        deviations = np.zeros_like(mean)
        deviations[fixed] = pose.inverse()(self.points[chosen]) - mean[fixed]
        estimate = deviations.ravel() @ self._constraints.estimates[(1 << fixed).sum()]
        points = pose(mean + estimate.reshape(-1, 3))
        points[fixed] = self.points[chosen]
        return Match(points, np.isin(np.arange(len(mean)), fixed), len(chosen) + float(np.exp(-cost)))


@compiled
def _costs(
    sets: Ints,
    points: Floats,
    landmarks: Ints,
    mean: Floats,
    estimates: Floats,
    forms: Floats,
    limit: float,
    costs: Floats,
) -> None:
    k, n = len(mean), sets.shape[1]
    centres, moments, rotation = np.empty((2, 3)), np.empty((3, 3)), np.empty((3, 3))
    deviations, estimate, placed, gaps = np.empty(3 * n), np.empty(3 * k), np.empty((k, 3)), np.empty(k)
    columns, owner = np.empty(3 * n, np.int64), np.empty(k, np.int64)
    for number in range(len(sets)):
        chosen, subset, spread, scale = sets[number], 0, 0.0, 0.0
        centres.fill(0)
        moments.fill(0)
        owner.fill(-1)
        for c in chosen:
            subset += 1 << landmarks[c]
            owner[landmarks[c]] = c
            for a in range(3):
                centres[0, a] += mean[landmarks[c], a] / n
                centres[1, a] += points[c, a] / n
        for c in chosen:
            for b in range(3):
                arm = mean[landmarks[c], b] - centres[0, b]
                spread += arm * arm
                for a in range(3):
                    moments[a, b] += (points[c, a] - centres[1, a]) * arm
        _nearest_rotation(moments, rotation)
        for a in range(3):
            for b in range(3):
                scale += rotation[a, b] * moments[a, b] / spread
        if not SIZES[0] <= scale <= SIZES[1]:
            continue

        for i in range(n):
            for b in range(3):
                turned = 0.0
                for a in range(3):
                    turned += (points[chosen[i], a] - centres[1, a]) * rotation[a, b]
                columns[3 * i + b] = 3 * landmarks[chosen[i]] + b
                deviations[3 * i + b] = turned / scale + centres[0, b] - mean[landmarks[chosen[i]], b]
        form = 0.0
        for i in range(3 * n):
            for j in range(3 * n):
                form += deviations[i] * forms[subset, columns[i], columns[j]] * deviations[j]
        if not form < limit:
            continue

        estimate.fill(0)
        for i in range(3 * n):
            for j in range(3 * k):
                estimate[j] += deviations[i] * estimates[subset, columns[i], j]
        for j in range(k):
            gaps[j] = np.inf
            for a in range(3):
                placed[j, a] = centres[1, a]
                for b in range(3):
                    placed[j, a] += (
                        scale * rotation[a, b] * (mean[j, b] + estimate[3 * j + b] - centres[0, b])
                    )
        for c in range(len(points)):
            j = landmarks[c]
            if owner[j] < 0 or owner[j] == c:
                dx, dy, dz = (
                    points[c, 0] - placed[j, 0],
                    points[c, 1] - placed[j, 1],
                    points[c, 2] - placed[j, 2],
                )
                gaps[j] = min(gaps[j], dx * dx + dy * dy + dz * dz)
        for i in range(1, k):  # an insertion sort, since NumPy's median is slow to compile
            while i and gaps[i - 1] > gaps[i]:
                gaps[i - 1], gaps[i], i = gaps[i], gaps[i - 1], i - 1
        costs[number] = (gaps[(k - 1) // 2] + gaps[k // 2]) / (2 * scale**2)


@compiled
def _nearest_rotation(matrix: Floats, rotation: Floats) -> None:
    """Averaging a matrix with its cofactors converges on the nearest rotation, and never on a mirror."""
    a, b, c = matrix[0, 0], matrix[0, 1], matrix[0, 2]
    d, e, f = matrix[1, 0], matrix[1, 1], matrix[1, 2]
    g, h, i = matrix[2, 0], matrix[2, 1], matrix[2, 2]
    for _ in range(6):
        p, q, r = e * i - f * h, f * g - d * i, d * h - e * g
        s, t, u = c * h - b * i, a * i - c * g, b * g - a * h
        v, w, x = b * f - c * e, c * d - a * f, a * e - b * d
        own = np.sqrt(0.75 / (a * a + b * b + c * c + d * d + e * e + f * f + g * g + h * h + i * i))
        other = np.sqrt(0.75 / (p * p + q * q + r * r + s * s + t * t + u * u + v * v + w * w + x * x))
        a, b, c = own * a + other * p, own * b + other * q, own * c + other * r
        d, e, f = own * d + other * s, own * e + other * t, own * f + other * u
        g, h, i = own * g + other * v, own * h + other * w, own * i + other * x
    rotation[0, 0], rotation[0, 1], rotation[0, 2] = a, b, c
    rotation[1, 0], rotation[1, 1], rotation[1, 2] = d, e, f
    rotation[2, 0], rotation[2, 1], rotation[2, 2] = g, h, i
