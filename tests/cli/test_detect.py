import json

import pytest
from click.testing import CliRunner
from PIL import Image

from nasion.cli.main import main
from nasion.drivers.simulator.export import export
from tests.drivers.samples import scanned_head
from tests.pipeline.test_processing import Oracle, truth


@pytest.fixture
def detect(monkeypatch):
    monkeypatch.setattr("nasion.cli.commands.detect.load_detector", lambda *_: Oracle(truth()))
    return lambda *arguments: CliRunner().invoke(
        main, ["detect", *map(str, arguments)], catch_exceptions=False
    )


def test_table(detect, tmp_path):
    run = detect(export(scanned_head(), tmp_path, "[red]a\x1b[2J", "ply"))
    assert run.exit_code == 0
    assert run.stdout.startswith(f"ACCEPTED {tmp_path}/[red]a?[2J.ply\n")
    assert "file in mm (by the face's size)" in run.stdout
    row = next(line for line in run.stdout.splitlines() if "pronasale" in line)
    assert row.split()[2:5] == [f"{value:.2f}" for value in scanned_head().landmarks["prn"]]
    assert "intercanthal width" in run.stdout


def test_a_batch_carries_on_past_a_rejection(detect, tmp_path):
    (tmp_path / "a.obj").write_text("Dear Dr Smith")
    (tmp_path / "notes.txt").write_text("Dear Dr Smith")
    for visit, layout in (("1", "fastscan-ply"), ("2", "ply")):
        export(scanned_head(), tmp_path / visit, "scan\udce9", layout)
    run = detect(tmp_path, "--json", "--preview", tmp_path / "new")
    results = [json.loads(line) for line in run.stdout.splitlines()]
    assert [(r["verdict"], r["driver"]) for r in results] == [
        ("rejected", "generic"),
        ("accepted", "fastscan"),
        ("accepted", "generic"),
    ]
    assert (run.exit_code, run.stderr) == (1, "")
    first, _ = (tmp_path / "new").iterdir()
    with Image.open(first) as picture:
        assert picture.format == "PNG"
    assert detect(tmp_path).stdout.endswith("3 scans: 2 accepted, 1 rejected\n")


def test_other_files_are_rejected_only_when_named(detect, tmp_path):
    (tmp_path / "notes.txt").write_text("Dear Dr Smith")
    assert "no scans were found" in detect(tmp_path).stderr
    run = detect(tmp_path / "notes.txt")
    assert (run.exit_code, run.stdout.split()[0]) == (1, "REJECTED")


@pytest.mark.parametrize(
    "arguments", [[], ["absent.obj"], [".", "--unit", "feet"], [".", "--range-maps", "{x}"]]
)
def test_misuse(detect, arguments):
    assert detect(*arguments).exit_code == 2
