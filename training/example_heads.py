"""Rebuilds the packaged heads: `python -m nasion.training.example_heads`."""

from dataclasses import replace

import numpy as np

from nasion.core.native import open3d
from nasion.drivers.simulator import Head
from nasion.drivers.simulator.head import PACKAGED_FOLDER
from nasion.training.populations import random_head

_SEED = 7_000_003  # beyond any seed that trains a model
_TRIANGLES = 20_000


def _small(head: Head) -> Head:
    library = open3d()
    mesh = library.geometry.TriangleMesh(
        library.utility.Vector3dVector(head.vertices), library.utility.Vector3iVector(head.faces)
    )
    mesh = mesh.simplify_quadric_decimation(_TRIANGLES).remove_unreferenced_vertices()
    return replace(head, vertices=np.asarray(mesh.vertices), faces=np.asarray(mesh.triangles))


def main() -> None:
    rng = np.random.default_rng(_SEED)
    heads = {
        "adult-1": random_head(rng),
        "adult-2": random_head(rng),
        "child": random_head(rng, "makehuman", age_years=7),
    }
    for name, head in heads.items():
        _small(head).save(PACKAGED_FOLDER / f"{name}.npz")


if __name__ == "__main__":
    main()
