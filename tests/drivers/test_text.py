import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats import obj, text
from nasion.drivers.formats.mesh import check_numbers
from nasion.drivers.formats.text import numbers, words_per_line

DIGITS = st.text("0123456789", max_size=12)
WORDS = st.builds("{}1{}{}{}".format, st.sampled_from(["", "-"]), DIGITS, st.sampled_from(["", "."]), DIGITS)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(WORDS | st.sampled_from([".5", "-.25", "0.000", "1e-3"]), min_size=1, max_size=4))
def test_numbers_are_exactly_pythons(words):
    assert numbers(" \n".join(words).encode()).tolist() == [float(word) for word in words]


@pytest.mark.parametrize("words", [b"1.2.3 4", b"1 . 2", b".", b".-5", b"1-2", b"1 x", b"1 -"])
def test_anything_else_is_refused(words):
    with pytest.raises(UnreadableScanError):
        numbers(words)


@pytest.mark.parametrize("before", [0, 5000])
def test_decimal_commas_are_known_after_a_long_run_of_whole_numbers(before):
    point = b"v 1,5 2,5 3,5\n"
    mesh = obj.read(point * before + b"v 0 0 0\n" * 4000 + point)
    assert mesh.vertices[-1].tolist() == [1.5, 2.5, 3.5]


@pytest.mark.parametrize("count", [1, 127, 255, 256, 70_000])
def test_words_are_counted_on_lines_of_any_length(count):
    starts, counts = words_per_line(b"a b\n \n" + b"1 " * count + b"\nc")
    assert (starts.tolist(), counts.tolist()) == ([0, 6, 7 + 2 * count], [2, count, 1])


def test_a_long_obj_may_mix_every_way_of_writing_a_face():
    rng, lines, faces, uv_faces = np.random.default_rng(0), ["v 0 0 0\nvt 0 0"] * 3, [], []
    for count in range(4, 20_000):
        form = ("{0}", "{0}/{0}", "{0}//1", "{0}/{0}/1")[kind := rng.integers(4)]
        corners = rng.integers(count, size=rng.integers(3, 5))
        written = corners + 1 if rng.random() < 0.5 else corners - count
        lines += [f"v {count} 0 0\nvt 0 1", "f " + " ".join(map(form.format, written))]
        lines += ["usemtl late"] * (count == 15_000)
        for second in range(1, len(corners) - 1):
            faces.append(corners[[0, second, second + 1]])
            uv_faces.append(faces[-1] if kind % 2 else [-1] * 3)
        if count == 15_000:
            early = len(faces)
    mesh = obj.read("\n".join([*lines, ""]).encode())
    np.testing.assert_array_equal(mesh.faces, faces)
    np.testing.assert_array_equal(mesh.uv_faces, uv_faces)
    assert np.bincount(mesh.material_of_face).tolist() == [early, len(faces) - early]


@pytest.mark.parametrize("form", ["{0}", "{0}/{1}", "{0}/{1}/{0}", "{0}//{0}"])
@pytest.mark.parametrize("piece_bytes", [7, 1000, 1 << 20])
def test_triangles_written_alike_are_read_whole_in_pieces_of_any_size(form, piece_bytes, monkeypatch):
    monkeypatch.setattr(text, "_PIECE_BYTES", piece_bytes)
    rng = np.random.default_rng(piece_bytes)
    vertices, faces, uv_faces = rng.normal(0, 99, (200, 3)).round(4), *rng.integers(200, size=(2, 300, 3))
    lines = [f"v {x} {y} {z}\nvt 0 1" for x, y, z in vertices]
    lines += ["f " + " ".join(map(form.format, *face)) for face in zip(faces + 1, uv_faces + 1, strict=True)]
    mesh = obj.read("\n".join([*lines, ""]).encode())
    np.testing.assert_array_equal(mesh.vertices, vertices)
    np.testing.assert_array_equal(mesh.faces, faces)
    np.testing.assert_array_equal(mesh.uv_faces, uv_faces if "{1}" in form else -1)


def test_a_vertex_number_too_large_to_hold_does_not_wrap_round():
    mesh = obj.read(b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 %d\n" % (2**32 + 3))
    with pytest.raises(UnreadableScanError, match="a vertex that is not there"):
        check_numbers(mesh)


def test_an_empty_texture_row_drops_the_texture_rather_than_shifting_it():
    mesh = obj.read(b"v 0 0 0\nv 1 0 0\nv 0 1 0\nvt\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n")
    assert (mesh.uvs, mesh.faces.tolist()) == (None, [[0, 1, 2]])
