"""Static files, compressed once and cached for good under a path that changes with them."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any

import deflate
from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue
from rcssmin import cssmin

from ...settings import ASSETS
from . import generated_js
from .joining import joined_scripts, joined_style
from .shrinking import shrunk

pages = Blueprint("assets", __name__)

# Not `mimetypes`: Windows' registry can call a script text/plain, which browsers refuse as a module.
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml", "png": "image/png"}
_GAME_SCRIPTS = ("pages/game.js", "pages/repairs.js")
_STYLES = ("pages/game.css", "pages/page.css", "pages/repairs.css", "chart.css")
_KEPT = ("browser_check.js", "tap_guard.js", *_GAME_SCRIPTS, "pages/page.js", *_STYLES, "icon.svg")
"""What the service worker keeps."""


@cache
def _sources() -> dict[str, bytes]:
    folder = ASSETS / "static"
    paths = sorted(path for path in folder.rglob("*") if path.suffix[1:] in _TYPES)
    written = {name: text.encode() for name, text in generated_js.modules().items()}
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths} | written


@cache
def edition() -> str:
    """Differs whenever a script, a style or a page that phones keep does."""
    templates = (path.read_bytes() for path in sorted((ASSETS / "templates").rglob("*.html")))
    return hashlib.sha256(b"".join([*_sources().values(), *templates])).hexdigest()[:8]


def _texts() -> dict[str, str]:
    # A checkout on Windows may have its own line endings.
    texts = {
        name: data.decode().replace("\r\n", "\n")
        for name, data in _sources().items()
        if name.endswith((".js", ".css"))
    }
    return texts | {
        "generated/edition.js": generated_js.module(edition=edition(), files=[*map(asset, _KEPT)])
    }


@cache
def _scripts(first: str, second: str | None = None) -> dict[str, str]:
    if first.startswith("pages/"):
        return shrunk(joined_scripts(first, second, _texts()))
    return shrunk({first: [_texts()[first]]})


@cache
def contents(name: str) -> bytes:
    """What is in `pages/` is what a page loads, so it comes with all that it imports. Comments stay behind."""
    if name.endswith(".css"):
        return str(cssmin(joined_style(name, _texts()))).encode()
    if name.endswith(".js"):
        return (_scripts(*_GAME_SCRIPTS) if name in _GAME_SCRIPTS else _scripts(name))[name].encode()
    return _sources()[name]


@cache
def _packed(name: str) -> bytes:
    """As gzip, but three percent smaller than zlib makes it."""
    return bytes(deflate.gzip_compress(contents(name), 12))


def asset(name: str) -> str:
    """The edition is a folder, so that modules' relative imports carry it too."""
    return f"/static/{edition()}/{name}"


def media_type(name: str) -> str:
    return (_TYPES | {"html": "text/html", "json": "application/manifest+json"})[name.rpartition(".")[2]]


def manifest(name: str, start: str, scope: str, address: Callable[[str], str]) -> dict[str, Any]:
    """What a phone needs to put an app on its home screen."""
    icons = [
        {
            "src": address(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    looks = {"display": "standalone", "theme_color": "#12483a", "background_color": "#12483a", "icons": icons}
    return {"name": name, "short_name": "Hearts", "start_url": start, "scope": scope} | looks


def _send(name: str, caching: str) -> Response:
    if name not in _sources():
        abort(404)
    response = Response(contents(name), mimetype=media_type(name))
    response.headers.extend({"Cache-Control": caching, "Vary": "Accept-Encoding"})
    if not name.endswith(".png") and request.accept_encodings["gzip"]:
        response.set_data(_packed(name))
        response.content_encoding = "gzip"
    return response


@pages.get("/static/<wanted>/<path:name>")
def send(wanted: str, name: str) -> Response:
    return _send(name, "public, max-age=31536000, immutable" if wanted == edition() else "no-cache")


@pages.get("/worker.js")
def send_worker() -> Response:
    """At the root, because a service worker controls only what lies below it."""
    return _send("pages/worker.js", "no-cache")


@pages.get("/favicon.ico")
def send_icon() -> ResponseReturnValue:
    return redirect(asset("icon-192.png"))
