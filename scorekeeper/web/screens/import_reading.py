"""Read a file as the answers in its preview say, with the fixes that suit that reading."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...files.reader import read
from ...files.reading import Options, Reading, Unread
from ...hearts.refusal import Refused
from ..forms.answers import Answers, typed_date, typed_points

Place = tuple[int, int]
"""The indexes of a game and its hand."""


@dataclass(frozen=True)
class Mend:
    """A hand that is doubtful or was fixed, with what its boxes hold."""

    about: str
    """The answer that holds its fix."""
    place: str
    typed: list[str]
    key: str | None = None
    """Its row's, in a score sheet."""

    @property
    def mistakes(self) -> dict[int, str]:
        """By side."""
        found = {}
        for side, text in enumerate(self.typed):
            try:
                typed_points(text)
            except Refused as refusal:
                found[side] = str(refusal)
        return found


@dataclass(frozen=True)
class Overruled:
    reading: Reading
    as_written: Reading
    """The same games without their fixes, and if possible without what else was said of each."""
    fixes: dict[Place, Mend]

    @classmethod
    def of(cls, data: bytes, rules: Mapping[str, Any], answers: Answers) -> "Overruled":
        layout = _layout(rules, answers)
        options = replace(layout, **_details(answers))
        reading = as_written = read(data, options)
        if options != layout:
            with suppress(Unread):
                plain = read(data, layout)
                if [len(game.hands) for game in plain.games] == [len(game.hands) for game in reading.games]:
                    as_written = plain
        fixes = dict(_fixes(as_written, answers))
        sound = {at: tuple(map(typed_points, fix.typed)) for at, fix in fixes.items() if not fix.mistakes}
        if sound:
            by_row = {key: points for at, points in sound.items() if (key := fixes[at].key)}
            by_index = {at: points for at, points in sound.items() if not fixes[at].key}
            reading = read(data, replace(options, corrected=by_row, fixes=by_index))
        return cls(reading, as_written, fixes)

    @property
    def mends(self) -> dict[Place, Mend]:
        """In the file's order."""
        doubtful = {}
        for doubt in self.reading.doubts:
            points = self.as_written.games[doubt.game].hands[doubt.hand].points or ()
            about = _about_row(doubt.key, points) if doubt.key else f"fix-{doubt.game}-{doubt.hand}"
            doubtful[doubt.game, doubt.hand] = Mend(about, doubt.place, list(map(str, points)), doubt.key)
        return dict(sorted((doubtful | self.fixes).items()))


def _layout(rules: Mapping[str, Any], answers: Answers) -> Options:
    """What decides which games there are, and who plays in them."""
    return Options(
        rules,
        answers.word("dates"),
        answers.word("numbers"),
        players={key: bool(said) for key, said in answers.on("column").items()},
        starts={key: said == ["y"] for key, said in answers.on("start").items()},
        sat_out=answers.on("out"),
    )


def _details(answers: Answers) -> dict[str, Any]:
    days, targets = {}, {}
    for key, said in answers.on("date").items():
        with suppress(Refused):  # The page marks it.
            days[key] = typed_date("".join(said))
    for key, said in answers.on("target").items():
        with suppress(Refused):
            if said:
                targets[key] = typed_points(said[0])
    return {"played_on": days, "targets": targets, "moons_taken": tuple(answers.get("moons") or ())}


def date_mistakes(answers: Answers) -> dict[str, str]:
    """By each game's key."""
    found = {}
    for key, said in answers.on("date").items():
        try:
            typed_date("".join(said))
        except Refused as refusal:
            found[key] = str(refusal)
    return found


def _about_row(key: str, points: tuple[int, ...]) -> str:
    """A fix names the points that it replaces, so it never lands on another reading of its row."""
    return " ".join(["fix", key, *map(str, points)])


def _fixes(reading: Reading, answers: Answers) -> Iterator[tuple[Place, Mend]]:
    places = {(doubt.game, doubt.hand): doubt.place for doubt in reading.doubts}
    for doubt in reading.doubts:
        if typed := answers.get(about := f"fix-{doubt.game}-{doubt.hand}"):
            yield (doubt.game, doubt.hand), Mend(about, doubt.place, typed, doubt.key)
    said = {f"fix {row}": typed for row, typed in answers.on("fix").items()}
    said = dict(_for_partners(said)) | said
    for found in reading.outline.games if said else ():
        if found.index is None:
            continue
        for index, (row, hand) in enumerate(zip(found.rows, reading.games[found.index].hands, strict=False)):
            typed = said.get(about := _about_row(row.key, hand.points or ()))
            if typed and len(typed) == len(hand.points or ()):
                at = found.index, index
                yield at, Mend(about, places.get(at, row.place), typed, row.key)


def _for_partners(fixes: Mapping[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
    """Each fix for four players, as it would be if they were partners."""

    def pooled(typed: list[str]) -> tuple[int, int]:
        first, second, third, fourth = map(typed_points, typed)
        return first + third, second + fourth

    for about, typed in fixes.items():
        _, key, *written = about.split(" ")
        if len(written) == len(typed) == 4:
            with suppress(Refused):
                yield _about_row(key, pooled(written)), list(map(str, pooled(typed)))
