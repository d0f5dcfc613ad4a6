"""Changing a game's rules, on a plain page with a preview."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...formats.rule_text import rules_text
from ...hearts import amend
from ...hearts.game import Game
from ...hearts.hand import Hand
from ...hearts.sheet import replay
from ...store.games import edits
from ...text.messages import message
from .. import access
from ..group import new_game
from ..group.rules_form import RulesForm
from ..submit import attempt, change, go, submit, to_game

pages = Blueprint("rule_change", __name__, url_prefix=access.GAME)


@pages.route("/rules/change", methods=["GET", "POST"])
def change_rules() -> ResponseReturnValue:
    game, sent = g.stored.game, request.form or request.args
    form, table = RulesForm(sent, game.rules), (game.rules.seats, game.moves)

    def page(**context: Any) -> str:
        return render_template(
            "game/amending/rules.html",
            form=form,
            summary=form.summary(*table),
            moves=[move.facts() for move in game.moves],
            **context,
        )

    def preview() -> str:
        chosen = form.rules(*table)
        after = amend.with_rules(game, chosen)
        return page(preview=replay(after), previewed=rules_text(chosen), notes=_notes(game, after))

    def save() -> ResponseReturnValue:
        chosen = form.rules(*table)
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


def _notes(game: Game, after: Game) -> Iterator[str]:
    """What the table should know about the hands that it has played."""
    if after.rules.no_tricks_bonus > game.rules.no_tricks_bonus and game.hands:
        yield message("no tricks unrecorded")
    if any(_loses_facts(*hands) for hands in zip(game.hands, after.hands, strict=True)):
        yield message("facts dropped")


def _loses_facts(was: Hand, now: Hand) -> bool:
    return bool(set(was.taken) - set(now.taken)) or any(
        getattr(was, fact) and not getattr(now, fact) for fact in ("hearts", "moon", "sun", "no_tricks")
    )


@pages.get("/rules-line")
def describe_rules() -> ResponseReturnValue:
    return new_game.describe_query(g.stored.game.rules)
