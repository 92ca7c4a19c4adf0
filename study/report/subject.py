"""The report on one subject."""

from collections.abc import Iterator

import numpy as np
from sqlalchemy import Connection, text

from nasion.core.errors import NasionError
from nasion.core.units import describe_unit
from nasion.morphometrics.measurements import EIGHT_DISTANCES
from nasion.storage import Database
from nasion.storage.definitions import defined
from nasion.storage.repeatability import MISMATCH_MM
from nasion.study.plots import course_plot, to_svg
from nasion.study.report.page import NAMED, Facts, Heading, Picture, Piece, Table, amount, cell, named, render
from nasion.study.report.precision import agreement_section, repeatability_section
from nasion.study.selection import Selection, gather_measurements

_MOST_VISITS = 12


def subject_report(database: Database, subject: str) -> str:
    threshold = database.setting("mismatch_mm") or MISMATCH_MM
    with database.read() as connection:
        which = {"subject": subject}
        about = connection.execute(text("SELECT * FROM subjects WHERE subject = :subject"), which).first()
        if about is None:
            raise NasionError(f"there is no subject '{subject}': `nasion list` shows those stored")
        results = connection.execute(
            text("SELECT * FROM results WHERE subject = :subject ORDER BY day, visit"), which
        )
        rows = [
            [
                *(row.capture[:12], row.visit, row.day, row.verdict, row.reasons, row.model, row.observer),
                describe_unit(row.mm_per_unit, row.unit_source),
                row.path,
            ]
            for row in results
        ]
        headings = ["Capture", "Visit", "Taken", "Verdict", "Reasons", "Model", "Reviewed by", "Unit", "File"]
        pieces = [
            Facts(
                {"Sex": about.sex, "Born": about.birth_date, "Group": about.group_name, "Captures": len(rows)}
            ),
            Table(headings, rows, len(headings)),
            *_visits(connection, subject),
            *repeatability_section(connection, threshold, subject),
            *agreement_section(connection, subject=subject),
        ]
    return render(f"Subject {subject}", pieces)


def _visits(connection: Connection, subject: str) -> Iterator[Piece]:
    found, scores = gather_measurements(connection, Selection(subjects=[subject]))
    if not found.names:
        return
    dated = connection.execute(text("SELECT capture, day FROM results WHERE subject = :s"), {"s": subject})
    days = {row.capture: row.day for row in dated}
    about = list(zip(found.details["capture"], found.details["visit"], strict=True))
    visits: dict[str, list[int]] = {}
    for place in sorted(range(len(about)), key=lambda at: (days[about[at][0]] or "", about[at][1] or "")):
        capture, visit = about[place]
        visits.setdefault(visit or days[capture] or capture[:12], []).append(place)
    shown = dict(list(visits.items())[-_MOST_VISITS:])
    known = defined(connection)
    values = np.ma.masked_invalid(found.values[:, :, 0])
    yield Heading("Measurements by visit")
    yield (
        f"The mean of each visit's accepted captures, by model {found.details['model'][0]}."
        + f" These are the last {len(shown)} of {len(visits)} visits." * (len(shown) < len(visits))
        + "".join(f" Left out: {count} {reason}." for reason, count in found.left_out.items())
    )
    rows = []
    for name in filter(found.names.__contains__, known):
        at, cells = found.names.index(name), []
        for places in shown.values():
            value, z = (
                float(np.ma.filled(np.ma.masked_invalid(it[places, at]).mean(), np.nan))
                for it in (values, scores)
            )
            cells.append(amount(value, known[name]) + f" (z {cell(z, 1)})" * bool(np.isfinite(z)))
        rows.append([*named(known[name]), *cells])
    courses = {
        name: {
            visit: values[places, found.names.index(name)].compressed().tolist()
            for visit, places in shown.items()
        }
        for name in EIGHT_DISTANCES
        if name in found.names
    }
    if courses and len(shown) > 1:
        yield Picture(
            to_svg(course_plot(courses)), "The eight distances at each visit. Each dot is a capture."
        )
    yield Table([*NAMED, *shown], rows, len(NAMED))
