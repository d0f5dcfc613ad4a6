"""Static files, compressed once and cached for good under a path that changes with them."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from ..settings import ASSETS

pages = Blueprint("assets", __name__)

# Not `mimetypes`: Windows' registry can call a script text/plain, which browsers refuse as a module.
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml", "png": "image/png"}


def _lean(path: Path) -> bytes:
    """Without indentation and whole-line comments. Line numbers stay, and no build step is needed."""
    data = path.read_bytes()
    return data if path.suffix == ".png" else re.sub(rb"(?m)^ *(//.*|/\*.*\*/\r?$)?", b"", data)


@cache
def _files() -> dict[str, bytes]:
    paths = sorted((ASSETS / "static").iterdir())
    return {path.name: _lean(path) for path in paths if path.suffix[1:] in _TYPES}


@cache
def _packed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


@cache
def edition() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:8]


def asset(name: str) -> str:
    """The edition is a folder, so that modules' relative imports carry it too."""
    return f"/static/{edition()}/{name}"


def _send(name: str, caching: str) -> Response:
    if name not in _files():
        abort(404)
    response = Response(_files()[name], mimetype=_TYPES[name.rpartition(".")[2]])
    response.headers.extend({"Cache-Control": caching, "Vary": "Accept-Encoding"})
    if not name.endswith(".png") and request.accept_encodings["gzip"]:
        response.set_data(_packed(name))
        response.content_encoding = "gzip"
    return response


@pages.get("/static/<wanted>/<name>")
def send(wanted: str, name: str) -> Response:
    return _send(name, "public, max-age=31536000, immutable" if wanted == edition() else "no-cache")


@pages.get("/worker.js")
def send_worker() -> Response:
    """At the root, because a service worker controls only what lies below it."""
    return _send("worker.js", "no-cache")


@pages.get("/favicon.ico")
def send_icon() -> ResponseReturnValue:
    return redirect(asset("icon-192.png"))
