"""The new-game form: names, then the rules."""

from typing import Any

from wtforms import BooleanField, FieldList, StringField, ValidationError

from ...hearts.cards import FEWEST_SEATS, MOST_PLAYING
from ...hearts.names import name_problems_by_seat, tidy
from ...hearts.presets import set_name_problem
from ..fields import Name, complain
from .rules_form import RulesForm

USUAL_SEATS = 4


class NewGameForm(RulesForm):
    # One more than fits, so that an eleventh player is refused rather than dropped.
    players = FieldList(StringField(filters=[lambda text: tidy(text or "")]), max_entries=MOST_PLAYING + 1)
    three = BooleanField()
    """Without JavaScript a seat can't be removed, so this says that the fourth is blank on purpose."""
    set_name = Name(
        "Keep these rules as",
        optional=True,
        description="Next time they are one tap. Give a name again to update its rules.",
    )

    def validate_set_name(self, field: Name) -> None:
        if field.data and (problem := set_name_problem(field.data)):
            raise ValidationError(problem)

    def names(self) -> list[str]:
        """Blank seats at the end are ignored, but a blank among the first four is a mistake."""
        names = list(self.players.data)
        while len(names) > (FEWEST_SEATS if self.three.data else USUAL_SEATS) and not names[-1]:
            names.pop()
        return names

    def validate(self, extra_validators: Any = None) -> bool:
        valid = super().validate(extra_validators)
        names = self.names()
        self.fit_passing(len(names))
        problems = name_problems_by_seat(names)
        for seat, problem in problems.items():
            advice = "" if names[seat] else "; type one, or remove the seat"
            complain(self.players[seat], f"player {seat + 1}: {problem}{advice}")
        self.players.errors = [entry.errors for entry in self.players] if problems else []
        return valid and not problems
