from datetime import UTC, datetime
from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options, json_option


@click.command("status")
@json_option
@installation_options
def command(as_json: bool, state: Path | None, config: Path | None) -> None:
    """Show each watched folder, the queue, the last result and any failures.

    The exit code is 0 only if the daemon is running and nothing needs attention.
    """
    from nasion.cli.tables import print_json, print_table, printable
    from nasion.daemon.status import read_status

    status = read_status(find_state(state, config))
    if as_json:
        print_json(status)
    else:
        lines = {"Daemon": "running" if status["running"] else "not running", "State": status["state"]}
        if "pid" in status:
            since = printable(datetime.fromtimestamp(status["started"], UTC))
            lines["Daemon"] += f" since {since}, process {status['pid']}"
            lines["Model"] = f"{status['detector']} {status['model'] or 'is loading'}"
            lines["Queue"] = f"{status['working']} in progress, {status['queued']} queued"
        addresses = filter(None, (status["sockets"]["live"], status.get("tcp")))
        lines["Events"] = f"{status['last_seq']}, at {' and '.join(addresses)}"
        lines["Captures"] = ", ".join(f"{count} {verdict}" for verdict, count in status["captures"].items())
        if last := status["last_result"]:
            lines["Last"] = f"{last['capture'][:8]} {last['verdict']} at {printable(last['received_at'])}"
        for title, text in lines.items():
            click.echo(f"{title:<10}{printable(text)}")
        if status["sources"]:
            click.echo()
            print_table(
                ("Folder", "State", "Files", "Settling", "File events", "Last looked"),
                (
                    (
                        s["path"],
                        s["state"],
                        s["files"],
                        s["waiting"],
                        "yes" if s["events"] else "no",
                        s["last_scan"] and datetime.fromtimestamp(s["last_scan"], UTC),
                    )
                    for s in status["sources"]
                ),
            )
        if status["set_aside"]:
            click.echo()
            print_table(
                ("Set aside", ""), ((c["capture"][:8], "; ".join(c["reasons"])) for c in status["set_aside"])
            )
        for problem in status["problems"]:
            click.secho(f"Problem: {printable(problem)}", fg="red")
    click.get_current_context().exit(1 if status["problems"] else 0)
