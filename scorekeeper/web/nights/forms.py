"""The organiser's forms: a new night, its details, a table's totals and a penalty."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from wtforms import BooleanField, Field, FieldList, Form, RadioField, TextAreaField, ValidationError

from ...hearts.cards import MOST_SEATS
from ...hearts.checks import MOST_EXTRA, MOST_POINTS
from ...hearts.names import folded, name_problem, tidy
from ...hearts.refusal import quoted
from ...hearts.rule_options import MOST_HANDS
from ...nights.ranking import RANKINGS
from ...nights.tables import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS
from ...store.nights.night import Night
from ...store.nights.starting import NewNight
from ..fields import Name, WholeNumber, offered
from ..group.rules_form import RulesForm

USUAL_ROUNDS = USUAL_HANDS = 4


def _is_filled(form: Form, field: Field) -> None:
    if field.data is None and not field.errors:
        raise ValidationError(f"{field.label.text}: type a number")


def _ranking_field() -> RadioField:
    return RadioField("Ranking", choices=offered(RANKINGS), default=RANKINGS[0])


class NewNightForm(RulesForm):
    names = TextAreaField("Who’s here?", description="One name on each line.")
    rounds = WholeNumber("Rounds", range(1, MOST_ROUNDS + 1), validators=[_is_filled], default=USUAL_ROUNDS)
    hands = WholeNumber(
        "Hands in each", range(1, MOST_HANDS + 1), validators=[_is_filled], default=USUAL_HANDS
    )
    ranking = _ranking_field()
    final = BooleanField()
    name = Name("The night’s name", optional=True, description="Optional. It shows on the board.")

    def __init__(self, formdata: Any, last: Night | None) -> None:
        """It opens with the choices of the `last` night."""
        if last is None or formdata:
            super().__init__(formdata or None)
        else:
            choices = {"rounds": last.round_count, "hands": last.hands or USUAL_HANDS}
            super().__init__(data=choices | {"ranking": last.ranked_by, "final": last.final})
            self.show({**self.values, **last.rules, "hand_limit": None})
        self.ticked: list[str] = formdata.getlist("here")

    def offer(self, names: Sequence[str], regulars: Sequence[str]) -> None:
        """Opens with names from the new-game form: the regulars ticked, and the others typed."""
        known = {folded(name): name for name in regulars}
        self.ticked = [known[folded(name)] for name in names if folded(name) in known]
        self.names.data = "\n".join(name for name in names if folded(name) not in known)

    def everyone(self) -> list[str]:
        """The regulars who were ticked, and then the names that were typed."""
        return [tidy(name) for name in (*self.ticked, *(self.names.data or "").splitlines()) if folded(name)]

    def validate_names(self, field: Field) -> None:
        names, seen = self.everyone(), set()
        if len(names) > MOST_PLAYERS:
            raise ValidationError(f"a night has at most {MOST_PLAYERS} players, and this has {len(names)}")
        for name in names:
            if problem := name_problem(name):
                raise ValidationError(f"{quoted(name)}: {problem}")
            if folded(name) in seen:
                raise ValidationError(f"{quoted(name)} is listed twice; give two people different names")
            seen.add(folded(name))
        if len(names) < FEWEST_PLAYERS:
            raise ValidationError(
                f"a night needs at least {FEWEST_PLAYERS} players, and this has {len(names)}; "
                "type one name on each line"
            )

    def rarer(self) -> Iterator[tuple[str, list[Field]]]:
        """The hand limit is left out, since `hands` sets it."""
        for heading, fields in super().rarer():
            yield heading, [field for field in fields if field.name != "hand_limit"]

    def night(self, played_on: date) -> NewNight:
        return NewNight(
            self.everyone(),
            self.values | {"hand_limit": self.hands.data},
            self.rounds.data or 1,
            self.ranking.data,
            self.final.data,
            self.name.data or "",
            played_on,
        )


class DetailsForm(Form):
    name = Name("The night’s name", optional=True)
    ranking = _ranking_field()


class ArrivalForm(Form):
    name = Name("Who has arrived?")


class TotalsForm(Form):
    totals = FieldList(
        WholeNumber("Total", range(-MOST_POINTS, MOST_POINTS + 1), validators=[_is_filled]),
        max_entries=MOST_SEATS,
    )
    as_written = BooleanField("Save them as written")


class PenaltyForm(Form):
    points = WholeNumber("Points to add", range(-MOST_EXTRA, MOST_EXTRA + 1), validators=[_is_filled])
