"""The docs' examples, and other people's readers, run against a small study."""

import json
import re
import runpy
import select
import shutil
import sqlite3
import subprocess
import sys
import time
import tomllib
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest

from nasion.core.landmarks import NAMES, SHAPE_SUBSET
from nasion.daemon.config import load_config
from nasion.morphometrics import MEASUREMENTS
from nasion.storage import Store, assign, captures, correct, import_set
from nasion.storage.erasure import erase
from nasion.storage.study_figures import refresh_study
from nasion.stream.wire import TYPES
from tests.storage.results import query
from tests.stream.test_stream import serving
from tests.study.studies import FACE, add_face, capture_of, nasion, person, points_of, result_of

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.S | re.M)


def script(folder, state, code):
    (folder / "example").write_text(code.replace("/var/lib/nasion", str(state)))
    return folder / "example"


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """A state folder on which every recipe finds something, described by the docs' own tables."""
    folder, rng = tmp_path_factory.mktemp("docs"), np.random.default_rng(0)
    with Store(folder, create=True) as store:
        for subject in ("P017", "P018", "P019"):
            face = person(rng) * 1.2
            for take, (visit, year) in enumerate([("baseline", 2019), ("baseline", 2019), ("year 1", 2020)]):
                name = f"{subject.replace('P017', 'jones')}/scan{take + 1}"
                points = capture_of(face * (1.1 if year == 2020 else 1), rng, noise_mm=0.8)
                when = datetime(year, 1, 31, 12, tzinfo=UTC)
                result = add_face(store, name, points, subject=subject, visit=visit, captured_at=when)
                with store.write() as transaction:
                    for observer in ("Ann", "Bob"):
                        manual = result_of("x", points + rng.normal(2, 0.2, points.shape))
                        import_set(
                            transaction, result.capture, manual, manual.measurements, observer=observer
                        )
        add_face(store, "doubtful", verdict="review", reasons=("the chin is outside the scan",))
        add_face(store, "holed", extrapolated=["pg"], subject="Zoë O'Neil, SCALE")
    for table, command in zip(
        blocks("measurements.md", "csv"), (["assign", "--table"], ["norms"]), strict=True
    ):
        (folder / "table.csv").write_text(table)
        nasion(folder, *command, folder / "table.csv")
    return folder


def test_every_recipe_finds_rows(study):
    recipes = blocks("sql.md", "sql")
    assert len(recipes) == 10
    assert [recipe for recipe in recipes if not query(study, recipe)] == []


def test_the_views_have_the_documented_columns(study):
    documented = dict(re.findall(r"^\| `(\w+)` \|.*\| `([\w ]+)` \|$", (DOCS / "sql.md").read_text(), re.M))
    with closing(sqlite3.connect(study / "nasion.db")) as connection:
        views = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'view'")}
        assert views - documented.keys() == {"capture_norms", "study_figures"}
        for view, columns in documented.items():
            found = connection.execute(f"SELECT * FROM {view}")
            assert [column[0] for column in found.description] == columns.split()
            assert found.fetchall(), view


def test_every_measurement_is_documented():
    page = (DOCS / "measurements.md").read_text(encoding="utf-8")
    listed = {name.replace("*", side) for name in re.findall(r"`([\w*-]+)`", page) for side in "lr"}
    assert MEASUREMENTS.keys() <= listed


@pytest.mark.parametrize(
    ("page", "word"), [("measurements.md", "P017"), ("exports.md", "prn"), ("sql.md", "P017")]
)
def test_python_examples(study, tmp_path, monkeypatch, capsys, page, word):
    monkeypatch.chdir(tmp_path)
    for code in blocks(page, "python"):
        runpy.run_path(str(script(tmp_path, study, code)))
    assert word in capsys.readouterr().out


def test_configuration_examples(tmp_path):
    (tmp_path / "a.toml").write_text(
        "".join(blocks("measurements.md", "toml") + blocks("exports.md", "toml"))
    )
    config = load_config(tmp_path / "a.toml", state=tmp_path / "state")
    assert [item.kind for item in config.extra_measurements] == ["distance", "angle", "ratio"]
    assert list(config.output.formats) == tomllib.loads(blocks("exports.md", "toml")[0])["output"]["formats"]


