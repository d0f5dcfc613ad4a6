"""Bring in a file: choose it, preview it, then store it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, g, render_template, request, stream_with_context, url_for
from flask.typing import ResponseReturnValue

from ..files.reader import read
from ..files.reading import LARGEST_FILE, Ambiguous, Doubt, Options, Reading, TooLarge
from ..hearts.names import folded
from ..hearts.refusal import Refused
from ..hearts.sheet import replay
from ..hearts.words import plural, sentence
from ..store import group_undo, imports, players
from .access import GROUP
from .forms.upload import LARGEST_UPLOAD, ImportForm
from .posting import go, status_of, ticket

pages = Blueprint("importing", __name__, url_prefix=f"{GROUP}/import")

_GAMES_SHOWN = 30
_DOUBTS_TO_FIX = 200


@pages.before_request
def allow_a_file() -> None:
    request.max_content_length = request.max_form_memory_size = LARGEST_UPLOAD
    request.max_form_parts = 3000


@pages.route("", methods=["GET", "POST"])
def bring_in() -> ResponseReturnValue:
    form = ImportForm(request.form)
    if request.method != "POST":
        return _page(form)
    try:
        data = form.file()
        if not form.validate():
            return _page(form), 422
        options = form.options()
        reading = read(data, options)
        if "store" not in request.form:
            return _page(form, **_preview(data, options, reading))
        if reading.doubts and not form.as_written.data:
            problem = (
                f"{plural(len(reading.doubts), 'hand')} can’t be right; fix them, or keep them as written"
            )
            return _page(form, problems=[problem], **_preview(data, options, reading)), 422
        return _store(reading)
    except Ambiguous as question:
        return _page(form, question=question), 422
    except Refused as refusal:
        return _page(form, problems=refusal.problems), 413 if isinstance(refusal, TooLarge) else status_of(
            refusal
        )


@pages.get("/done")
def show_done() -> ResponseReturnValue:
    added = request.args.get("added", 0, type=int)
    return render_template(
        "importing/done.html", added=added, changes=group_undo.undoable(g.group, "import")[:1]
    )


def _page(form: ImportForm, **context: Any) -> str:
    changes = group_undo.undoable(g.group, "import")
    return render_template(
        "importing/show.html",
        form=form,
        changes=changes,
        largest=LARGEST_FILE,
        **{"reading": None, "question": None} | context,
    )


def _preview(data: bytes, options: Options, reading: Reading) -> dict[str, Any]:
    new, known = imports.new_games(g.group, reading.games), players.spellings(g.group)
    names = {
        folded(name): name for name in dict.fromkeys(name for game in reading.games for name in game.players)
    }
    # A hand that has been fixed stays on the page, since its boxes carry the fix.
    doubts: list[Doubt] = list(
        read(data, replace(options, fixes={})).doubts if options.fixes else reading.doubts
    )
    return {
        "reading": reading,
        "new": new,
        "sheets": [replay(game) for game in reading.games[:_GAMES_SHOWN]],
        "rules": list(dict.fromkeys(game.rules for game in reading.games)),
        "names": {
            name: key in known and players.find(g.group, known[key].id).name for key, name in names.items()
        },
        "doubts": doubts,
        "fixable": _DOUBTS_TO_FIX,
        "causes": {(doubt.game, doubt.hand): doubt.cause for doubt in reading.doubts},
    }


def _store(reading: Reading) -> ResponseReturnValue:
    steps = imports.store(g.group, ticket(), reading.games)
    if not request.headers.get("Live"):
        *_, last = steps
        return go("importing.show_done", added=last.new)

    def report() -> Iterator[str]:
        try:
            for step in steps:
                yield json.dumps({"done": step.done, "of": step.new}) + "\n"
            yield json.dumps({"next": url_for("importing.show_done", added=step.new)}) + "\n"
        except Refused as refusal:
            yield json.dumps({"problem": sentence(str(refusal))}) + "\n"

    return Response(
        stream_with_context(report()), mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"}
    )
