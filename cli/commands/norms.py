from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options
from nasion.core.errors import UsageError


@click.command()
@click.argument("table", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--clear", is_flag=True, help="Remove the norms.")
@installation_options
def command(table: Path | None, clear: bool, state: Path | None, config: Path | None) -> None:
    """Load your table of norms, for z-scores.

    TABLE is a CSV file with the columns measurement, sex, age from, age to, mean, sd and source.
    It replaces any earlier one.
    """
    from nasion.morphometrics.norms import read_norms
    from nasion.storage import Store
    from nasion.storage.definitions import defined
    from nasion.storage.people import replace_norms

    if bool(table) == clear:
        raise UsageError("give either a table or --clear")
    with Store(find_state(state, config)) as store, store.write() as transaction:
        norms = read_norms(table, defined(transaction.connection).values()) if table else []
        replace_norms(transaction, norms)
    click.echo(
        f"Norms stored: {len(norms)}. Measurements covered: {len({norm.measurement for norm in norms})}."
    )
