"""The `nasion` command. Each module in `commands` defines `command` and imports heavy libraries late."""

import atexit
import gc
import os
import pkgutil
from importlib import import_module
from typing import Any

import click

from nasion.cli import commands
from nasion.core.errors import NasionError, UsageError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        # A trailing underscore lets a module stand for a Python keyword, such as `import`.
        return sorted(module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                command: click.Command = import_module(f"{commands.__name__}.{module.name}").command
                return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except NasionError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2 if isinstance(error, UsageError) else 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="nasion")
def main() -> None:
    """Anatomical landmarks for 3D face scans, with no clicks."""
    # Our matrices are small, and on a busy machine BLAS threads mostly spin while waiting for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # collecting the libraries' objects on the way out takes a tenth of a second
