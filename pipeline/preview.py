"""The picture by which an operator judges a result: both profiles and the front, with the verdict."""

import textwrap
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from nasion.core.arrays import Floats
from nasion.core.camera import Camera, turned_axes
from nasion.core.errors import NasionError
from nasion.core.landmarks import mirrored
from nasion.core.result import Result
from nasion.core.scan import Scan
from nasion.core.units import describe_unit
from nasion.pipeline.clay import LIT, SHADOW, paint_clay
from nasion.pipeline.labels import place_labels, stack_labels

_RAYS, _ZOOM = 260, 2
_SIDE = _RAYS * _ZOOM
_PROFILE, _FRONT, _MARGIN, _HEADER, _LINE = 380, 440, 12, 52, 21
_MOST_ROWS = 20  # of labels in front of a profile
_PAPER, _PANEL, _INK, _FAINT = "#ffffff", "#eef1f5", "#18202b", "#667085"
_VERDICTS = {"accepted": "#12805c", "review": "#b96b00", "rejected": "#c4302b"}
_ORIGINS = {"detected": "#0b63ce", "inferred": "#e08600", "extrapolated": "#d6246e", "manual": "#12805c"}


@dataclass(frozen=True)
class _Panel:
    title: str
    camera: Camera
    width: int
    side: int = 0
    """1 for the left profile, -1 for the right, 0 for the front."""


