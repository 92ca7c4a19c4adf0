"""The report on the whole study."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from sqlalchemy import Connection, text

from nasion.core.geometry import sum_by_group
from nasion.core.units import describe_unit
from nasion.storage import Database
from nasion.storage.definitions import defined
from nasion.storage.repeatability import MISMATCH_MM
from nasion.study.report.page import NAMED, Facts, Heading, Piece, Table, amount, named, render
from nasion.study.report.precision import agreement_section, repeatability_section
from nasion.study.selection import Selection, gather

_MOST_GROUPS = 8


def study_report(database: Database) -> str:
    """Worked out afresh from one snapshot of the database. It names no subject and shows no face."""
    threshold = database.setting("mismatch_mm") or MISMATCH_MM
    with database.read() as connection:
        pieces = [
            *_overview(connection),
            *repeatability_section(connection, threshold),
            *agreement_section(connection),
            *_groups(connection),
        ]
    return render("Study report", pieces)


def _overview(connection: Connection) -> Iterator[Piece]:
    total = connection.execute(
        text(
            "SELECT count(*) AS captures, count(DISTINCT subject) AS subjects, "
            "count(*) - count(subject) AS nobody, min(day) AS first, max(day) AS last, "
            "(SELECT max(seq) FROM events) AS seq FROM captures"
        )
    ).one()
    yield Facts(
        {
            "Captures": total.captures,
            "Subjects": total.subjects,
            "Captures with no subject": total.nobody or None,
            "Taken": total.first and f"{total.first} to {total.last}",
            "Current to event": total.seq,
        }
    )
    counts = connection.execute(
        text(
            "SELECT detector, model, mm_per_unit, unit_source, verdict, count(*), count(observer) "
            "FROM results GROUP BY 1, 2, 3, 4, 5"
        )
    )
    yield Table(
        ["Detector", "Model", "Unit", "Verdict", "Captures", "Reviewed"],
        [
            [detector, model, describe_unit(size, source), *rest]
            for detector, model, size, source, *rest in counts
        ],
        4,
    )


def _groups(connection: Connection) -> Iterator[Piece]:
    found = gather(connection, Selection(), "measurements", 1, list)
    if not found.names:
        return
    owners = [
        subject or capture
        for subject, capture in zip(found.details["subject"], found.details["capture"], strict=True)
    ]
    _, firsts, numbers = np.unique(owners, return_index=True, return_inverse=True)
    values = found.values[:, :, 0]
    sums, counts = (
        sum_by_group(each, numbers, len(firsts))
        for each in (np.nan_to_num(values), np.isfinite(values) * 1.0)
    )
    means = sums / np.where(counts, counts, np.nan)
    groups = np.array([found.details["group"][at] or "no group" for at in firsts])
    columns = {"All": means}
    if len(sizes := Counter(groups.tolist())) > 1:
        columns |= {group: means[groups == group] for group, _ in sizes.most_common(_MOST_GROUPS)}
    yield Heading("Measurements")
    yield (
        f"Mean \u00b1 SD (subjects) of the accepted captures, by model {found.details['model'][0]}. "
        "A subject counts once, by the mean of their captures. So does an unassigned capture."
        + "".join(f" Left out: {count} {reason}." for reason, count in found.left_out.items())
    )
    rows = []
    for name, measurement in defined(connection).items():
        if name in found.names:
            cells = []
            for table in columns.values():
                column = table[:, found.names.index(name)]
                known = column[np.isfinite(column)]
                spread = f" \u00b1 {amount(known.std(ddof=1), measurement)}" if len(known) > 1 else ""
                cells.append(
                    f"{amount(known.mean(), measurement)}{spread} ({len(known)})" if len(known) else None
                )
            rows.append([*named(measurement), *cells])
    yield Table([*NAMED, *columns], rows, len(NAMED))
