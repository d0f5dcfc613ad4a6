"""What the titles above a sheet's rows say about them."""

import re
from dataclasses import dataclass, replace

from ..cells.dates import YEAR, date_within, hints_at_a_date, is_about_the_file, is_day_and_month
from ..cells.labels import game_number

_LONGEST_TITLE = 300
_TARGET = re.compile(
    r"\b(?:target|limit|(?:play(?:ed|ing)?|games?|hearts|first|up) to)(?: score)?\W{1,4}"
    rf"(?!{YEAR.pattern})(\d{{2,4}})\b(?![/.-]\d)",
    re.IGNORECASE,
)
_SUBTRACTED_MOON = re.compile(r"(?=.*\bmoon)(?=.*(?:subtract|minus|[-−]26))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Caption:
    day: str = ""
    """As written. It may be only part of a date, such as `Summer 2025`."""
    year: str = ""
    """For the dates below that have none."""
    game: str = ""
    target: int | None = None
    subtracts_moons: bool = False

    def under(self, title: str, follows_scores: bool) -> "Caption":
        """What holds below a further title. A season's title leaves a date that has had no scores yet."""
        title, caption = title[:_LONGEST_TITLE], self
        if target := _TARGET.search(title):
            caption, title = replace(caption, target=int(target[1])), _TARGET.sub("", title)
        if _SUBTRACTED_MOON.match(title):
            caption = replace(caption, subtracts_moons=True)
        if is_about_the_file(title):
            return caption
        if day := date_within(title):
            caption = replace(caption, day=day, game="" if follows_scores else caption.game)
        elif hints_at_a_date(title):
            years = YEAR.findall(title)
            # A season such as `2025/26` doesn't say in which of its years a date lies.
            is_one_year = len(years) == 1 and not re.search(rf"{years[0]} ?[-–/] ?\d\d", title)
            year = years[0] if is_one_year else "" if years else caption.year
            keeps_day = caption.day and not follows_scores and not is_day_and_month(title)
            caption = replace(caption, day=caption.day if keeps_day else title, year=year)
        return replace(caption, game=game_number(title) or caption.game)


def states_the_rules(text: str) -> bool:
    """Such a line holds a number, as `Target, 150` does, and is still a title."""
    return bool(_TARGET.search(text) or _SUBTRACTED_MOON.match(text))
