"""The forms that change a game's turn, seats, end and details."""

from werkzeug.datastructures import MultiDict
from wtforms import (
    FieldList,
    Form,
    RadioField,
    SelectField,
    TextAreaField,
    ValidationError,
)

from ...hearts.cards import MOST_SEATS
from ...hearts.game import STOPS, date_problem, note_problem
from ...hearts.passing import Turn, possible_passes
from ...hearts.refusal import Refused
from ...hearts.sheet import Sheet
from ..fields import Day, offered


class TurnForm(Form):
    passing = RadioField("This hand’s pass")
    dealer = RadioField("Who deals", coerce=int)

    def __init__(self, sent: MultiDict[str, str], sheet: Sheet) -> None:
        super().__init__(sent, sheet.next)
        table = sheet.table
        self.passing.choices = offered(possible_passes(table.size))
        self.dealer.choices = offered({seat: table.players[seat] for seat in table.filled})

    def turn(self) -> Turn:
        if not self.validate():
            raise Refused("choose one of this table’s passes and one of its dealers")
        return Turn(self.passing.data, self.dealer.data)


class OrderForm(Form):
    seats = FieldList(SelectField(coerce=int, validate_choice=False), max_entries=MOST_SEATS)


class StopForm(Form):
    how = RadioField(choices=offered(STOPS))


class DetailsForm(Form):
    played_on = Day("Played on")
    note = TextAreaField("Note", filters=[lambda text: "\n".join((text or "").strip().splitlines())])

    def validate_played_on(self, field: Day) -> None:
        if field.data and (problem := date_problem(field.data, field.object_data)):
            raise ValidationError(problem)

    def validate_note(self, field: TextAreaField) -> None:
        if problem := note_problem(field.data or ""):
            raise ValidationError(problem)
