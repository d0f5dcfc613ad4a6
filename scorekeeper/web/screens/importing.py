"""Bring in a file, or a pocket edition's games: preview them, then store them."""

import json
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, Response, g, render_template, request, stream_with_context, url_for
from flask.typing import ResponseReturnValue

from ...files.reading import FILE_TOO_LARGE, LARGEST_FILE, Ambiguous, Faulty, TooLarge
from ...hearts.refusal import Refused
from ...hearts.words import plural, sentence
from ...store import import_undo
from .. import phone
from ..access import GROUP
from ..forms.upload import LARGEST_UPLOAD, ImportForm, ReceiveForm, choices
from ..posting import go, status_of, ticket
from .import_plan import ImportPlan

_PROBLEMS_SHOWN = 200

pages = Blueprint("importing", __name__, url_prefix=GROUP)


@pages.before_request
def allow_a_file() -> None:
    request.max_content_length = request.max_form_memory_size = LARGEST_UPLOAD
    request.max_form_parts = 3000


@pages.errorhandler(413)
def refuse_unread(_: Exception) -> ResponseReturnValue:
    """The form can't be shown again, since none of it was read."""
    return render_template(
        "error.html", title="That’s too much to send", advice=sentence(FILE_TOO_LARGE)
    ), 413


@pages.route("/import", methods=["GET", "POST"])
def bring_in() -> ResponseReturnValue:
    return _preview_or_store(ImportForm(request.form))


@pages.route("/receive", methods=["GET", "POST"])
def receive() -> ResponseReturnValue:
    """Browsers don't send a fragment, so the page's script posts it."""
    return _preview_or_store(ReceiveForm(request.form))


def _preview_or_store(form: ImportForm) -> ResponseReturnValue:
    if request.method != "POST":
        return _page(form)
    try:
        data = form.file()
        if not form.validate():
            return _page(form), 422
        plan = ImportPlan.of(g.group, data, form.options(), bool(form.alike_too.data), choices())
        if "store" not in request.form:
            return _page(form, plan=plan)
        if plan.causes and not form.as_written.data:
            hands = plural(len(plan.causes), "hand")
            problem = f"{hands} can’t be right; fix them, or tick “Keep the doubtful hands”"
            return _page(form, plan=plan, problems=[problem]), 422
        return _store(plan)
    except Ambiguous as question:
        return _page(form, question=question), 422
    except Faulty as faults:
        return _page(form, problems=faults.listed(_PROBLEMS_SHOWN)), 422
    except Refused as refusal:
        return _page(form, problems=refusal.problems), 413 if isinstance(refusal, TooLarge) else status_of(
            refusal
        )


@pages.get("/import/done")
def show_done() -> ResponseReturnValue:
    if "added" in request.args:  # Version 1.0's address, which doesn't say which import it was.
        return go("importing.bring_in")
    change_id = request.args.get("change", type=int)
    change = None if change_id is None else import_undo.find_import(g.group, change_id)
    return render_template("importing/done.html", change=change)


@pages.post("/import/<id:change_id>/redo")
def redo(change_id: int) -> ResponseReturnValue:
    if left := import_undo.redo(g.group, ticket(), change_id):
        phone.tell(f"Redone, apart from {plural(left, 'game')} changed or imported again since the undo.")
    return go("importing.show_done", change=change_id)


def _page(form: ImportForm, **context: Any) -> str:
    if isinstance(form, ReceiveForm):
        return render_template("importing/receive.html", form=form, **context)
    changes = import_undo.made(g.group)
    return render_template(
        "importing/show.html",
        form=form,
        changes=changes,
        largest=LARGEST_FILE,
        too_large=FILE_TOO_LARGE,
        **{"plan": None, "question": None} | context,
    )


def _store(plan: ImportPlan) -> ResponseReturnValue:
    steps = plan.store(ticket())
    if not request.headers.get("Live"):
        *_, last = steps
        return go("importing.show_done", change=last.change_id)

    def report() -> Iterator[str]:
        try:
            for step in steps:
                yield json.dumps({"done": step.done, "of": step.total}) + "\n"
            done = url_for("importing.show_done", change=step.change_id)
            yield json.dumps({"next": done}) + "\n"
        except Refused as refusal:
            yield json.dumps({"problem": sentence(str(refusal))}) + "\n"

    return Response(
        stream_with_context(report()), mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"}
    )
