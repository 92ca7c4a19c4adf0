"""The page's addresses."""

import json
from io import BytesIO
from typing import Any, cast, get_args

from flask import Blueprint, Response, abort, current_app, request, send_file
from PIL import Image

from nasion.core.result import Verdict
from nasion.daemon.status import read_status
from nasion.review.desk import Desk
from nasion.review.dossier import Dossier, read_dossier
from nasion.review.downloads import EXPORTS, export_file
from nasion.review.editing import Edit, check_version, edited
from nasion.review.repeats import mismatches_of, repeats_view
from nasion.review.saving import refresh_figures, save
from nasion.review.scans import NoSurfaceError
from nasion.review.surface import pack_surface
from nasion.review.views import capture_view, figures_view, status_view, summary_view
from nasion.study.selection import Selection

routes = Blueprint("review", __name__)

_PAGE = 40
_MOST_TRIANGLES = 1_500_000  # beyond this the compact copy is shown, though points still snap to the original
_FRONT_PANEL = (434, 102, 814, 522)  # of a preview
_THUMBNAIL = (112, 124)


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/news")
def news() -> dict[str, Any]:
    desk = _desk()
    position = desk.news.wait(request.args.get("after"))
    return {"position": position, "status": status_view(read_status(desk.database.folder.path))}


@routes.get("/captures")
def captures() -> dict[str, Any]:
    database, asked = _desk().database, request.args
    search = asked.get("search", "").strip() or None
    if (verdict := asked.get("verdict") or None) not in (None, *get_args(Verdict)):
        abort(400, "there is no such verdict")
    found = database.captures(
        search=search,
        verdict=cast("Verdict | None", verdict),
        review_first=asked.get("order") != "newest",
        limit=_PAGE,
        offset=_PAGE * min(max(asked.get("page", 0, int), 0), 10**9),
    )
    latest = next(iter(database.captures(limit=1)), None)
    return {
        "captures": list(map(summary_view, found)),
        "counts": database.counts(search=search),
        "page_size": _PAGE,
        "latest": latest and summary_view(latest) | {"mismatches": mismatches_of(database, latest)},
    }


@routes.get("/captures/<capture>")
def capture(capture: str) -> dict[str, Any]:
    return capture_view(_dossier(capture))


@routes.get("/captures/<capture>/repeats")
def repeats(capture: str) -> dict[str, Any]:
    return repeats_view(_desk().database, _dossier(capture))


@routes.get("/captures/<capture>/<any(preview, thumbnail):size>")
def picture(capture: str, size: str) -> Response:
    database = _desk().database
    file = database.folder.preview(database.result(capture).capture)
    if not file.is_file():
        return Response(status=204)
    if size == "preview":
        return send_file(file)
    small = BytesIO()
    with Image.open(file) as image:
        image.convert("RGB").resize(_THUMBNAIL, box=_FRONT_PANEL, reducing_gap=1.5).save(
            small, "JPEG", quality=85
        )
    return Response(small.getvalue(), mimetype="image/jpeg")


@routes.get("/captures/<capture>/<any(copy, original):source>")
def surface(capture: str, source: str) -> Response:
    """No content, if that source is not to be had. The page opens the copy, then the finer original."""
    scans, dossier = _desk().scans, _dossier(capture)
    scan = scans.copy(dossier) if source == "copy" else scans.original(dossier)
    if scan is None and source == "original" and not scans.copy(dossier):
        raise NoSurfaceError
    if scan is None or (len(scan.faces) > _MOST_TRIANGLES and scans.copy(dossier)):
        return Response(status=204)
    return Response(pack_surface(scan, dossier.capture), mimetype="application/octet-stream")


@routes.post("/captures/<capture>/draft")
def draft(capture: str) -> dict[str, Any]:
    """What an edit would come to. Nothing is stored."""
    dossier, edit = _dossier(capture), Edit.model_validate(request.json)
    check_version(dossier, edit)
    return figures_view(edited(dossier, edit, _desk().scans.finest(dossier)))


@routes.post("/captures/<capture>/save")
def save_review(capture: str) -> dict[str, Any]:
    desk = _desk()
    save(desk, _dossier(capture), Edit.model_validate(request.json))
    desk.chores.submit(refresh_figures, desk)
    return capture_view(_dossier(capture))


@routes.get("/exports")
def exports() -> list[str]:
    return list(EXPORTS)


@routes.get("/exports/<kind>")
def download_export(kind: str) -> Response:
    selection = Selection(captures=request.args.getlist("capture"), subjects=request.args.getlist("subject"))
    name, content, notes = export_file(_desk().database, kind, selection)
    response = send_file(content, as_attachment=True, download_name=name)
    response.headers["X-Download"] = json.dumps({"name": name, "left_out": notes})
    return response


@routes.get("/report")
def download_report() -> Response:
    from nasion.study.report import capture_report, study_report, subject_report  # Matplotlib is slow to load

    database, asked = _desk().database, request.args
    if "capture" in asked:
        name, html = "capture-report.html", capture_report(database, asked["capture"])
    elif "subject" in asked:
        name, html = "subject-report.html", subject_report(database, asked["subject"])
    else:
        name, html = "study-report.html", study_report(database)
    response = send_file(BytesIO(html.encode()), as_attachment=True, download_name=name)
    response.headers["X-Download"] = json.dumps({"name": name, "left_out": []})
    return response


def _desk() -> Desk:
    return cast("Desk", current_app.extensions["desk"])


def _dossier(capture: str) -> Dossier:
    return read_dossier(_desk().database, capture)
