"""Published worked examples, known answers, and pingouin."""

from itertools import combinations

import numpy as np
import pytest

from nasion.core.landmarks import NAMES, SHAPE_SUBSET
from nasion.morphometrics.repeatability import Precision, agreement, precision, shape_precision
from nasion.morphometrics.statistics import Anova, anova, bland_altman, icc_one_way, icc_two_way
from tests.study.studies import FACE, capture_of

SHROUT_FLEISS = np.array(
    [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7.0]]
)
ULIJASZEK_KERR = np.array([
    [865, 863, 863, 864], [1023, 1023, 1027, 1025], [982, 980, 989, 985], [817, 816, 812, 817],
    [901, 894, 900, 903], [880, 876, 881, 881], [948, 947, 947, 946], [906, 905, 907, 908],
    [924, 924, 926, 924], [989, 987, 1002, 993],
]) / 1000  # fmt: skip
PEAK_FLOW = np.array([
    [494, 395, 516, 434, 476, 557, 413, 442, 650, 433, 417, 656, 267, 478, 178, 423, 427],
    [512, 430, 520, 428, 500, 600, 364, 380, 658, 445, 432, 626, 260, 477, 259, 350, 451.0],
])  # fmt: skip


def long(table):
    return table.ravel(), np.arange(len(table)).repeat(table.shape[1])


def figures(table):
    values, groups = long(np.array(table, float))
    return precision(values, groups, groups)


def test_shrout_and_fleiss():
    assert anova(*long(SHROUT_FLEISS))[:2] == pytest.approx((11.241667, 6.263889))
    one_way = icc_one_way(*long(SHROUT_FLEISS))
    assert one_way.value == pytest.approx(0.165742, abs=1e-6)
    assert (one_way.low, one_way.high) == pytest.approx((-0.1329, 0.7226), abs=1e-4)
    assert (figures(SHROUT_FLEISS).icc_form, figures(SHROUT_FLEISS).icc) == (
        "ICC(2,1)",
        pytest.approx(0.289764, abs=1e-6),
    )


def test_ulijaszek_and_kerr():
    four, two = figures(ULIJASZEK_KERR), figures(ULIJASZEK_KERR[:, :2])
    assert (four.tem, four.mean, four.rtem) == pytest.approx((0.00306322, 0.92375, 0.331607), rel=1e-5)
    assert (two.tem, two.rtem, two.mad) == pytest.approx((0.002, 0.216802, 0.002), rel=1e-5)


def test_bland_and_altman():
    expected = pytest.approx((-2.117647, -78.0973, 73.8620), abs=1e-4)
    assert bland_altman(PEAK_FLOW[0] - PEAK_FLOW[1]) == expected
    found = agreement(PEAK_FLOW[1], PEAK_FLOW[0], np.arange(17))
    assert (found.bias, found.loa_low, found.loa_high) == expected


def test_procrustes_anova_of_white_and_others():
    assert Anova(1.1803 / 40, (1.3901 - 1.1803) / 205, 40, 205, 6).repeatability == pytest.approx(
        0.823, abs=5e-4
    )


def test_unequal_repeats_use_every_pair_and_the_one_way_form():
    gap = np.nan
    rows = [[30, 31, 33], [40, gap, 40.5], [35, 34, gap], [50, gap, gap]]
    found = figures(rows)
    sizes = [abs(b - a) for row in rows for a, b in combinations(row, 2) if np.isfinite(a + b)]
    assert (found.n_subjects, found.n_pairs, found.icc_form) == (3, 5, "ICC(1,1)")
    assert (found.mad, found.median_ad, found.bias) == pytest.approx((np.mean(sizes), 1, 1.1))
    # Sums of squares: within 5.291667 on 4 df, and between 95.636905 on 2; k0 = (7 - 17 / 7) / 2.
    within, between = 5.291667 / 4, 95.636905 / 2
    assert (found.tem, found.icc) == pytest.approx(
        (within**0.5, (between - within) / (between + 9 / 7 * within))
    )


def test_too_few_repeats_give_none():
    assert figures([[30], [31]]) == Precision()
    two = figures([[30, 31], [40, 42]])
    assert (two.mad, two.icc, two.icc_form, two.bias, two.loa_low) == (1.5, None, None, None, None)
    values, visits = long(np.array([[30, 31], [32, 34], [35, 35.0]]))
    assert precision(values, visits, visits * 0).icc is None
    assert figures([[30, 30]] * 3).icc is None
    assert figures([[30, 30], [31, 31], [32, 32]]).icc_low == 1


def test_scatter_and_shape_repeatability_recover_what_was_put_in():
    rng = np.random.default_rng(0)
    groups = np.arange(150).repeat(rng.integers(2, 5, 150))
    faces = FACE + rng.normal(0, 1.5, (150, *FACE.shape))
    points = np.array([capture_of(faces[group], rng, noise_mm=0.5) for group in groups])
    points[::3, NAMES.index("t_l")] = np.nan
    points[0, NAMES.index("prn")] = np.nan
    shape, scatter = shape_precision(NAMES, points, groups, groups)
    assert shape.repeatability == pytest.approx(1.5**2 / (1.5**2 + 0.5**2), abs=0.01)
    assert (shape.landmarks.split(), shape.n_captures) == (list(SHAPE_SUBSET), len(groups) - 1)
    # Alignment absorbs 6 of the 93 coordinates' freedom.
    mean = np.mean([scatter[name].scatter_mm for name in SHAPE_SUBSET])
    assert mean == pytest.approx(0.5 * np.sqrt(3 * 87 / 93), rel=0.02)
    assert scatter["t_l"].n_captures < scatter["t_r"].n_captures


@pytest.mark.filterwarnings("ignore")
def test_pingouin_agrees_on_random_tables(monkeypatch):
    pingouin = pytest.importorskip("pingouin", reason="pingouin is not installed")
    pandas = pytest.importorskip("pandas")
    for option in [name for name in pingouin.options if name.startswith("round")]:
        monkeypatch.setitem(pingouin.options, option, None)
    rng = np.random.default_rng(0)
    for _ in range(8):
        n, k = rng.integers(4, 30), rng.integers(2, 6)
        table = rng.normal(30, rng.uniform(0.3, 5), (n, 1)) + rng.normal(0, 0.5, k) + rng.normal(size=(n, k))
        values, groups = long(table)
        frame = pandas.DataFrame({"value": values, "subject": groups, "take": np.tile(np.arange(k), n)})
        theirs = pingouin.intraclass_corr(frame, "subject", "take", "value")
        for ours, (_, row) in zip(
            (icc_one_way(values, groups), icc_two_way(table)), theirs.iterrows(), strict=False
        ):
            assert ours[1:] == pytest.approx((row["ICC"], *row.filter(like="CI95").iloc[0]))
        kept = rng.random(len(values)) > 0.2 * (frame["take"] > 1)
        assert anova(values[kept], groups[kept])[:2] == pytest.approx(
            tuple(pingouin.anova(frame[kept], "value", "subject", detailed=True)["MS"])
        )
    from matplotlib.figure import Figure

    axes = pingouin.plot_blandaltman(table[:, 1], table[:, 0], confidence=None, ax=Figure().subplots())
    levels = {round(line.get_ydata()[0], 9) for line in axes.lines}
    assert {round(level, 9) for level in bland_altman(table[:, 1] - table[:, 0])} <= levels
