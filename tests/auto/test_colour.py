import numpy as np
from PIL import Image

from nasion.core.appearance import VertexColours
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.training.london import POINT_NUMBERS, london_photographs, split_people


def test_colours_draw_the_lip_borders_up_and_down_and_move_nothing_else(detect, outside_data):
    settings = ScannerSettings(coverage="face", spacing_mm=1, smoothing_mm=2, hair=False, any_pose=False)
    scan = simulate(packaged_heads()[1], settings, np.random.default_rng(0))
    photograph = split_people(london_photographs())[1][0]
    with Image.open(photograph.path) as image:
        pixels = np.asarray(image)

    def painted(raised_mm):
        """The photograph's mouth laid over the scan's, too high or too low."""
        places = []
        for axis, pair in enumerate((("ch_r", "ch_l"), ("li", "ls"))):
            ours = [scan.landmarks[name][axis] + raised_mm * axis for name in pair]
            line = np.polyfit(ours, [photograph.points[POINT_NUMBERS[name], axis] for name in pair], 1)
            places.append(np.polyval(line, scan.vertices[:, axis]).clip(0, 1349).astype(int))
        return detect(scan, appearance=lambda: VertexColours(pixels[places[1], places[0]])).landmarks

    high, low = painted(1.5), painted(-1.5)
    assert [name for name in high if high[name].origin == "detected" and high[name].xyz != low[name].xyz] == [
        "ls",
        "li",
    ]
    for name in ("ls", "li"):
        assert 0.05 < high[name].xyz[1] - low[name].xyz[1] < 3


def test_colours_that_show_no_lips_change_little(detect, adult):
    confetti = np.random.default_rng(0).integers(256, size=adult.vertices.shape).astype(np.uint8)
    plain, coloured = detect(adult), detect(adult, appearance=lambda: VertexColours(confetti))
    assert coloured.verdict == "accepted"
    assert np.abs(np.subtract(plain.landmarks["ls"].xyz, coloured.landmarks["ls"].xyz)).max() < 0.5