def test_every_type_of_event_fits_the_schema(study, tmp_path):
    jsonschema = pytest.importorskip("jsonschema", reason="jsonschema is not installed")
    schema = json.loads((DOCS / "event.schema.json").read_text())
    with Store(shutil.copytree(study, tmp_path / "copy")) as store:
        gone, kept, part = (add_face(store, name, FACE + len(name)) for name in ("gone", "k", "part"))
        add_face(store, "empty", np.empty((0, 3)), names=(), verdict="rejected", model=None, mm_per_unit=None)
        based_on = store.current(kept.capture).id
        with store.write() as transaction:
            assign(transaction, kept.capture, subject="P019", visit="year 1")
            captures.replace(transaction, part.capture, kept.capture)
            correct(
                transaction,
                kept.capture,
                replace(kept, verdict="rejected"),
                {},
                observer="A",
                based_on=based_on,
            )
        erase(store, capture=gone.capture)
        refresh_study(store)
        events = [json.loads(event.to_json()) for event in store.events()]
    assert {event["type"] for event in events} == set(TYPES)
    # No field goes undocumented, although the published schema allows new ones.
    for definition in schema["$defs"].values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    validator = jsonschema.Draft202012Validator(schema)
    alike = {
        (event["type"], *(str(event["data"].get(key)) for key in ("scope", "verdict", "kind"))): event
        for event in events
    }
    for event in [*alike.values(), *map(json.loads, blocks("stream.md", "json"))]:
        validator.validate(event)


def interpreter(language):
    command, probe, needs = {
        "python": ([sys.executable], None, None),
        "r": (
            ["Rscript"],
            ["-e", "for (p in c('pbdZMQ', 'jsonlite', 'RSQLite')) find.package(p)"],
            "pbdZMQ, jsonlite and RSQLite",
        ),
        "octave": (["octave-cli", "--no-history"], ["--eval", "pkg load zeromq"], "its zeromq package"),
    }[language]
    if probe and not (
        shutil.which(command[0]) and subprocess.run(command + probe, capture_output=True).returncode == 0
    ):
        pytest.skip(f"{command[0]} with {needs} is not installed")
    return command


@contextmanager
def running(command, folder):
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize(("language", "number"), [("python", 0), ("python", 1), ("r", 0), ("octave", 0)])
def test_subscribers_receive_a_live_result(tmp_path_factory, language, number):
    command, folder = interpreter(language), tmp_path_factory.mktemp("live")
    assert len(blocks("stream.md", "python")) == 2
    example = script(folder, folder / "s", blocks("stream.md", language)[number])
    with (
        Store(folder / "s", create=True) as store,
        serving(store, folder / "s"),
        running([*command, example], folder) as client,
    ):
        deadline = time.monotonic() + 120
        # Nothing tells when a plain subscriber has connected, so results keep coming until it prints one.
        while not select.select([client.stdout], [], [], 0.5)[0]:
            assert time.monotonic() < deadline
            add_face(store, time.monotonic(), subject="P017")
        assert re.fullmatch(r"P017 32(\.0)?\s*", client.stdout.readline())


def test_r_queries_the_views(study, tmp_path):
    example = script(tmp_path, study, blocks("sql.md", "r")[0])
    printed = subprocess.run([*interpreter("r"), example], capture_output=True, text=True, check=True).stdout
    ((width,),) = query(
        study, "SELECT avg(value) FROM measurements WHERE name = 'en_l-en_r' AND subject = 'P017'"
    )
    assert float(re.search(r"P017 +([\d.]+)", printed)[1]) == pytest.approx(width, abs=1e-3)
    assert re.search(r"m1 +3 +\d", printed)


def exported(study, path, *options):
    """What other readers should find: (n, 31, 3), in which the last capture lacks a point."""
    nasion(study, "export", "--format", path.suffix[1:], "--output", path, *options)
    with Store(study) as store:
        points = np.array([points_of(result, SHAPE_SUBSET) for result in store.results(verdict="accepted")])
    points[-1, SHAPE_SUBSET.index("pg")] = np.nan
    return points


@pytest.mark.filterwarnings("ignore")
def test_ktch_reads_our_tps(study, tmp_path):
    reader = pytest.importorskip("ktch.io", reason="ktch is not installed")
    points = exported(study, tmp_path / "a.tps")
    frame = reader.read_tps(tmp_path / "a.tps", as_frame=True)
    np.testing.assert_allclose(frame.to_numpy().reshape(points.shape), points, atol=1e-4)
    assert frame.index[0][0].startswith("P017_baseline_")


@pytest.mark.filterwarnings("ignore")
def test_morphops_reads_our_nts(study, tmp_path):
    reader = pytest.importorskip("morphops.io", reason="morphops is not installed")
    points = exported(study, tmp_path / "a.nts")
    theirs, names = reader.read_dta(str(tmp_path / "a.nts"))
    np.testing.assert_allclose(theirs, np.nan_to_num(points, nan=9999), atol=1e-4)
    assert len(set(names)) == len(points)


@pytest.mark.filterwarnings("ignore")
def test_slicerio_reads_our_fcsv(study, tmp_path):
    reader = pytest.importorskip("slicerio", reason="slicerio is not installed")
    exported(study, tmp_path / "a.fcsv", "--capture", "/scans/holed.obj")
    markup = reader.read_markups_fcsv(str(tmp_path / "a.fcsv"))["markups"][0]
    assert markup["coordinateSystem"] == "LPS"
    assert {point["label"]: point["position"] for point in markup["controlPoints"]} == {
        name: FACE[NAMES.index(name)].tolist() for name in SHAPE_SUBSET if name != "pg"
    }
