from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options, json_option


@click.command("show")
@click.argument("capture")
@click.option("--all", "every_set", is_flag=True, help="Every landmark set, not only the current one.")
@json_option
@installation_options
def command(capture: str, every_set: bool, as_json: bool, state: Path | None, config: Path | None) -> None:
    """Show a capture's landmarks and measurements. CAPTURE is the start of its id, or its path."""
    from nasion.storage import Database
    from nasion.storage.definitions import defined

    with Database(find_state(state, config)) as database:
        capture = database.find(capture)
        sets, preview = database.sets(capture), database.folder.preview(capture)
        with database.read() as connection:
            measurements = defined(connection)
    shown = [each for each in sets if every_set or each.current]
    if as_json:
        click.echo("\n".join(each.result.to_json() for each in shown))
        return

    from nasion.cli.result_table import print_result
    from nasion.cli.tables import print_table

    for each in shown:
        print_result(each.result, preview if each.current and preview.exists() else None, measurements)
    result = shown[0].result
    print_table(
        ("Subject", "Visit", "Captured"),
        [(result.subject or "-", result.visit or "-", result.captured_at or "-")],
    )
    click.echo()
    print_table(
        ("Set", "Stored", "Revision", "Kind", "Model or observer", "Verdict", ""),
        (
            (s.id, s.created_at, s.result.revision, s.kind, s.method, s.result.verdict, "current" * s.current)
            for s in sets
        ),
    )
