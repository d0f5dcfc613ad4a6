"""The pocket edition: the game screen with no host behind it, as static files."""

import json
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, render_template

from ...hearts.refusal import Refused
from ..group.new_game_form import USUAL_SEATS, NewGameForm
from . import static_files

pages = Blueprint("pocket", __name__, url_prefix="/pocket")

_AS_THEY_ARE = ("browser_check.js", "tap_guard.js", "icon.svg", "icon-192.png", "icon-512.png")
_OF_ANY_EDITION = re.compile(r"pocket-[0-9a-f]{8}\.(js|css)")
_HOUSEKEEPING = re.compile(r"\..*|Thumbs\.db|desktop\.ini|CNAME", re.IGNORECASE)
"""What computers, Git and file hosts put in a folder that its owner would call empty."""
_SIGNATURE = b'<html lang="en" data-pocket='


@cache
def files() -> dict[str, bytes]:
    """By name. The script and the styles carry the edition in theirs, so that no cache can mix two editions."""
    edition, form = static_files.edition(), NewGameForm(data={"players": [""] * USUAL_SEATS})
    with current_app.test_request_context():
        page = render_template("pocket/index.html", pocket=True, version=edition, form=form, known=True)
    return {
        **{name: static_files.contents(name) for name in _AS_THEY_ARE},
        f"pocket-{edition}.js": static_files.contents("pages/pocket.js"),
        f"pocket-{edition}.css": static_files.contents("pages/pocket.css"),
        "manifest.json": json.dumps(static_files.manifest("Hearts Scorekeeper", "./", "./", str)).encode(),
        "index.html": page.encode(),
        "worker.js": static_files.contents("pages/pocket_worker.js"),
    }


def write(folder: Path) -> None:
    """Into a new or empty folder, or over an earlier edition. Files that aren't the edition's stay."""
    index = folder / "index.html"
    is_edition = index.is_file() and _SIGNATURE in index.read_bytes()[:200]
    present = sorted(path.name for path in folder.iterdir()) if folder.exists() else []
    others = [name for name in present if not _HOUSEKEEPING.fullmatch(name)]
    if others and not is_edition:
        raise Refused(f"{folder} holds other files, such as {others[0]!r}; name a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files().items():
        (folder / name).write_bytes(data)
    for name in present:
        if _OF_ANY_EDITION.fullmatch(name) and name not in files():
            (folder / name).unlink()


@pages.get("/")
@pages.get("/<name>")
def send(name: str = "index.html") -> Response:
    if name not in files():
        abort(404)
    return Response(files()[name], mimetype=static_files.media_type(name))
