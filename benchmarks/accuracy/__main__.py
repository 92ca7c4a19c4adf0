"""Every accuracy figure of `auto`: `python -m benchmarks.accuracy [SECTION]...`. Needs NASION_DATA."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import click

from benchmarks.accuracy import photographs, real, simulated
from benchmarks.accuracy.trial import Trial, start_worker

SECTIONS = {
    "labels": real.labels,
    "poses": real.poses,
    "degraded": real.degraded,
    "displaced": real.displaced,
    "colours": photographs.colours,
    "ordinary": simulated.ordinary,
    "repeats": simulated.repeats,
    "holes": simulated.holes,
    "hard": simulated.hard,
}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--model", type=click.Path(path_type=Path), help="Not the packaged model.")
@click.option("--share", default=1.0, help="Run only this share of the cases.")
@click.option(
    "--seed", default=1_000_000, help="Chooses the simulated people. Tune on others than the default's."
)
@click.option("--workers", default=2)
def main(sections, model, share, seed, workers):
    with ProcessPoolExecutor(workers, get_context("spawn"), start_worker, (model,)) as pool:
        trial = Trial(pool, share, seed)
        for name in sections or SECTIONS:
            click.echo(f"\n## {name}: {SECTIONS[name].__doc__}")
            SECTIONS[name](trial)


if __name__ == "__main__":
    main()
