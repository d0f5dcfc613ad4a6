"""Forms of a field or two."""

from wtforms import (
    DateField,
    FieldList,
    Form,
    RadioField,
    SelectField,
    TextAreaField,
    ValidationError,
    validators,
)

from ...hearts.cards import MOST_SEATS
from ...hearts.game import STOPS, date_problem, note_problem
from ...hearts.presets import PRESETS
from ...store.history import Filter
from ...store.models import LARGEST_ID
from .fields import Name, WholeNumber, offered

_IDS = range(1, LARGEST_ID)


class Day(DateField):
    def __init__(self, label: str, **options: object) -> None:
        super().__init__(label, [validators.Optional()], **options)  # type: ignore[arg-type]

    def gettext(self, string: str) -> str:
        return f"{self.label.text} must be a date, as year-month-day"


class TurnForm(Form):
    passing = RadioField("This hand’s pass")
    dealer = RadioField("Who deals", coerce=int)


class OrderForm(Form):
    seats = FieldList(SelectField(coerce=int, validate_choice=False), max_entries=MOST_SEATS)


class StopForm(Form):
    how = RadioField(choices=offered(STOPS))


class NameForm(Form):
    name = Name("Name")


class OptionalNameForm(Form):
    name = Name("Name", optional=True)


class MergeForm(Form):
    into = SelectField(
        "The same person as", [validators.InputRequired("choose the other spelling")], coerce=int
    )


class DetailsForm(Form):
    played_on = Day("Played on")
    note = TextAreaField("Note", filters=[lambda text: "\n".join((text or "").strip().splitlines())])

    def validate_played_on(self, field: Day) -> None:
        if field.data and (problem := date_problem(field.data)):
            raise ValidationError(problem)

    def validate_note(self, field: TextAreaField) -> None:
        if problem := note_problem(field.data or ""):
            raise ValidationError(problem)


class FilterForm(Form):
    player = WholeNumber("Player", _IDS)
    variant = SelectField(
        "Variant",
        choices=offered({"": "Any"} | {key: preset.name for key, preset in PRESETS.items()}),
        default="",
    )
    since = Day("From")
    until = Day("To")

    def wanted(self) -> Filter:
        """Whatever can't be read is left out, and shown as a mistake."""
        self.validate()
        return Filter(*(None if field.errors else field.data or None for field in self))
