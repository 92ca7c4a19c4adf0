from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options, json_option
from nasion.core.result import Verdict


@click.command("list")
@click.option("--subject", help="Only this subject's captures.")
@click.option("--verdict", type=click.Choice(["accepted", "review", "rejected"], case_sensitive=False))
@click.option("--search", help="Text in the id, path, subject or visit.")
@click.option(
    "--limit", type=click.IntRange(0, 2**31), help="0 lists all.  [default: 50, or all with --json]"
)
@json_option
@installation_options
def command(
    subject: str | None,
    verdict: Verdict | None,
    search: str | None,
    limit: int | None,
    as_json: bool,
    state: Path | None,
    config: Path | None,
) -> None:
    """List stored captures, newest first. --json prints one Result a line."""
    from nasion.cli.tables import print_table
    from nasion.storage import Database

    with Database(find_state(state, config)) as database:
        counts = database.counts(search=search, subject=subject)
        total = counts[verdict] if verdict else sum(counts.values())
        if as_json:
            for result in database.results(
                search=search, subject=subject, verdict=verdict, newest=limit or total
            ):
                click.echo(result.to_json())
            return
        found = database.captures(
            search=search, subject=subject, verdict=verdict, limit=50 if limit is None else limit or total
        )
    if found:
        print_table(
            ("Capture", "Received", "Verdict", "Subject", "Visit", "File", "Reasons"),
            (
                (
                    c.capture[:8],
                    c.received_at,
                    c.verdict,
                    c.subject,
                    c.visit,
                    Path(*Path(c.path).parts[-2:]),
                    "; ".join(c.reasons),
                )
                for c in found
            ),
        )
    click.echo(f"{len(found)} of {total} captures")
