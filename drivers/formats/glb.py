"""Binary glTF. Only what the file itself holds is read: no address in it is followed."""

import json
import struct
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.core.arrays import Floats
from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats.mesh import (
    Mesh,
    bytes_of_colours,
    cut_off,
    damaged,
    fans,
    join,
    refuse_padding,
    strip_triangles,
)
from nasion.drivers.formats.placement import moved, placement
from nasion.drivers.limits import check_limit

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
_TRIANGLES, _STRIP, _FAN = 4, 5, 6


def read(data: bytes) -> Mesh:
    if not data.startswith(b"glTF"):
        raise UnreadableScanError("the file does not begin as a GLB file does")
    if len(data) < 20 or len(data) < struct.unpack_from("<I", data, 8)[0]:
        raise cut_off()
    refuse_padding(data)
    end = 20 + struct.unpack_from("<I", data, 12)[0]
    try:
        return _File(json.loads(data[20:end]), data[end + 8 :]).mesh()
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise damaged("its description makes no sense") from None


class _File:
    def __init__(self, description: dict[str, Any], buffer: bytes) -> None:
        self._json, self._buffer = description, buffer
        self._images: dict[str, bytes] = {}
        self._visited: set[int] = set()

    def mesh(self) -> Mesh:
        if any("draco" in name or "meshopt" in name for name in self._json.get("extensionsRequired", ())):
            raise UnreadableScanError("this GLB file's mesh is compressed: export it without compression")
        parts, vertices, triangles = [], 0, 0
        for node in self._json["scenes"][self._json.get("scene", 0)]["nodes"]:
            for part in self._parts(node, np.eye(4)):
                check_limit(vertices := vertices + len(part.vertices), "vertices")
                check_limit(triangles := triangles + len(part.faces), "triangles")
                parts.append(part)
        return replace(join(parts), images=self._images)

    def _parts(self, number: int, matrix: Floats) -> Iterator[Mesh]:
        if number in self._visited:
            raise damaged("its nodes form a loop")
        self._visited.add(number)
        node = self._json["nodes"][number]
        if "matrix" in node:
            matrix = matrix @ np.array(node["matrix"], float).reshape(4, 4).T
        else:
            defaults = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
            matrix = matrix @ placement(*(np.array(node.get(*each), float) for each in defaults.items()))
        if "mesh" in node:
            for primitive in self._json["meshes"][node["mesh"]]["primitives"]:
                yield self._part(primitive, matrix)
        for child in node.get("children", ()):
            yield from self._parts(child, matrix)

    def _part(self, primitive: dict[str, Any], matrix: Floats) -> Mesh:
        attributes = primitive["attributes"]
        mesh = Mesh(moved(self._array(attributes["POSITION"]).astype(float), matrix))
        corners = np.arange(len(mesh.vertices))
        if "indices" in primitive:
            corners = self._array(primitive["indices"]).astype(np.int64).ravel()
        mode = primitive.get("mode", _TRIANGLES)
        if mode == _TRIANGLES:
            mesh.faces = corners.reshape(-1, 3)
        elif mode == _STRIP:
            mesh.faces = strip_triangles(corners)
        elif mode == _FAN:
            mesh.faces = corners[fans(np.array([len(corners)]))[0]]
        if "COLOR_0" in attributes:
            mesh.rgb = bytes_of_colours(self._array(attributes["COLOR_0"])[:, :3])

        material = self._json["materials"][primitive["material"]] if "material" in primitive else {}
        texture = material.get("pbrMetallicRoughness", {}).get("baseColorTexture", {})
        source = self._json["textures"][texture["index"]].get("source") if texture else None
        uvs = attributes.get(f"TEXCOORD_{texture.get('texCoord', 0)}")
        if source is not None and uvs is not None and "bufferView" in self._json["images"][source]:
            mesh.uvs, mesh.materials = self._array(uvs) * np.array([1.0, -1.0]) + (0, 1), [str(source)]
            self._images[str(source)] = self._bytes(self._json["images"][source]["bufferView"])
        return mesh

    def _bytes(self, number: int) -> bytes:
        view = self._json["bufferViews"][number]
        if "uri" in self._json["buffers"][view["buffer"]]:
            raise UnreadableScanError("this GLB file keeps its data in another file: export it as one")
        start = view.get("byteOffset", 0)
        return self._buffer[start : start + view["byteLength"]]

    def _array(self, number: int) -> NDArray[Any]:
        accessor = self._json["accessors"][number]
        check_limit(accessor["count"] // 3, "triangles")
        dtype, width = np.dtype(_TYPES[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        stride = self._json["bufferViews"][accessor["bufferView"]].get("byteStride") or width * dtype.itemsize
        data, start = self._bytes(accessor["bufferView"]), accessor.get("byteOffset", 0)
        if not data or start < 0 or stride < 0:  # NumPy does not check the bounds of an empty buffer
            raise damaged("its description makes no sense")
        values: NDArray[Any] = np.ndarray(
            (accessor["count"], width), dtype, data, start, (stride, dtype.itemsize)
        )
        return values / np.iinfo(dtype).max if accessor.get("normalized") else values
