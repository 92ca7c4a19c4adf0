from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np

from nasion.storage import import_set
from tests.study.studies import add_face, add_study, nasion, points_of, result_of


class Page(HTMLParser):
    def __init__(self, state, *options):
        super().__init__()
        self.tags, self.links, self.words = set(), [], []
        nasion(state, "report", "--output", state / "report.html", *options)
        self.feed((state / "report.html").read_text())
        self.text = "|".join(self.words)
        drawings = [b64decode(link.partition(",")[2]) for link in self.links if "svg" in link[:20]]
        self.plots = ["".join(ElementTree.fromstring(drawing).itertext()) for drawing in drawings]
        assert self.tags.isdisjoint({"b", "script", "link"})
        assert all(link.startswith(("data:", "#")) for link in self.links)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.words += [data.strip()] if data.strip() else []


def test_the_study_report_holds_the_figures_and_plots_but_no_names(store, state):
    pairs = add_study(store, 3)
    observer = r"<b>李 $\x$"
    with store.write() as transaction:
        for result in (result for pair in pairs for result in pair):
            manual = result_of(
                "x", points_of(result)[:16] + np.array([0, 2, 0]), names=list(result.landmarks)[:16]
            )
            import_set(transaction, result.capture, manual, manual.measurements, observer=observer)
    nasion(state, "assign", "--subject", "s0", "--group", "<script>")
    page = Page(state)
    widths = np.array([[result.measurements["en_l-en_r"] for result in pair] for pair in pairs])
    assert (
        f"intercanthal width|en_l-en_r|mm|3|3|{widths.mean():.2f}|{np.abs(np.diff(widths)).mean():.2f}|"
        in page.text
    )
    assert "|all|96|2.00|2.00|2.00|" in page.text
    assert f"|{widths.mean():.2f} ± {widths.mean(axis=1).std(ddof=1):.2f} (3)|" in page.text
    assert all(part in page.text for part in ("ICC(2,1)", "Procrustes repeatability", observer, "<script>"))
    assert len(page.plots) == 5
    assert observer in page.plots[0]
    assert "s0" not in page.text


def test_subject_and_capture_reports(store, state, tmp_path):
    result = add_face(store, "<b>", subject="<b>", visit="=1+1", reasons=("<b>",), extrapolated=["gn"])
    add_face(store, "later", points_of(result) * 1.5, subject="<b>", visit="z")
    (tmp_path / "norms.csv").write_text("measurement,mean,sd,source\nen-en,30,2,<b>")
    nasion(state, "norms", tmp_path / "norms.csv")
    page = Page(state, "--subject", "<b>")
    assert "intercanthal width|en_l-en_r|mm|32.00 (z 1.0)|48.00 (z 9.0)|" in page.text
    assert all(
        part in page.text for part in ("Subject <b>", "file in mm (by the driver)", "There are no repeats")
    )
    assert "=1+1" in page.plots[0]
    page = Page(state, "--capture", result.capture[:8])
    assert "en_l-en_r|mm|32.00|1.00|30 ± 2|<b>|" in page.text
    assert "gn|gnathion|extrapolated|" in page.text
    assert "no subject 'nobody'" in nasion(state, "report", "--subject", "nobody", status=1)


def test_reports_with_nothing_to_measure(store, state):
    assert "Captures|0" in Page(state).text
    result = add_face(
        store, "a", np.empty((0, 3)), names=(), verdict="rejected", reasons=("no face",), subject="s"
    )
    for options in (["--subject", "s"], ["--capture", result.capture]):
        assert "rejected" in Page(state, *options).text
