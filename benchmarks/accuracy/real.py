"""Figures from the real development scans."""

from dataclasses import replace

import numpy as np

from benchmarks.accuracy.trial import detect, distances, positions
from benchmarks.real_scans import LABELLED, NOT_A_FACE, SCORED, real_scans
from nasion.core.geometry import fit_similarity, vertex_normals
from nasion.core.landmarks import SHAPE_SUBSET
from nasion.core.native import open3d
from nasion.drivers.simulator.fields import ramp
from nasion.drivers.simulator.scanner import random_pose
from nasion.morphometrics import measure
from nasion.morphometrics.measurements import EIGHT_DISTANCES

_PATCH_MM = 12
_REGIONS = {
    "nose tip": "prn",
    "mouth corner": "ch_l",
    "eye": "en_r ex_r ps_r pi_r",
    "chin": "sl pg gn",
    "point of the chin": "pg",
    "root": "se n",
}


def _faces():
    return [scan for scan in real_scans().values() if scan.name != NOT_A_FACE]


def _with_and_without_colour(real, rng):
    scan = real.read()
    return detect(scan), detect(scan.changed(appearance=None))


def labels(trial):
    """real scans against their published labels, in mm"""
    scans = real_scans()
    found = dict(zip(scans, trial.run(_with_and_without_colour, list(scans.values())), strict=True))
    means = {}
    for name, detections in found.items():
        print(f"{name:18} {detections[0].verdict:9}", "; ".join(detections[0].reasons))
        if scans[name].labels:
            means[name] = [np.mean(list(scans[name].errors(each).values())) for each in detections]
            errors = scans[name].errors(detections[0], scans[name].labels)
            print(f"    mean {means[name][0]:.2f} (shape alone {means[name][1]:.2f}):", _listed(errors))
    for title, names in (("four labelled scans", LABELLED), ("two Glasgow scans", LABELLED[:2])):
        coloured, plain = np.mean([means[name] for name in names], axis=0)
        print(f"{title}: {coloured:.2f} (shape alone {plain:.2f})")
    within = [
        error <= found[name][0].landmarks[point].error_mm
        for name in LABELLED
        for point, error in scans[name].errors(found[name][0], SCORED).items()
    ]
    print(f"labels within error_mm: {np.mean(within):.0%} of {len(within)}")
    first, second = (measure(found[name][0]) for name in LABELLED[:2])
    gaps = {name: abs(first[name] - second[name]) for name in EIGHT_DISTANCES}
    print(f"eight distances between the Glasgow scans: {np.mean(list(gaps.values())):.2f}:", _listed(gaps))
    both = [(scans[name].read(), positions(found[name][0])) for name in LABELLED[:2]]
    apart = np.mean([_surface_gaps(*both), _surface_gaps(*both[::-1])], axis=0)
    print(
        f"the same, with each point carried from scan to scan by its own skin: {apart.mean():.2f}:",
        _listed(dict(zip(EIGHT_DISTANCES, apart, strict=True))),
    )


def _surface_gaps(source, target):
    """How the eight distances change when the patch round each point is registered rigidly to another scan.

    Each argument is a scan in mm and its landmarks. The target's landmarks only start the registration.
    """
    library, (scan, points), (other, others) = open3d(), source, target
    registration, vectors = library.pipelines.registration, library.utility.Vector3dVector
    start = fit_similarity(
        *(np.array([each[n] for n in SHAPE_SUBSET]) for each in (points, others)), scaling=False
    )
    pairs, carried = [name.split("-") for name in EIGHT_DISTANCES], {}
    normals = vectors(vertex_normals(other.vertices, other.faces))
    for name in set().union(*pairs):
        centre = start(points[name])
        patch = start(scan.vertices[np.linalg.norm(scan.vertices - points[name], axis=1) < _PATCH_MM])
        moving, fixed = (library.geometry.PointCloud(vectors(v - centre)) for v in (patch, other.vertices))
        fixed.normals = normals
        method = registration.TransformationEstimationPointToPlane()
        carried[name] = (
            centre + registration.registration_icp(moving, fixed, 4, np.eye(4), method).transformation[:3, 3]
        )
    before, after = (
        np.linalg.norm([each[a] - each[b] for a, b in pairs], axis=1) for each in (points, carried)
    )
    return np.abs(after - before)


