"""The forms that set when a group's season starts, and which of its nights count in the league."""

from calendar import month_name

from wtforms import Form, SelectField

from ...nights.league import MOST_BEST_NIGHTS
from ..fields import WholeNumber, offered


class SeasonForm(Form):
    month = SelectField(
        "A season starts in",
        choices=offered(dict(enumerate(month_name[1:], 1))),
        coerce=int,
        description="Each season has its champion. Past seasons are divided again, and no game changes.",
    )


class LeagueForm(Form):
    best = WholeNumber(
        "Nights that count",
        range(1, MOST_BEST_NIGHTS + 1),
        description="Only so many of each player’s best nights count in a season, so a missed one does less harm. "
        "Leave it blank to count them all.",
    )
