"""Every speed figure: `python -m benchmarks.speed [SECTION]...`.

It needs Linux, NASION_DATA and a quiet machine. The first run also simulates its inputs and installs the
peers, and keeps both in ~/.cache/nasion-benchmarks.
"""

import time

import click

from benchmarks.speed import real, service, sizes
from benchmarks.speed.measuring import as_installed

SECTIONS = {
    section.__name__: section
    for section in (
        real.worker,
        real.peers,
        real.cold,
        sizes.warm,
        sizes.command,
        sizes.reading,
        service.latency,
        service.workers,
        service.queries,
        service.database,
        service.training,
    )
}


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
def main(sections):
    as_installed()
    for name in sections or SECTIONS:
        click.echo(f"\n## {name}: {SECTIONS[name].__doc__}")
        start = time.perf_counter()
        SECTIONS[name]()
        click.echo(f"({time.perf_counter() - start:.0f} s)")


if __name__ == "__main__":
    main()
