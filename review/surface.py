"""A scan as bytes for the page: a JSON header's length, the header, then the arrays that it lists."""

import json
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image

from nasion.core.appearance import Texture, VertexColours
from nasion.core.arrays import Ints
from nasion.core.errors import UnreadableScanError
from nasion.core.mesh import weld
from nasion.core.picture import Picture
from nasion.core.scan import Scan
from nasion.review.framing import frame_of_scan
from nasion.review.shading import normals_and_curvature

_LONGEST_SIDE = 4096  # pixels, which every WebGL 2 device takes
_NO_COLOUR = 0.7


def pack_surface(scan: Scan, capture: str) -> bytes:
    """Positions are float32 offsets from the header's `origin`, in file units along the scan's axes."""
    try:
        header, arrays = _contents(scan)
    except UnreadableScanError:  # an image shows its damage only when it is decoded
        header, arrays = _contents(scan.changed(appearance=None))
    parts = [np.ascontiguousarray(array).tobytes() for array in arrays.values()]
    header |= {"capture": capture, "lengths": dict(zip(arrays, map(len, parts), strict=True))}
    text = json.dumps(header).encode()
    return b"".join([len(text).to_bytes(4, "little"), text, *parts])


def _contents(scan: Scan) -> tuple[dict[str, Any], dict[str, Any]]:
    faces = scan.faces if len(scan.faces) else scan.surface.faces
    frame = frame_of_scan(scan.vertices)
    # Texture seams split vertices, and would show as creases.
    kept, welded = weld(scan.vertices, np.arange(len(scan.vertices)))
    normals, curvature = normals_and_curvature(scan.vertices[kept], welded[faces])
    arrays: dict[str, Any] = {
        "position": (scan.vertices - frame["centre"]).astype("<f4"),
        "shape": np.rint(127 * np.column_stack([normals, curvature])).astype(np.int8)[welded],
    }
    appearance, groups = scan.appearance and scan.appearance(), []
    if isinstance(appearance, Texture):
        order = np.argsort(appearance.picture_of_face, kind="stable")
        vertex_of, uv_of, faces = _one_uv_each(faces[order], appearance.uv_faces[order].clip(0))
        arrays = {name: array[vertex_of] for name, array in arrays.items()}
        arrays["uv"] = appearance.uvs[uv_of].astype("<f4")
        groups = np.bincount(appearance.picture_of_face + 1).tolist()
        arrays |= {
            f"picture {n}": _jpeg(appearance.pictures[n - 1]) for n in range(1, len(groups)) if groups[n]
        }
    elif isinstance(appearance, VertexColours):
        arrays["colour"] = appearance.rgb
    elif appearance:
        colours = np.nan_to_num(appearance.colours_at(scan.surface.nearest(scan.vertices)), nan=_NO_COLOUR)
        arrays["colour"] = np.rint(255 * colours).astype(np.uint8)
    # `groups` counts the triangles with no picture, then those of each picture in turn.
    header = {"origin": frame["centre"], "frame": frame, "groups": groups or [len(faces)]}
    return header, arrays | {"index": faces.astype("<u4")}


def _one_uv_each(faces: Ints, uv_faces: Ints) -> tuple[Ints, Ints, Ints]:
    """WebGL has one index for both. Gives each new vertex's (k,) old vertex and uv, and the (m, 3) faces."""
    count = int(uv_faces.max()) + 1
    pairs, renumbered = np.unique(faces.astype(np.int64) * count + uv_faces, return_inverse=True)
    return pairs // count, pairs % count, renumbered.reshape(-1, 3)


def _jpeg(picture: Picture) -> Any:
    reduction = next((step for step in (1, 2, 4) if max(picture.size) <= step * _LONGEST_SIDE), 8)
    file = BytesIO()
    Image.fromarray(picture.pixels(reduction)).save(file, "JPEG", quality=92)
    return np.frombuffer(file.getvalue(), np.uint8)
