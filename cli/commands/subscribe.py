import logging
from contextlib import suppress
from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("subscribe")
@click.option("--since", type=click.IntRange(0, 2**60), help="Start after this event; 0 replays everything.")
@click.option("--type", "types", multiple=True, help="Only events of this type, such as result. Repeatable.")
@click.option("--position", type=_FILE, help="Keep your place in this file, and carry on from it.")
@click.option("--count", type=click.IntRange(1), help="Stop after this many events.")
@click.option("--address", metavar="HOST:PORT", help="A daemon on another machine.")
@click.option("--key", type=_FILE, help="Your key for that daemon, from `nasion keys add`.")
@installation_options
def command(
    since: int | None,
    types: tuple[str, ...],
    position: Path | None,
    count: int | None,
    address: str | None,
    key: Path | None,
    state: Path | None,
    config: Path | None,
) -> None:
    """Print events, one JSON object a line, waiting for the daemon if need be."""
    from nasion.stream import subscribe

    logging.basicConfig(format="%(message)s")
    folder = find_state(state, config) if state or config else None
    events = subscribe(
        folder, address=address, key=key, since=since, types=types, position=position, count=count
    )
    with suppress(KeyboardInterrupt):
        for event in events:
            click.echo(event.to_json())