def draw_preview(scan: Scan, result: Result) -> bytes:
    """A PNG. `result` is in its own coordinates, which are the scan's times `result.mm_per_unit`."""
    points = np.array([point.xyz for point in result.landmarks.values()]).reshape(-1, 3)
    points = points / (result.mm_per_unit or 1)
    if result.head_axes and len(points) > 2:
        panels = _face_panels(dict(zip(result.landmarks, points, strict=True)), np.array(result.head_axes))
    else:
        panels = _whole_panels(scan.vertices)
    lines = [
        line
        for reason in result.reasons
        for line in textwrap.wrap(f"• {reason}", 150, subsequent_indent="   ")
    ]
    width = sum(panel.width + _MARGIN for panel in panels) + _MARGIN
    canvas = Image.new(
        "RGB", (width, _HEADER + _SIDE + _MARGIN + _LINE * len(lines) + 8 * bool(lines)), _PAPER
    )

    left = _MARGIN
    for panel in panels:
        picture, trim = Image.new("RGB", (panel.width, _SIDE), _PANEL), (_SIDE - panel.width) // 2
        paint_clay(picture, scan.surface.heights([panel.camera], trim // _ZOOM)[0], _ZOOM)
        if len(points):
            places = (panel.camera.to_image(points)[:, :2] + 0.5) * _ZOOM - (trim, 0)
            _mark(picture, result, places, panel.side)
        _badge(picture, (8, _SIDE - 30), panel.title, 12, _FAINT, _PAPER)
        canvas.paste(picture, (left, _HEADER))
        left += panel.width + _MARGIN
    _header(canvas, result)
    for number, line in enumerate(lines):
        _write(canvas, (_MARGIN + 2, _HEADER + _SIDE + 12 + _LINE * number), line, 14, _INK)
    file = BytesIO()
    canvas.quantize(palette=_palette(), dither=Image.Dither.NONE).save(file, "PNG", compress_level=1)
    return file.getvalue()


def save_preview(png: bytes, result: Result, folder: Path) -> Path:
    """The id in its name keeps it apart from the scan's own texture, and from other scans of that name."""
    path = folder / f"{Path(result.path).stem[:60]}-{result.capture[:8]}.png"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png)
    except OSError as error:
        raise NasionError(f"cannot save a preview in '{folder}': {error.strerror}") from error
    return path


def _face_panels(landmarks: dict[str, Floats], axes: Floats) -> list[_Panel]:
    in_head = np.array(list(landmarks.values())) @ axes.T
    low, high = in_head.min(axis=0), in_head.max(axis=0)
    width, height, depth = high - low
    eyes = (
        np.linalg.norm(landmarks["ex_l"] - landmarks["ex_r"]) if {"ex_l", "ex_r"} <= set(landmarks) else width
    )
    field = float(max(2.1 * eyes, 1.4 * height, 1.45 * width, 1.7 * depth)) or 1.0
    # The profiles leave room for labels in front of the nose.
    centre = np.array([*(low + high)[:2] / 2, high[2] - 0.25 * field]) @ axes

    def camera(yaw: float) -> Camera:
        return Camera(centre, turned_axes(yaw) @ axes, field / _RAYS, _RAYS, 0.7 * field)

    return [
        _Panel("Right profile", camera(-90), _PROFILE, -1),
        _Panel("Front", camera(0), _FRONT),
        _Panel("Left profile", camera(90), _PROFILE, 1),
    ]


def _whole_panels(vertices: Floats) -> list[_Panel]:
    """With no face to go by: the whole scan, but for stray points, along each of its own axes."""
    low, high = np.quantile(vertices[:: len(vertices) // 2000 + 1], [0.002, 0.998], axis=0)
    field = float(1.1 * max(high - low) * _SIDE / 400) or 1.0
    return [
        _Panel(
            f"From +{axis}", Camera((low + high) / 2, turned_axes(*turn), field / _RAYS, _RAYS, field), 400
        )
        for axis, turn in (("z", (0, 0)), ("x", (90, 0)), ("y", (0, 90)))
    ]


def _mark(picture: Image.Image, result: Result, places: Floats, side: int) -> None:
    """The front labels the paired points, and each profile the midline, so that neither is crowded."""
    names = np.array(list(result.landmarks))
    paired = np.array([mirrored(name) != name for name in names])
    shown = ~np.char.endswith(names, "_r" if side > 0 else "_l") if side else np.ones(len(names), bool)
    labelled = shown & (~paired if side else paired)
    draw = ImageDraw.Draw(picture)
    if labelled.any():
        points = places[labelled]
        sizes = np.array([_lettering(name, 13).size for name in names[labelled]]) + np.array([3, 0])
        if side and len(points) <= _MOST_ROWS:
            centres = stack_labels(points, sizes, -side)
        else:
            headings = np.pi * (points[:, 0] < np.median(places[:, 0]))
            centres = place_labels(points, sizes, headings, places[shown & ~labelled], np.array(picture.size))
        for name, point, centre, size in zip(names[labelled], points, centres, sizes, strict=True):
            reach = size / 2 * (1, 0 if side else 1)  # a row's line meets the middle of its label
            draw.line([*point, *point.clip(centre - reach, centre + reach)], _FAINT)
            _write(picture, tuple(centre - size / 2 + (1.5, 0)), name, 13, _INK)
    for name, place in zip(names[shown], places[shown], strict=True):
        _dot(picture, place, _ORIGINS[result.landmarks[name].origin])


def _header(canvas: Image.Image, result: Result) -> None:
    right = _badge(canvas, (_MARGIN, 12), result.verdict.upper(), 16, _PAPER, _VERDICTS[result.verdict])
    facts = [f"capture {result.capture[:8]}", result.detector]
    if result.landmarks:
        facts += [f"{len(result.landmarks)} landmarks", describe_unit(result.mm_per_unit, result.unit_source)]
    _write(canvas, (right + 14, 18), "  ·  ".join(facts), 14, _FAINT)
    right = canvas.width - _MARGIN
    for origin in reversed(_ORIGINS):
        if count := sum(point.origin == origin for point in result.landmarks.values()):
            right -= _lettering(f"{count} {origin}", 13).width
            _write(canvas, (right, 19), f"{count} {origin}", 13, _INK)
            _dot(canvas, np.array([right - 9, 27]), _ORIGINS[origin])
            right -= 30


def _badge(image: Image.Image, corner: tuple[int, int], words: str, size: int, ink: str, fill: str) -> int:
    """Gives its right edge."""
    (left, top), (width, height) = corner, _lettering(words, size).size
    ImageDraw.Draw(image).rounded_rectangle((left, top, left + width + 20, top + height + 8), 4, fill)
    _write(image, (left + 10, top + 4), words, size, ink)
    return left + width + 20


def _write(image: Image.Image, corner: tuple[float, ...], words: str, size: int, ink: str) -> None:
    image.paste(ink, (round(corner[0]), round(corner[1])), _lettering(words, size))


def _dot(image: Image.Image, place: Floats, colour: str) -> None:
    (left, across), (top, down) = (divmod(round(2 * value), 2) for value in place.clip(-100, 10_000))
    sprite = _sprite(colour, across, down)
    image.paste(sprite, (left - 5, top - 5), sprite)


@lru_cache
def _palette() -> Image.Image:
    """Every blend that a preview holds. With a palette, the PNG takes a third of the time and space."""
    paper, panel, ink = map(ImageColor.getrgb, (_PAPER, _PANEL, _INK))
    colours = dict.fromkeys((_INK, _FAINT, *_VERDICTS.values(), *_ORIGINS.values()))
    blends = [np.linspace(SHADOW, LIT, 96), np.linspace(SHADOW, panel, 24), np.linspace(ink, LIT, 24)]
    blends += [np.linspace(ImageColor.getrgb(colour), paper, 12) for colour in colours]
    image = Image.new("P", (1, 1))
    image.putpalette(np.concatenate(blends).round().astype(np.uint8).tobytes())
    return image


@lru_cache
def _sprite(colour: str, across: int, down: int) -> Image.Image:
    """A smooth dot with a white rim, `across` and `down` half pixels from the usual place."""
    large = Image.new("RGBA", (88, 88))
    x, y = 40 + 4 * across, 40 + 4 * down
    ImageDraw.Draw(large).ellipse((x - 32, y - 32, x + 31, y + 31), colour, _PAPER, 9)
    return large.reduce(8)


@lru_cache(512)
def _lettering(words: str, size: int) -> Image.Image:
    font = _font(size)
    mask = Image.new("L", (int(font.getlength(words)) + 1, sum(font.getmetrics())))
    ImageDraw.Draw(mask).text((0, 0), words, 255, font)
    return mask


@lru_cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # Matplotlib's font, without the third of a second that importing Matplotlib takes.
    spec = find_spec("matplotlib")
    assert spec
    name = "DejaVuSans-Bold.ttf" if size > 14 else "DejaVuSans.ttf"
    return ImageFont.truetype(Path(str(spec.origin)).parent / "mpl-data/fonts/ttf" / name, size)
