"""Trained models on disk: an NPZ of plain arrays, never a pickle, with a kind, a format and a version."""

import hashlib
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from nasion.core.errors import NasionError, UsageError


def content_version(arrays: Mapping[str, Any]) -> str:
    """Twelve hexadecimal digits that change whenever any array does."""
    digest = hashlib.sha256()
    for name in sorted(arrays):
        array = np.asarray(arrays[name])
        digest.update(f"{name} {array.dtype.str} {array.shape}".encode() + array.tobytes())
    return digest.hexdigest()[:12]


def write_model(path: Path, kind: str, format_number: int, arrays: Mapping[str, Any]) -> str:
    """Returns the model's version. A running daemon never sees half a file."""
    version = content_version(arrays)
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            np.savez_compressed(
                file, allow_pickle=False, kind=kind, format=format_number, version=version, **arrays
            )
        partial.replace(path)
    except OSError as error:
        raise NasionError(f"cannot write the model {path}: {error.strerror}") from error
    return version


def read_model(path: Path, kind: str, format_number: int) -> tuple[dict[str, Any], str]:
    """The arrays that `write_model` was given, and their version."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            arrays = dict(archive)
        found_kind, found_format, version = (str(arrays.pop(name)) for name in ("kind", "format", "version"))
    except OSError as error:
        raise UsageError(f"cannot read the model {path}: {error.strerror}") from error
    except (BadZipFile, EOFError, KeyError, ValueError, zlib.error) as error:
        raise UsageError(f"{path} is not a Nasion model, or is damaged") from error
    if found_kind != kind:
        raise UsageError(f"{path} is a model for the detector '{found_kind}', not for '{kind}'")
    if found_format != str(format_number):
        raise UsageError(
            f"{path} has model format {found_format}, and this release reads {format_number}: train it again"
        )
    if content_version(arrays) != version:
        raise UsageError(f"{path} has been changed since it was trained")
    return arrays, version
