"""The report on one capture."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath

from sqlalchemy import text

from nasion.core.landmarks import DEFINITIONS
from nasion.core.result import Result
from nasion.core.units import describe_unit
from nasion.storage import Database
from nasion.storage.definitions import defined
from nasion.study.report.page import (
    NAMED,
    Facts,
    Heading,
    Picture,
    Piece,
    Table,
    amount,
    cell,
    local_time,
    named,
    render,
)
from nasion.study.report.precision import agreement_section


def capture_report(database: Database, capture: str) -> str:
    """`capture` is a whole id. The page shows the person's face."""
    result = database.result(capture)
    return render(f"Capture {PurePath(result.path).name}", _pieces(database, result))


def _pieces(database: Database, result: Result) -> Iterator[Piece]:
    with database.read() as connection:
        which = {"capture": result.capture}
        about = connection.execute(text("SELECT * FROM demographics WHERE capture = :capture"), which).one()
        scores = {
            row.name: row
            for row in connection.execute(text("SELECT * FROM z_scores WHERE capture = :capture"), which)
        }
        known = defined(connection)
        compared = list(agreement_section(connection, capture=result.capture))
    doubt = ": its figures are in no statistic until someone accepts it" * (result.verdict == "review")
    yield Facts(
        {
            "Verdict": result.verdict + doubt,
            "Reasons": "; ".join(result.reasons),
            "Subject": result.subject,
            "Visit": result.visit,
            "Taken": local_time(result.captured_at),
            "Sex": about.sex,
            "Age in years": about.age,
            "Group": about.group_name,
            "Expression": ", ".join(result.expression),
            "Unit": describe_unit(result.mm_per_unit, result.unit_source),
            "Detector": result.detector + (f", model {result.model}" if result.model else ""),
            "Reviewed by": result.observer,
            "File": result.path,
            "Capture": f"{result.capture}, revision {result.revision}",
        }
    )
    with suppress(FileNotFoundError):
        yield Picture(
            database.folder.preview(result.capture).read_bytes(), "The scan and its landmarks.", "image/png"
        )
    if result.measurements:
        yield Heading("Measurements")
        yield "In 3D. Any that needs an extrapolated point, or that the expression spoils, is left out."
        rows = []
        for name, measurement in known.items():
            if name in result.measurements:
                norm: list[str | None] = [None] * 3
                if score := scores.get(name):
                    norm = [cell(score.z), f"{score.norm_mean:g} \u00b1 {score.norm_sd:g}", score.source]
                rows.append(
                    [
                        *named(measurement),
                        amount(result.measurements[name], measurement),
                        *norm * bool(scores),
                    ]
                )
        yield Table([*NAMED, "Value", *["z", "Norm", "Source"] * bool(scores)], rows, len(NAMED))
    if result.landmarks:
        yield Heading("Landmarks")
        unit = "Millimetres" if result.mm_per_unit else "File units"
        yield f"{unit} along the scan's axes. The true point lies within the error nine times in ten."
        points = [
            [
                name,
                DEFINITIONS[name].title if name in DEFINITIONS else "",
                point.origin,
                *point.xyz,
                point.error_mm,
            ]
            for name, point in result.landmarks.items()
        ]
        yield Table(["Landmark", "Name", "Origin", "x", "y", "z", "Error (mm)"], points, 3)
    yield from compared