def _posed(task, rng):
    real, count = task
    scan = real.read()
    first = detect(scan)
    in_mm, shifts = scan.vertices * first.mm_per_unit, []
    for turn in range(count):
        pose, mm_per_unit = random_pose(rng), (1, 10, 1000)[turn % 3]
        again = detect(scan.changed(vertices=pose(in_mm) / mm_per_unit))
        truth = {name: pose(point) for name, point in positions(first).items()}
        moved = distances(again, truth, ("detected", "inferred", "extrapolated"))
        shifts.append(np.mean(list(moved.values())) if again.mm_per_unit == mm_per_unit else np.nan)
    return shifts


def poses(trial):
    """real scans under random rotations and translations, in mm, cm and m by turns; all 34 points"""
    faces = _faces()
    shifts = np.array(trial.run(_posed, [(scan, trial.count(20)) for scan in faces]))
    print(_listed({scan.name: np.nanmean(row) for scan, row in zip(faces, shifts, strict=True)}))
    print(f"found {np.isfinite(shifts).sum()} of {shifts.size}; mean shift {np.nanmean(shifts):.3f} mm")


def _degraded(real, rng):
    scan = replace(real.read(), appearance=None)
    if len(scan.vertices) <= 20_000 or not len(scan.faces):
        return None
    first, library = detect(scan), open3d()
    mesh = library.geometry.TriangleMesh(
        library.utility.Vector3dVector(scan.vertices), library.utility.Vector3iVector(scan.faces)
    )
    coarse = mesh.simplify_quadric_decimation(len(scan.faces) // 4).remove_unreferenced_vertices()
    noise = rng.normal(0, 0.2 / first.mm_per_unit, scan.vertices.shape)
    variants = {
        "a quarter of the faces": replace(
            scan, vertices=np.asarray(coarse.vertices), faces=np.asarray(coarse.triangles)
        ),
        "0.2 mm noise": replace(scan, vertices=scan.vertices + noise),
        "points only": replace(scan, faces=scan.faces[:0]),
    }
    truth = {name: xyz for name, xyz in positions(first).items() if first.landmarks[name].measurable}
    return {title: np.mean(list(distances(detect(each), truth).values())) for title, each in variants.items()}


def degraded(trial):
    """mean shift in mm on real meshes of over 20,000 vertices, from shape alone"""
    shifts = [each for each in trial.run(_degraded, _faces()) if each]
    for title in shifts[0]:
        values = [each[title] for each in shifts]
        print(f"{title}: mean {np.mean(values):.2f}, worst of {len(values)} scans {max(values):.2f}")


def _displaced(real, rng):
    scan = real.read()
    first = detect(scan)
    before, followed = positions(first), {}
    for region, members in _REGIONS.items():
        names = members.split()
        points = np.array([before[name] for name in names])
        reach = np.linalg.norm(points - points.mean(axis=0), axis=1).max() + 6
        away = np.linalg.norm(scan.vertices * first.mm_per_unit - points.mean(axis=0), axis=1)
        share = 1 - ramp((away - reach) / 22)  # the region moves whole, and the skin around it stretches
        for push in 5 * np.array(first.head_axes) * rng.choice((-1, 1), (3, 1)):
            after = positions(
                detect(scan.changed(vertices=scan.vertices + np.outer(share, push) / first.mm_per_unit))
            )
            followed.setdefault(region, []).extend((after[name] - before[name]) @ push / 25 for name in names)
    return {region: np.mean(shares) for region, shares in followed.items()}


def displaced(trial):
    """how far landmarks follow a region of a labelled real scan that is pushed 5 mm along each axis"""
    followed = trial.run(_displaced, [real_scans()[name] for name in LABELLED])
    for region in _REGIONS:
        shares = [each[region] for each in followed]
        print(f"{region}: {np.mean(shares):.0%} (scans from {min(shares):.0%} to {max(shares):.0%})")


def _listed(values):
    return ", ".join(f"{name} {value:.2f}" for name, value in values.items())
