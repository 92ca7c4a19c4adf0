from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options
from nasion.core.errors import UsageError


@click.command()
@click.option("--capture", help="Report on this id or file.")
@click.option("--subject", help="Report on this subject.")
@click.option(
    "--output",
    "-o",
    default="report.html",
    show_default=True,
    type=click.Path(dir_okay=False, path_type=Path),
)
@installation_options
def command(
    capture: str | None, subject: str | None, output: Path, state: Path | None, config: Path | None
) -> None:
    """Write one HTML file on the study, a subject or a capture."""
    from nasion.morphometrics.saving import replacing
    from nasion.storage import Database
    from nasion.study.report import capture_report, study_report, subject_report

    if capture and subject:
        raise UsageError("give either --capture or --subject")
    with Database(find_state(state, config)) as database:
        if capture:
            page = capture_report(database, database.find(capture))
        else:
            page = subject_report(database, subject) if subject else study_report(database)
    with replacing(output) as stream:
        stream.write(page.encode())
    click.echo(f"Wrote {output}", err=True)
