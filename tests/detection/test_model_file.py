import numpy as np
import pytest

from nasion.core.errors import NasionError, UsageError
from nasion.detection.model_file import read_model, write_model

ARRAYS = {"names": ["prn", "né"], "weights": np.arange(600.0).reshape(2, -1), "count": 3}


def test_round_trip_and_version_follows_content(tmp_path):
    version = write_model(tmp_path / "lab.model", "srilf", 1, ARRAYS)
    arrays, read_version = read_model(tmp_path / "lab.model", "srilf", 1)
    assert (arrays["names"].tolist(), int(arrays["count"]), read_version) == (["prn", "né"], 3, version)
    assert write_model(tmp_path / "b", "srilf", 1, ARRAYS) == version
    assert write_model(tmp_path / "b", "srilf", 1, ARRAYS | {"count": 4}) != version


def test_wrong_files_are_named(tmp_path):
    path = tmp_path / "model.npz"
    with pytest.raises(UsageError, match="No such file"):
        read_model(path, "srilf", 1)
    with pytest.raises(NasionError, match="cannot write"):
        write_model(tmp_path / "absent" / "model.npz", "srilf", 1, ARRAYS)
    write_model(path, "srilf", 1, ARRAYS)
    with pytest.raises(UsageError, match="for the detector 'srilf', not for 'auto'"):
        read_model(path, "auto", 1)
    with pytest.raises(UsageError, match="train it again"):
        read_model(path, "srilf", 2)
    whole = path.read_bytes()
    for content in (b"", b"v 0 0 0\n", whole[:-40], whole[:900] + bytes(50) + whole[950:]):
        path.write_bytes(content)
        with pytest.raises(UsageError, match="not a Nasion model"):
            read_model(path, "srilf", 1)
    np.savez(path, kind="srilf", format=1, version="0", objects=np.array([{}]))
    with pytest.raises(UsageError, match="not a Nasion model"):
        read_model(path, "srilf", 1)
    np.savez(path, kind="srilf", format=1, version="0", count=1)
    with pytest.raises(UsageError, match="has been changed"):
        read_model(path, "srilf", 1)
