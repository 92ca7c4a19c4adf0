"""FastSCAN's MATLAB export: `Points` (3, n), and optionally `Facets` (3, m) and `Info`."""

import warnings
import zlib
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.io import matlab

from nasion.core.arrays import Floats, Ints
from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats.mesh import Mesh, damaged, refuse_padding
from nasion.drivers.limits import check_limit

_WANTED = {"Points": "vertices", "Facets": "triangles", "Info": "vertices"}
_PLAIN = ("double", "single", "char", "int", "uint")
_DAMAGE = (
    matlab.MatReadError,
    OSError,
    ValueError,
    TypeError,
    LookupError,
    ArithmeticError,
    zlib.error,
    Warning,
)


def read(data: bytes) -> Mesh:
    refuse_padding(data)
    try:
        with warnings.catch_warnings(action="error"):
            wanted = []
            for name, shape, kind in matlab.whosmat(BytesIO(data)):
                if name in _WANTED and kind.startswith(_PLAIN):
                    check_limit(int(np.prod(shape, dtype=float)) // 3, _WANTED[name])
                    wanted.append(name)
            variables = matlab.loadmat(BytesIO(data), variable_names=wanted)
    except NotImplementedError:
        raise UnreadableScanError("MATLAB 7.3 files cannot be read: save it with -v7") from None
    except _DAMAGE:
        raise damaged("it is not a whole MATLAB file") from None
    if "Points" not in variables:
        raise UnreadableScanError("this MATLAB file has no variable Points, so it is not a FastSCAN export")
    mesh = Mesh(
        _triples(variables["Points"]).astype(float),
        header="\n".join(map(str, np.ravel(variables.get("Info", "")))),
    )
    if np.size(variables.get("Facets", ())):
        mesh.faces = _from_zero(_triples(variables["Facets"]).astype(np.int64), mesh.vertices)
    return mesh


def _triples(array: NDArray[Any]) -> NDArray[Any]:
    if array.ndim != 2 or 3 not in array.shape or array.dtype.kind not in "fiu":
        raise damaged("Points and Facets must be numbers in three rows")
    return array.T if len(array) == 3 else array


def _from_zero(faces: Ints, vertices: Floats) -> Ints:
    """The manual does not say whether facets count from 0 or 1. The wrong choice gives longer edges."""
    if faces.min() < 1 or faces.max() >= len(vertices):
        return faces - (faces.min() >= 1)
    sample = faces[:: len(faces) // 2000 + 1]
    lengths = [np.nansum(np.abs(np.diff(vertices[sample - first], axis=1))) for first in (0, 1)]
    return faces - int(lengths[1] <= lengths[0])
