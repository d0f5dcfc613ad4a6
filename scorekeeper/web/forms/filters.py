"""The form that picks which games a page is about."""

from wtforms import (
    Form,
    SelectField,
)

from ...hearts.presets import PRESETS
from ...store.history import Filter
from ...store.models import LARGEST_ID
from .fields import Day, WholeNumber, offered

_IDS = range(1, LARGEST_ID)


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
