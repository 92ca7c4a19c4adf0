import re
from pathlib import Path

import pytest

from nasion.core.errors import UsageError
from nasion.daemon.config import find_config, load_config
from nasion.daemon.install import config_text
from nasion.daemon.patterns import compile_pattern, place_of


def loaded(tmp_path, text):
    (tmp_path / "n.toml").write_text(text)
    return load_config(tmp_path / "n.toml")


@pytest.mark.parametrize(
    ("pattern", "path", "subject", "visit"),
    [
        ("{subject}/{visit}/*", "ann/v1/scan.obj", "ann", "v1"),
        ("{subject}/{visit}/*", "ann/v1/take 2/scan.obj", "ann", "v1"),
        ("{subject}/{visit}/*", "ann/scan.obj", None, None),
        ("{subject}\\*", "Zoe\u0308 O'Neil/scan.obj", "Zo\u00eb O'Neil", None),
        ("{subject}/*.obj", "ann/SCAN.OBJ", "ann", None),
        ("{subject}/*.obj", "ann/scan.ply", None, None),
        ("{subject}_{visit}/*", "p1_v1/scan.obj", "p1", "v1"),
        ("{subject}_{visit}/*", "smith_john_v1/scan.obj", None, None),
        ("{subject}_*", "p1_take_2.obj", "p1", None),
        ("**/{subject}/*.obj", "2020/clinic/ann/scan.obj", "ann", None),
        ("**/{subject}/*", "2020/clinic/ann/scan.obj", None, None),
        ("{subject}*", "ann1.obj", None, None),
        ("(a)/{subject}.*", "(a)/ann.obj", "ann", None),
    ],
)
def test_a_path_is_read_only_if_it_can_be_read_one_way(pattern, path, subject, visit):
    place = place_of(Path("/in", path), Path("/in"), pattern)
    assert (place.subject, place.visit) == (subject, visit)


@pytest.mark.parametrize(
    ("name", "day"),
    [("2020-03-04", "2020-03-04"), ("20200304", "2020-03-04"), ("04-03-2020", None), ("2020-13-04", None)],
)
def test_dates_in_paths_start_with_the_year(name, day):
    date = place_of(Path("/in/ann", name, "a.obj"), Path("/in"), "{subject}/{date}/*").date
    assert (date and date.date().isoformat()) == day


@pytest.mark.parametrize(
    "pattern", ["*", "{patient}/*", "{subject}/{subject}", "{subject/*", "/in/{subject}/*", ""]
)
def test_a_wrong_pattern_is_refused(pattern):
    with pytest.raises(UsageError, match="pattern"):
        compile_pattern(pattern)


def test_all_mistakes_are_listed_at_once(tmp_path):
    text = """
        detector = "magic"
        wokers = 2
        mismatch_mm = -1
        model = "absent.npz"
        measurements = {odd = "prn"}
        output = {folder = "out", formats = ["docx"]}
        stream = {tcp = "0.0.0.0:5570", curve = false}
        [[watch]]
        path = "a"
        unit = "feet"
        pattern = "{name}/*"
        keep_faces = false
    """
    with pytest.raises(UsageError) as caught:
        loaded(tmp_path, text)
    assert len(str(caught.value).splitlines()) == 11
    for words in ("did you mean workers", "watch[1].unit", "needs CURVE", "move it above", "docx", "'odd'"):
        assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('watch = ["a", "a/b"]', "overlap"),
        ('watch = ""', "cannot be empty"),
        ('watch = "a"\nstate = "a"', "only ever read"),
        ('watch = "a"\noutput = {folder = "a/out", formats = ["csv"]}', "only ever read"),
        ('watch = "C:\\Users\\scans"', "single quotes"),
    ],
)
def test_harmful_configurations_are_refused(tmp_path, text, words):
    with pytest.raises(UsageError, match=words):
        loaded(tmp_path, text)


def test_folders_inherit_settings_and_start_from_the_files_folder(tmp_path):
    config = loaded(tmp_path, 'unit = "CM"\n[[watch]]\npath = "a"\n[[watch]]\npath = "b"\nunit = "m"')
    assert [(one.path, one.driver_options.unit) for one in config.watch] == [
        (tmp_path / "a", "cm"),
        (tmp_path / "b", "m"),
    ]


def test_tcp_beyond_loopback_always_has_curve(tmp_path):
    hosts = {"127.0.0.1": False, "localhost": False, "0.0.0.0": True, "*": True, "eth0": True}
    assert {h: loaded(tmp_path, f'stream.tcp = "{h}:5570"').stream.uses_curve for h in hosts} == hosts


def test_every_line_of_the_commented_configuration_is_valid(tmp_path):
    (tmp_path / "lab-model.npz").touch()
    folders = [tmp_path / 'a "b" \\', tmp_path / "c"]
    config = loaded(
        tmp_path, re.sub(r"(?m)^#(?=\S)", "", config_text(tmp_path / "state", folders, "{subject}/*"))
    )
    assert [(one.path, one.pattern) for one in config.watch] == [
        (folder, "{subject}/*") for folder in folders
    ]
    assert len(config.extra_measurements) == 3


def test_commands_get_the_configuration_that_the_daemon_ran_with(tmp_path, store):
    config = load_config(
        None, state=store.folder.path, watch=[tmp_path / "a"], pattern="{subject}/*", unit="m"
    )
    with store.write() as transaction:
        transaction.remember("config", config.model_dump(mode="json"))
    assert find_config(store.folder.path, None).model_dump() == config.model_dump()
