"""The web application: who may use it, and how its failures look."""

import hmac
from collections.abc import Iterable
from typing import Any

from flask import Flask, Response, abort, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import get_path_info

from nasion.core.errors import NasionError
from nasion.review.desk import Desk
from nasion.review.routes import routes
from nasion.storage import StaleEditError, StorageUnavailableError, UnknownCaptureError

_HEADERS = {
    "Cache-Control": "no-store",  # faces must not be left in the browser's cache
    "Content-Security-Policy": "default-src 'self'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_STATUSES = {UnknownCaptureError: 404, StaleEditError: 409, StorageUnavailableError: 503}
_REFUSAL = "Open the full address that `nasion review` printed. It changes each time the command starts.\n"


def create_app(desk: Desk, token: str) -> Flask:
    """Everything lies under `/<token>/`. A cookie would be sent to every other local port as well."""
    app = Flask(__name__, static_url_path=f"/{token}/static")
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=1_000_000)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["desk"] = desk
    app.register_blueprint(routes, url_prefix=f"/{token}")
    app.before_request(_refuse_other_sites)
    app.after_request(_protect)
    for kind in (NasionError, ValidationError, HTTPException):
        app.register_error_handler(kind, _explain)
    inner = app.wsgi_app

    def with_token(environ: Any, start_response: Any) -> Iterable[bytes]:
        given = get_path_info(environ).removeprefix("/").partition("/")[0]
        if hmac.compare_digest(given.encode(), token.encode()):
            return inner(environ, start_response)
        return Response(_REFUSAL, 403, _HEADERS, mimetype="text/plain")(environ, start_response)

    app.wsgi_app = with_token  # type: ignore[method-assign]
    return app


def _refuse_other_sites() -> None:
    """Even one that has learnt the token. It may link to the page, and no more."""
    site = request.headers.get("Sec-Fetch-Site", "none")
    foreign = site not in ("none", "same-origin") or request.origin not in (
        None,
        request.host_url.rstrip("/"),
    )
    if foreign and request.endpoint != "review.page":
        abort(403, "other sites may not use this page")


def _protect(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _explain(error: Exception) -> tuple[dict[str, str | None], int]:
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 500
    if isinstance(error, ValidationError):
        problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
        return {"error": "; ".join(problems)}, 400
    return {"error": str(error)}, _STATUSES.get(type(error), 400)
