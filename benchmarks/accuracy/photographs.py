"""Figures from real photographs of people who did not train the colour network."""

import numpy as np
from PIL import Image

from benchmarks.accuracy.trial import model
from nasion.detection.auto.views import LIP_COLOURS
from nasion.training.auto.colours import colour_batches
from nasion.training.london import london_photographs, split_people

_CHEEK = 161  # a point of the London set


def _person(photograph, rng):
    images, labels = next(colour_batches(LIP_COLOURS, [photograph], rng))
    camera = LIP_COLOURS.camera_at(np.zeros(3), np.eye(3), 1)
    found = model().estimate(LIP_COLOURS.name, images, [camera] * len(images))
    borders = [LIP_COLOURS.finds.split().index(name) for name in ("ls", "li")]
    errors = np.abs(found.points - camera.from_image(labels[..., :3]))[:, borders, 1]
    with Image.open(photograph.path) as image:
        return image.convert("L").getpixel(photograph.points[_CHEEK].astype(int).tolist()), np.nanmean(errors)


def colours(trial):
    """error in the height of ls and li in mm, on held-out photographs varied as in training"""
    by_lightness = np.array(sorted(trial.run(_person, split_people(london_photographs())[1])))
    for title, third in zip(("darkest", "middle", "lightest"), np.array_split(by_lightness, 3), strict=True):
        print(f"{title} skin, {len(third)} people: {third[:, 1].mean():.2f}")
