from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options


@click.group("keys")
def command() -> None:
    """Choose who may subscribe from other machines. Changes take effect at once."""


@command.command()
@click.argument("name")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: NAME.key]")
@installation_options
def add(name: str, output: Path | None, state: Path | None, config: Path | None) -> None:
    """Allow a new subscriber, and write the key file to give it."""
    from nasion.stream.keys import Keys

    output = output or Path(f"{name}.key")
    Keys(find_state(state, config)).add(name, output)
    click.echo(f"Move {output} to that machine, keep it secret, and there run:")
    click.echo(f"  nasion subscribe --address HOST:PORT --key {output.name}")


@command.command("list")
@installation_options
def list_(state: Path | None, config: Path | None) -> None:
    """List the allowed subscribers and their public keys."""
    from nasion.stream.keys import Keys

    for name, key in Keys(find_state(state, config)).clients().items():
        click.echo(f"{name}\t{key.decode()}")


@command.command()
@click.argument("name")
@installation_options
def remove(name: str, state: Path | None, config: Path | None) -> None:
    """Cut a subscriber off."""
    from nasion.stream.keys import Keys

    Keys(find_state(state, config)).remove(name)
