"""Runs a command in this process, and checks its exit status."""

from click.testing import CliRunner

from nasion.cli.main import main


def nasion(*words, status=0):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
