"""SRILF as a detector: try each likely size, search, refine, and judge."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats, Ints
from nasion.core.result import Detection
from nasion.core.scan import Scan
from nasion.core.units import MM_PER_UNIT
from nasion.detection.srilf.candidates import best_candidates
from nasion.detection.srilf.constraints import Constraints
from nasion.detection.srilf.model import PACKAGED_MODEL, Model
from nasion.detection.srilf.refine import refine
from nasion.detection.srilf.samples import Samples, sample_surface, triangle_areas
from nasion.detection.srilf.search import SIZE_STEP, Search
from nasion.detection.srilf.spin import spin_images
from nasion.detection.srilf.verdict import Attempt, judge

# Areas of whole scans, in mm² at the model's size: from a tight crop of the face to a body in its chair.
_LEAST_AREA, _USUAL_AREA, _BUST_AREA, _MOST_AREA = 6e3, 8e4, 7e5, 2.5e6
_RETRY_CANDIDATES = 4


def load(name: str, model_file: Path | None) -> Srilf:
    return Srilf(Model.read(model_file or PACKAGED_MODEL))


class Srilf:
    name = "srilf"

    def __init__(self, model: Model) -> None:
        self.model = model.version
        self._learnt = model
        self._constraints = Constraints.build(model.searched_shape, model.settings)

    def __call__(self, scan: Scan) -> Detection:
        best, areas = None, triangle_areas(scan.surface)
        for attempt in self._attempts(scan, areas):
            if best is None or attempt.merit > best.merit:
                best = attempt
            if attempt.convincing:
                break
        if best and best.is_face:
            return judge(scan, best, self._learnt, self.model)
        reason = "no face was found"
        if areas.sum() * (scan.mm_per_unit or 1) ** 2 > _MOST_AREA:
            reason += f": the scan is over {_MOST_AREA / 1e6:g} m², so crop it or check its unit"
        return Detection(detector=self.name, model=self.model, verdict="rejected", reasons=(reason,))

    def _attempts(self, scan: Scan, areas: Floats) -> Iterator[Attempt]:
        model, settings = self._learnt, self._learnt.settings
        for scale in _scales(float(areas.sum()), scan.mm_per_unit):
            samples = sample_surface(scan.surface, areas, scale, settings.spacing_mm)
            for candidates in self._candidate_sets(samples):
                if match := Search(candidates, self._constraints).best():
                    points, sd = np.zeros_like(model.shape.mean), np.full(len(model.names), np.inf)
                    points[model.searched] = match.points / scale
                    sd[model.searched] = np.where(match.detected, settings.candidate_sd_mm / scale, np.inf)
                    fit = model.shape.fit(points, sd)
                    if refined := refine(scan.surface, model, fit.pose, fit.points):
                        rough = fit.points.copy()
                        rough[model.searched] = points[model.searched]
                        yield Attempt(rough, np.isfinite(sd), refined)

    def _candidate_sets(self, samples: Samples) -> Iterator[list[Floats]]:
        """The paper's candidates, then others for scans where those do not lead to a face."""
        model, images = self._learnt, spin_images(samples, self._learnt.settings)

        def best(scores: Floats, counts: Ints) -> list[Floats]:
            return [
                best_candidates(samples.points, row, count, model.settings.separation_mm)
                for row, count in zip(scores, counts, strict=True)
            ]

        scores = model.templates.scores(images)
        yield (candidates := best(scores, model.candidate_counts))
        few = np.minimum(model.candidate_counts, _RETRY_CANDIDATES)
        # Ears, hair and clothes can crowd out the face, so look only round a likely point.
        easiest = [(number, 0) for number in range(min(len(candidates), 5))]
        for number, rank in (*easiest, (0, 1), (0, 2)):
            usual = np.linalg.norm(model.searched_shape.mean - model.searched_shape.mean[number], axis=1)[
                :, None
            ]
            for anchor in candidates[number][rank : rank + 1]:
                gaps = np.abs(np.linalg.norm(samples.points - anchor, axis=1) - usual)
                yield best(np.where(gaps < 5 + 0.15 * usual, scores, -1), few)
        # A concave backdrop can outvote the face and turn its normals inwards, which upends every image.
        yield best(model.templates.scores(images[..., ::-1]), few)


def _scales(area: float, mm_per_unit: float | None) -> list[float]:
    """Model millimetres for each file unit, likeliest first, for a scan of this area in file units."""
    if not 0 < area < np.inf:
        return []
    usual = float(np.sqrt(_USUAL_AREA / area))
    likeliest, *others = sorted(MM_PER_UNIT.values(), key=lambda unit: abs(np.log(unit / usual)))
    first = mm_per_unit or likeliest
    guesses = [(first, _MOST_AREA), *((first * SIZE_STEP**step, _BUST_AREA) for step in (1, 2, -1))]
    if not mm_per_unit:
        guesses += [(unit * SIZE_STEP**step, _BUST_AREA) for unit in others for step in (0, 2)]
    # The unit may be wrong or arbitrary, and the operator is then better told so than that there is no face.
    guesses += [(usual * SIZE_STEP**step, _BUST_AREA) for step in (0, -2, 2)]
    scales: list[float] = []
    for guess, most in guesses:
        if _LEAST_AREA < area * guess**2 < most and all(
            abs(np.log(guess / tried)) > 0.15 for tried in scales
        ):
            scales.append(guess)
    return scales
