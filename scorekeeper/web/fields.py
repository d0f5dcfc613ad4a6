"""Fields that several forms share."""

from collections.abc import Iterable, Mapping
from typing import Any

from wtforms import DateField, Field, IntegerField, SelectChoice, StringField, ValidationError, validators

from ..hearts.names import name_problem, tidy
from ..hearts.refusal import quoted
from ..text.words import signed


class WholeNumber(IntegerField):
    """None when blank. Its messages name the field, so they make sense in a summary."""

    def __init__(self, label: str, span: range, **options: Any) -> None:
        super().__init__(label, **options)
        self.span = span

    def process_formdata(self, valuelist: list[Any]) -> None:
        text = valuelist[0].strip().replace("−", "-") if valuelist else ""
        self.data = None
        if not text:
            return
        if not (len(text) < 10 and text.removeprefix("-").isdecimal() and int(text) in self.span):
            span = f"{signed(self.span[0])} to {self.span[-1]}"
            raise ValueError(f"{self.label.text}: {quoted(text)} isn’t a whole number from {span}")
        self.data = int(text)


class Name(StringField):
    def __init__(self, label: str, *, optional: bool = False, **options: Any) -> None:
        super().__init__(label, filters=[lambda text: tidy(text or "")], **options)
        self.optional = optional

    def pre_validate(self, form: Any) -> None:
        if (self.data or not self.optional) and (problem := name_problem(self.data or "")):
            raise ValidationError(problem)


class Day(DateField):
    def __init__(self, label: str, **options: object) -> None:
        super().__init__(label, [validators.Optional()], **options)  # type: ignore[arg-type]

    def gettext(self, string: str) -> str:
        return f"{self.label.text} must be a date, as year-month-day"


def offered(values: Mapping[Any, str] | Iterable[str]) -> list[SelectChoice]:
    """Choices from values with their labels, or from bare values that a template labels."""
    labels = values if isinstance(values, Mapping) else {value: value for value in values}
    return [SelectChoice(value, label) for value, label in labels.items()]


def complain(field: Field, problem: str) -> None:
    field.errors = [*field.errors, problem]
