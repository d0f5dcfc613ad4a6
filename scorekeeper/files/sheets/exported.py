"""Read the scorekeeper's own CSV export, also after a spreadsheet has sorted it or saved it again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from ...hearts.game import Game
from ...hearts.names import tidy
from ...hearts.points import Points
from ...hearts.refusal import Refused, quoted
from ...hearts.rules import Rules
from ..csv_export import GAME_COLUMNS, unguarded
from ..review import Review, check_hand_count
from ..rule_text import parse_rule
from .cells import score, score_problem
from .grid import Grid, Origin, Row, at
from .headings import pass_named, words
from .seating import hands_in_turn

_NEEDED = {"game", "hand", "seat", "player", "points", "rules", "gameid"}
_TITLE_ROWS = 20


@dataclass(slots=True)
class ExportedGame:
    origin: Origin
    columns: Mapping[str, int]
    label: str
    rows: list[Row]

    @property
    def place(self) -> str:
        return self.origin.place(self.rows[0][0])

    def cell(self, row: Row, heading: str) -> str:
        return at(row[1], self.columns.get(heading.replace("_", "")))

    def fact(self, heading: str) -> str:
        """Written on one of the game's rows, which sorting may have moved."""
        return next((cell for row in self.rows if (cell := self.cell(row, heading))), "")


def exported_games(grid: Grid) -> list[ExportedGame] | None:
    """None for any other sheet."""
    for start, (_, header) in enumerate(grid.rows[:_TITLE_ROWS]):  # noqa: B007
        columns = {"".join(words(heading)): column for column, heading in enumerate(header)}
        if columns.keys() >= _NEEDED:
            break
    else:
        return None
    games: dict[tuple[int, int, str], ExportedGame] = {}
    export = 0  # game numbers start again where two exports are joined
    for row in grid.rows[start + 1 :]:
        label = at(row[1], columns["game"])
        if row[1] == header:
            export += 1
        elif at(row[1], columns["player"]) or (score(label) and at(row[1], columns["seat"])):
            number = score(label)
            key = (export, 0, label) if number is None else (export, number, "")
            if key not in games:
                games[key] = ExportedGame(grid.origin, columns, label, [])
            games[key].rows.append(row)
    return [games[key] for key in sorted(games)]


def add_exported(source: ExportedGame, played_on: date | None, review: Review) -> None:
    game_id, stopped, rules_text, note = map(source.fact, GAME_COLUMNS)
    try:
        players, hands = _table(source)
        if not rules_text:
            raise Refused(f"{source.place}: the game's rules are missing")
    except Refused as refusal:
        review.refuse(f"game {score(source.label) or quoted(source.label)}", *refusal.problems)
        return
    check_hand_count(len(hands), source.place)
    try:
        rules = review.rules(_stated(rules_text), len(players))
    except Refused as refusal:
        review.refuse(source.place, *refusal.problems)
        return
    turns = [
        (
            pass_named(source.cell(rows[0], "pass")),
            next((seat for seat, row in enumerate(rows) if _is_marked(source.cell(row, "dealer"))), None),
        )
        for rows in hands
    ]
    scored = hands_in_turn([_points(source, rows, rules, review) for rows in hands], turns, rules)
    marked = (any(_is_marked(source.cell(row, "as_written")) for row in rows) for rows in hands)
    game = Game(
        players,
        rules,
        tuple(
            replace(hand, as_written=True) if mark else hand
            for hand, mark in zip(scored, marked, strict=True)
        ),
        stopped.lower() or None,
        id=unguarded(game_id) or None,
        played_on=played_on,
        note=unguarded(note),
    )
    review.add(
        game, source.place, lambda index: f"hand {index + 1}, {source.origin.place(hands[index][0][0])}"
    )


@lru_cache(maxsize=64)
def _stated(rules_text: str) -> Mapping[str, object]:
    return dict(map(parse_rule, rules_text.split()))


def _is_marked(cell: str) -> bool:
    return cell.lower() in ("yes", "true", "y", "x", "1")


def _table(source: ExportedGame) -> tuple[tuple[str, ...], list[list[Row]]]:
    """The players, and each hand's rows by seat."""
    names: dict[int, str] = {}
    hands: dict[int | None, dict[int, Row]] = {}
    for row in source.rows:
        label, name = source.cell(row, "hand"), source.cell(row, "player")
        seat, number = score(source.cell(row, "seat")), score(label)
        if seat is None or (number is None and (label or source.cell(row, "points"))):
            problem = "the hand and the seat must be whole numbers"
        elif names.setdefault(seat, name) != name:
            problem = f"seat {seat} is both {quoted(names[seat])} and {quoted(name)}"
        elif hands.setdefault(number, {}).setdefault(seat, row) is not row:
            problem = f"seat {seat} already has a row for this hand"
        else:
            continue
        raise Refused(f"{source.origin.place(row[0])}: {problem}")
    numbers = sorted(number for number in hands if number is not None)
    if problems := list(_gaps(source, names, {number: hands[number] for number in numbers})):
        raise Refused(*problems)
    seats = sorted(names)
    players = tuple(tidy(unguarded(names[seat])) for seat in seats)
    return players, [[hands[number][seat] for seat in seats] for number in numbers]


def _gaps(
    source: ExportedGame, names: Mapping[int, str], hands: Mapping[int, Mapping[int, Row]]
) -> Iterator[str]:
    for number, rows in hands.items():
        if len(rows) < len(names):
            missing = next(name for seat, name in names.items() if seat not in rows)
            place = source.origin.place(min(rows.values())[0])
            yield f"{place}: hand {number} has no row for {quoted(missing)}"


def _points(source: ExportedGame, rows: list[Row], rules: Rules, review: Review) -> Points:
    points = []
    for seat, row in enumerate(rows):
        cell = source.cell(row, "points")
        points.append(score(cell) or 0)
        if problem := score_problem(cell):
            review.refuse(source.origin.place(row[0]), f"the score {problem}")
        elif points[seat] != points[rules.side_of(seat)]:
            review.refuse(source.origin.place(row[0]), "partners' rows must both hold their side's points")
    return tuple(points[: len(rules.sides)])
