"""Rebuilds the packaged `auto` model from nothing."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
import torch

from nasion.core.arrays import Floats
from nasion.core.native import open3d
from nasion.detection.auto.model import PACKAGED_FILE
from nasion.detection.auto.views import HEIGHT_VIEWS, LIP_COLOURS, REGIONS, View
from nasion.training.auto.assembly import assemble
from nasion.training.auto.batches import height_batches
from nasion.training.auto.colours import colour_batches
from nasion.training.auto.examples import make_examples
from nasion.training.auto.fitting import fit, to_onnx
from nasion.training.auto.network import PointNetwork
from nasion.training.london import london_photographs, split_people
from nasion.training.sources import cache_folder

_PEOPLE_A_SHARD = 50
_SHARDS = 100
_STEPS = {
    "search": 14_000, "face": 7000, "eye": 42_000, "nose": 18_000, "mouth": 22_000, "brow": 7000,
    "chin": 14_000, "ear": 3500, "lip_colours": 2000,
}  # fmt: skip
# More makes repeats agree better, but blunts the differences between people. Eyes are scanned worst.
_AGREEMENT = {"eye": 0.9, "nose": 0.7, "mouth": 0.3, "brow": 0.3, "chin": 0.1}
_PUSH = {"chin": 0.1}  # a chin has so few features that a network would take its midline from the lips


def write_shard(folder: Path, seed: int) -> None:
    open3d().utility.set_max_threads(1)
    np.savez(folder / f"{seed:03}.npz", allow_pickle=False, **make_examples(seed, _PEOPLE_A_SHARD))


def train(folder: Path, effort: float, view: View) -> bytes:
    """The view's network as ONNX."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    batches = _batches(folder, view)
    network = PointNetwork(len(view.found_rows()), view.size, wide=view in REGIONS)
    fit(
        network,
        batches,
        max(8, round(effort * _STEPS[view.name])),
        _AGREEMENT.get(view.name, 0),
        lambda text: print(view.name, text, flush=True),
    )
    return to_onnx(network, next(batches)[0])


def _batches(folder: Path, view: View) -> Iterator[tuple[Floats, Floats]]:
    rng = np.random.default_rng(0)
    if view == LIP_COLOURS:
        return colour_batches(view, split_people(london_photographs())[0], rng)
    shards = [np.load(path) for path in sorted(folder.glob("*.npz"))]
    images, labels = (
        np.concatenate([s[f"{view.name}.{part}"] for s in shards]) for part in ("images", "labels")
    )
    return height_batches(images, labels, _PUSH.get(view.name, 0), rng)


@click.command()
@click.option(
    "--output", type=click.Path(path_type=Path), default=PACKAGED_FILE, help="The model file to write."
)
@click.option("--effort", default=1.0, help="Scales the number of people and of training steps.")
def main(output: Path, effort: float) -> None:
    """Simulate scans, train every network, and write the model."""
    views = (*HEIGHT_VIEWS, LIP_COLOURS)
    with (
        TemporaryDirectory(dir=cache_folder()) as name,
        ProcessPoolExecutor(mp_context=get_context("spawn")) as pool,
    ):
        list(pool.map(partial(write_shard, Path(name)), range(max(1, round(effort * _SHARDS)))))
        networks = list(pool.map(partial(train, Path(name), effort), views))
    click.echo(assemble({view.name: onnx for view, onnx in zip(views, networks, strict=True)}, output))


if __name__ == "__main__":
    main()
