from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options


@click.command("erase")
@click.argument("subject", required=False)
@click.option("--capture", help="Erase one capture instead, by the start of its id or its path.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@installation_options
def command(
    subject: str | None, capture: str | None, yes: bool, state: Path | None, config: Path | None
) -> None:
    """Remove a subject for good: results, events, previews, kept faces and output files."""
    from nasion.daemon.erasing import erase_everywhere
    from nasion.storage import Store

    if (subject is None) == (capture is None):
        raise click.UsageError("give either a subject or --capture")
    with Store(find_state(state, config)) as store:
        capture = capture and store.find(capture)
        if not yes:
            count = sum(store.counts(subject=subject).values()) if subject else 1
            click.confirm(f"Erase {subject or capture} ({count} captures) for good?", abort=True)
        gone = erase_everywhere(store, subject=subject, capture=capture)
    click.echo(f"Captures erased: {len(gone)}. The scanner's files and your backups and exports remain.")
