"""The forms that name and merge players, phones and groups."""

from wtforms import (
    Form,
    SelectField,
    validators,
)

from ..fields import Name


class NameForm(Form):
    name = Name("Name")


class OptionalNameForm(Form):
    name = Name("Name", optional=True)


class MergeForm(Form):
    into = SelectField(
        "The same person as", [validators.InputRequired("choose the other spelling")], coerce=int
    )
