from datetime import UTC, date, datetime

import pytest

from nasion.core import NasionError
from nasion.storage import files
from nasion.study.subject_table import read_subject_table
from tests.storage.results import query
from tests.study.studies import FACE, add_face, nasion


def saved(tmp_path, content, name="table.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


@pytest.mark.parametrize(
    "content",
    [
        "subject,sex,birth_date,group\n007,F,2015-04-03,22q11\nZoë,M,1999-12-25,control\n",
        "\ufeffsep=;\r\nPatients;;;\r\n;;;\r\nPatient ID;Gender;DOB;Cohort;\r\n"
        "007;female;03.04.2015;22q11;\r\n;;;;\r\n Zoë ;MALE;25.12.1999;control;\r\n",
        'Group\tDate of birth\tSex\tID\n22q11\t4/3/15 0:00\tf\t"007"\ncontrol\t12/25/99 0:00\tm\tZoë',
        'subject,sex,born,group\n007,F,3-Apr-2015,22q11\nZoë,M,"Saturday, December 25th, 1999",control\n',
        "subject,sex,born,group\n007,F,42097,22q11\nZoë,M,19991225,control\n",
        "subject,sex,DOB (dd/mm/yyyy),group\n007,F,03/04/2015,22q11\nZoë,M,1999-12-25T00:00:00,control\n",
    ],
)
def test_a_table_as_clinics_save_it(tmp_path, content):
    entries = read_subject_table(saved(tmp_path, content)).entries
    assert [(row.subject, row.sex, row.birth_date, row.group) for row in entries] == [
        ("007", "F", date(2015, 4, 3), "22q11"),
        ("Zoë", "M", date(1999, 12, 25), "control"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("subject,dob\na,03/04/2015", "line 2: '03/04/2015' could be 2015-03-04 or 2015-04-03: give --dates"),
        ("subject,dob\na,13/04/2015\nb,04/13/2015", "line 2 has the day first, and '04/13/2015' on line 3"),
        ("subject,dob\na,2015-02-30", "not a past date"),
        ("subject,dob\na,2999-01-01", "not a past date"),
        ("subject,sex\na,1\nb,2", "(?s)line 2: the sex '1'.*line 3: the sex '2'"),
        ("subject,sex\na,F\na,M", "lines 2 and 3 differ on the sex of a"),
        ("subject,file\na,x.obj\nb,x.obj", "differ on the subject of x.obj"),
        ("subject,sex\ns1,F\nS1,F", "differ on the spelling of s1"),
        ("subject,sex\n,F", "line 2: it has no subject"),
        ("subject,sex\n1.23457E+11,F", "a spreadsheet has rounded"),
        ("subject,date,dob\na,2014-01-01,2015-01-01", "before the birth date"),
        ("subject,group\na,cleft, left", "3 cells under 2 headings"),
        ('subject,group\na,"cleft\nb,control\n', "a quote is never closed"),
        ("name,age\na,7", "no header row with subject"),
        ("subject,sex\nZoë,F".encode("cp1252"), "save it as UTF-8"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(NasionError, match=cause):
        read_subject_table(saved(tmp_path, content))


def test_one_group_or_subject_spelt_in_two_ways(store, state, tmp_path):
    add_face(store, "a", subject="Zoe\u0308")
    nasion(state, "assign", "--table", saved(tmp_path, "subject,group\nZoë,CONTROL.\nb,control\nc,control"))
    assert query(state, "SELECT group_name, n_captures FROM subjects") == [("control", n) for n in (1, 0, 0)]


def test_a_table_assigns_dates_and_describes(store, state, tmp_path):
    results = [add_face(store, name, FACE + 5 * at) for at, name in enumerate(["a/face", "b/face", "c/late"])]
    table = saved(
        tmp_path,
        "file,subject,date,sex,dob,group,notes\n"
        "D:\\export\\a\\FACE.obj,=1+1,03/04/2022,F,03/04/2015,x,\nb/face,=1+1,03/04/2022,,,,\n"
        f"{results[2].capture[:12]},=1+1,02/04/2024,,,,\nabsent.obj,other,,,,,\n",
    )
    printed = nasion(state, "assign", "--table", table, "--dates", "dmy")
    assert all(part in printed for part in ("columns notes", "no capture yet for absent.obj", "changed: 3"))
    rows = query(state, "SELECT subject, day, sex, age FROM demographics")
    assert rows == [
        *[("=1+1", "2022-04-03", "F", 7)] * 2,
        ("=1+1", "2024-04-02", "F", pytest.approx(8.999, abs=1e-3)),
    ]
    assert query(state, "SELECT DISTINCT n_pairs FROM repeatability") == [(1,)]
    assert "changed: 0" in nasion(state, "assign", "--table", table, "--dates", "dmy")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("face.obj,z,F", "'face.obj' fits 2 captures"), (",7,F", "'7' has no captures, but '007' has")],
)
def test_a_table_that_fits_badly_changes_nothing(store, state, tmp_path, rows, cause):
    for name in ("a/face", "b/face", "c"):
        add_face(store, name, subject="007")
    table = saved(tmp_path, f"file,subject,sex\nc.obj,new,M\n{rows}")
    assert cause in nasion(state, "assign", "--table", table, status=1)
    assert query(state, "SELECT subject, sex, n_captures FROM subjects") == [("007", None, 3)]


def add_file(store, path, name):
    result = add_face(store, name, FACE + 5 * ord(name), path=str(path))
    with store.write() as transaction:
        files.sight(transaction.connection, path, name.encode(), result.capture)
    return result


def test_a_reused_folder_means_only_its_present_scans(store, state, tmp_path):
    add_file(store, tmp_path / "scan.obj", "a")
    add_file(store, tmp_path / "deleted.obj", "b")
    nasion(state, "assign", tmp_path, "--subject", "first")
    with store.write() as transaction:
        files.lose(transaction.connection, tmp_path / "deleted.obj")
    add_file(store, tmp_path / "scan.obj", "c")
    nasion(state, "assign", tmp_path, "--subject", "second")
    assert query(state, "SELECT subject, n_captures FROM subjects ORDER BY 1") == [
        ("first", 2),
        ("second", 1),
    ]


def test_assigning_by_command(store, state, tmp_path):
    folder = tmp_path / "scans"
    folder.mkdir()
    one, _ = (add_file(store, folder / f"{name}.obj", name) for name in "ab")
    nasion(
        state, "assign", folder, "--subject", "p", "--visit", "1", "--date", "2020-01-31", "--sex", "female"
    )
    nasion(state, "assign", "--subject", "p", "--group", "control")
    assert query(state, "SELECT DISTINCT subject, visit, day, sex, group_name FROM demographics") == [
        ("p", "1", "2020-01-31", "F", "control")
    ]
    assert query(state, "SELECT DISTINCT n_pairs FROM repeatability") == [(1,)]
    nasion(state, "assign", one.capture[:8], "--subject", "", "--date", "")
    assert (store.result(one.capture).subject, store.result(one.capture).captured_at) == (None, None)
    for misuse in ([one.capture], ["--sex", "F"], ["--subject", "p"], [one.capture, "--date", "1/2/2020"]):
        nasion(state, "assign", *misuse, status=2)


NORMS = """Norms of our own controls
Measure;Sex;Age;Mean;SD;Source
en-en;F;6-8;30;2;ours
en-en;F;9-11;31;2;ours
Intercanthal width;;6+;28;0,5;pooled
ex-en;;;30,1;1;any age
"""


def test_z_scores_use_the_norm_for_the_age_and_sex(store, state, tmp_path):
    people = {"girl": ("F", "2011-06-02"), "birthday": ("F", "2011-06-01"), "boy": ("M", "2011-06-02")}
    for subject, (sex, born) in (people | {"baby": ("F", "2020-01-01"), "ageless": ("F", "")}).items():
        add_face(
            store, subject, subject=subject, captured_at=datetime(2020, 6, 1, 12).astimezone().astimezone(UTC)
        )
        nasion(state, "assign", "--subject", subject, "--sex", sex, "--birth-date", born)
    assert "covered: 3" in nasion(state, "norms", saved(tmp_path, NORMS))
    expected = {"girl": 1, "birthday": 0.5, "boy": 8}
    assert sorted(query(state, "SELECT subject, z FROM z_scores WHERE name = 'en_l-en_r'")) == sorted(
        expected.items()
    )
    assert query(state, "SELECT count(*) FROM z_scores WHERE source = 'any age' AND abs(z) < 0.01") == [(10,)]
    nasion(state, "export", "--format", "measurements", "--output", tmp_path / "out.csv")
    header, *rows = (line.split(",") for line in (tmp_path / "out.csv").read_text().splitlines())
    assert [row[header.index("en_l-en_r_z")] for row in rows] == ["1.0", "0.5", "8.0", "", ""]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("en-enn,6,8,30,2", "line 2: there is no measurement 'en-enn'"),
        ("en-en,6,9,30,2\nen-en,8,11,30,2", "lines 2 and 3 give en_l-en_r for the same ages"),
        ("en-en,6,8,30,0", "standard deviation above zero"),
        ("en-en,8,6,30,1", "not a range of ages"),
        ("", "no rows"),
    ],
)
def test_doubtful_norms_are_refused_and_the_old_ones_stay(store, state, tmp_path, rows, cause):
    add_face(store, "a")
    nasion(state, "norms", saved(tmp_path, NORMS))
    table = saved(tmp_path, f"measurement,age from,age to,mean,sd\n{rows}")
    assert cause in nasion(state, "norms", table, status=1)
    assert len(query(state, "SELECT * FROM z_scores")) == 2


def test_a_later_spelling_joins_the_stored_group_and_visit(store, state, tmp_path):
    add_face(store, "one", subject="a", visit="baseline")
    add_face(store, "two")
    add_face(store, "three")
    nasion(state, "assign", "--subject", "a", "--group", "control")
    nasion(state, "assign", "/scans/two.obj", "--subject", "b", "--visit", "Baseline", "--group", "Control")
    table = saved(tmp_path, "subject,file,visit,group\nc,three.obj,BASELINE,CONTROL")
    nasion(state, "assign", "--table", table)
    assert query(state, "SELECT visit, group_name FROM demographics") == [("baseline", "control")] * 3
