"""Changing a game's rules, on a plain page with a preview."""

from functools import partial

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...files.rule_text import rules_text
from ...hearts import amend
from ...hearts.sheet import replay
from ...store import edits
from .. import access
from ..forms.rules import RulesForm
from ..posting import attempt, change, go, submit, to_game
from . import new_game

pages = Blueprint("rule_change", __name__, url_prefix=access.GAME)


@pages.route("/rules/change", methods=["GET", "POST"])
def change_rules() -> ResponseReturnValue:
    rules = g.stored.game.rules
    sent = request.form or request.args
    form = RulesForm(sent) if sent else RulesForm(data=RulesForm.data_of(rules))
    page = partial(render_template, "amending/rules.html", form=form, preview=None)

    def preview() -> str:
        chosen = form.rules(rules.seats, rules)
        return page(preview=replay(amend.with_rules(g.stored.game, chosen)), previewed=rules_text(chosen))

    def save() -> ResponseReturnValue:
        chosen = form.rules(rules.seats, rules)
        if "confirm" not in sent:
            return preview()
        if sent.get("previewed", rules_text(chosen)) != rules_text(chosen):
            return go(
                "rule_change.change_rules",
                **{name: sent[name] for name in sent if name.partition("-")[0] in form},
            )
        return to_game(change(partial(edits.set_rules, rules=chosen)))

    # The preview is a GET, so that Back can return to it.
    return attempt(page, preview, form) if request.args and not request.form else submit(page, save, form)


@pages.get("/rules-line")
def describe_rules() -> ResponseReturnValue:
    return new_game.describe_query(g.stored.game.rules)
