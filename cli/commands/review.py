"""`nasion review`."""

from pathlib import Path

import click

from nasion.cli.options import find_config, installation_options


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="The port on 127.0.0.1.  [default: any free one]"
)
@installation_options
def command(port: int, state: Path | None, config: Path | None) -> None:
    """Watch, check and correct scans in a browser.

    Prints the page's address. It holds a secret token, so share it only with those who may see the faces.
    """
    from nasion.review import serve

    def announce(address: str) -> None:
        click.echo(address)
        click.echo("Open this address in a browser on this computer. Ctrl+C stops the page.", err=True)

    serve(find_config(state, config), port=port, announce=announce)
