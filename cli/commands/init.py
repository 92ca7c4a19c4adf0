import shlex
from pathlib import Path

import click

from nasion.cli.options import pattern_option

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("init")
@click.option("--watch", multiple=True, type=_FOLDER, help="A scanner's export folder. Repeatable.")
@pattern_option
@click.option("--system", is_flag=True, help="For a system service, instead of one for this user.")
@click.option("--output", type=_FOLDER, help="Write the files here, instead of where systemd looks for them.")
@click.option("--state", type=_FOLDER, help="The folder of the database, sockets and previews.")
@click.option("--config", type=click.Path(dir_okay=False, path_type=Path), help="The configuration file.")
def command(
    watch: tuple[Path, ...],
    pattern: str | None,
    system: bool,
    output: Path | None,
    state: Path | None,
    config: Path | None,
) -> None:
    """Write a commented configuration and a systemd unit for this installation.

    A configuration that exists is checked and kept. Run it again after changing the state or output folder.
    """
    from nasion.daemon.install import install

    settings, file, unit = install(
        system=system, file=config, state=state, folders=watch, pattern=pattern, output=output
    )
    click.echo(f"Configuration  {file}\nUnit           {unit}\n\nTo start the service:")
    steps = [] if settings.watch else [f"# add a [[watch]] section to {file}"]
    systemctl = "sudo systemctl" if system else "systemctl --user"
    if system:
        steps += ["sudo useradd --system --user-group --home-dir /nonexistent nasion"]
        steps += [
            f"sudo install -d -o nasion -g nasion -m 750 {shlex.join(map(str, settings.written_folders))}"
        ]
    else:
        steps += ["loginctl enable-linger  # so that it outlives your login"]
    name = shlex.quote(str(unit.absolute())) if output else "nasion"
    for step in (*steps, f"{systemctl} daemon-reload", f"{systemctl} enable --now {name}"):
        click.echo(f"  {step}")
