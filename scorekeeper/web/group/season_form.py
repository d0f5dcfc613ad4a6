"""The form that sets when a group's season starts."""

from calendar import month_name

from wtforms import Form, SelectField

from ..fields import offered


class SeasonForm(Form):
    month = SelectField(
        "A season starts in",
        choices=offered(dict(enumerate(month_name[1:], 1))),
        coerce=int,
        description="Each season has its champion. Past seasons are divided again, and no game changes.",
    )
