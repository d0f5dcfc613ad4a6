"""The new-game form: names, then the rules."""

from typing import Any

from wtforms import BooleanField, FieldList, StringField

from ...hearts.cards import FEWEST_SEATS, MOST_PLAYING
from ...hearts.names import seating_problems, tidy
from .fields import complain
from .rules import RulesForm

USUAL_SEATS = 4


class NewGameForm(RulesForm):
    # One more than fits, so that an eleventh player is refused rather than dropped.
    players = FieldList(StringField(filters=[lambda text: tidy(text or "")]), max_entries=MOST_PLAYING + 1)
    three = BooleanField()
    """Without JavaScript a seat can't be removed, so this says that the fourth is blank on purpose."""

    def names(self) -> list[str]:
        """Spare seats at the end were only offered. A blank among the first four is a slip."""
        names = list(self.players.data)
        while len(names) > (FEWEST_SEATS if self.three.data else USUAL_SEATS) and not names[-1]:
            names.pop()
        return names

    def validate(self, extra_validators: Any = None) -> bool:
        valid = super().validate(extra_validators)
        names = self.names()
        problems = seating_problems(names)
        for seat, problem in problems.items():
            advice = "" if names[seat] else "; type one, or remove the seat"
            complain(self.players[seat], f"player {seat + 1}: {problem}{advice}")
        self.players.errors = [entry.errors for entry in self.players] if problems else []
        return valid and not problems
