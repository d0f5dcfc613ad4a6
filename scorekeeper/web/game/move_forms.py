"""The forms for people who come and go, and for totals from paper. A seat goes by its person's id."""

from typing import Any

from wtforms import Form, HiddenField, RadioField, ValidationError, validators
from wtforms.form import BaseForm

from ...hearts.checks import MOST_POINTS
from ...hearts.table import Table
from ...store.games.stored_game import StoredGame
from ..fields import Name, WholeNumber, offered
from .hand_form import Values

_TOTALS = range(-MOST_POINTS, MOST_POINTS + 1)


def _id(text: str | None) -> int:
    """Nobody's is 0."""
    return int(text) if text and text.isdecimal() and len(text) < 11 else 0


def _someone(missing: str) -> RadioField:
    """Whether they are still at the table is found in the change's turn, so that a double tap does no harm."""
    return RadioField(validators=[validators.InputRequired(missing)], coerce=_id, validate_choice=False)


class LeaveForm(Form):
    person = _someone("choose who leaves")


class SubstituteForm(Form):
    person = _someone("choose whose seat it is")
    name = Name("Who takes over")


class JoinForm(Form):
    name = Name("Who joins")
    person = _someone("choose where they sit")
    """The neighbour before them, clockwise."""
    start = RadioField(
        validators=[validators.InputRequired("choose the total that they start on")],
        choices=offered(["highest", "average", "number"]),
    )
    total = WholeNumber("Another total", _TOTALS)

    def validate_total(self, field: WholeNumber) -> None:
        if self.start.data == "number" and field.data is None:
            raise ValidationError("type the total that they start on")


class PlayerForm(Form):
    name = Name("Name")
    meaning = RadioField(validate_choice=False)
    asked = HiddenField()
    """Version 1.0's form lacks this, and there no meaning is a misspelling."""

    def validate_meaning(self, field: RadioField) -> None:
        if self.asked.data and field.data not in ("substitute", "spelling", "other"):
            raise ValidationError("choose what happened")


class OpeningForm(BaseForm):
    def __init__(self, stored: StoredGame, sent: Values) -> None:
        table, opening = Table.before(stored.game), stored.game.opening
        people, names = stored.people_at(table), table.side_names()
        self._names = [f"total-{people[side]}" for side in range(len(names))]
        fields: list[tuple[str, Any]] = [
            (self._names[side], WholeNumber(names[side], _TOTALS, default=opening and opening[side]))
            for side in table.sides
        ]
        super().__init__(fields)
        self.process(sent or None)

    def opening(self) -> tuple[int, ...] | None:
        """None when every box is blank."""
        totals = [self[name].data if name in self else None for name in self._names]
        return None if all(total is None for total in totals) else tuple(total or 0 for total in totals)
