"""From the grids of one file to its games."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ...hearts.cards import MOST_PLAYING
from ...hearts.game import Game
from ...hearts.points import Points
from ...hearts.refusal import Refused, quoted
from ...hearts.rules import resolve
from ..outline import SheetGame
from ..reading import EVERY_ROW, PER_HAND, Ambiguous, Faulty, Options, Reading, TooLarge, Unread
from ..review import Review, check_game_count, check_hand_count
from .advice import likelier_rules, target_counting_every_hand
from .blocks import Block, Layout, find_blocks
from .cells import UNCALCULATED, score, score_problem
from .columns import long_columns, wide_columns
from .dates import settle_dates
from .delimited import read_text, rows_with_stray_quotes
from .exported import ExportedGame, add_exported, exported_games
from .fit import Fit
from .grid import Grid, at
from .grouping import MOST_NAMES, gather_hands, group_games, overruled
from .headings import Role, is_name, role_of
from .lines import Line, long_lines, wide_lines
from .numbers import Play, choose_numbers, read_plays
from .seating import dealer_seat, hands_in_turn, paired_players, pooled, resting_seat, seated_columns
from .turned import turn

_OPENING = 300_000  # characters: room for too long a game, or for too many short ones
_MOST_SPARE_CELLS = 3_000_000  # that a very wide sheet has us look at, beyond those that it holds
_NO_SCORES = (
    "no scores were found; a sheet needs a row of the players' names above their points, "
    "a row for each player, or columns headed Player and Points"
)


class _Found(NamedTuple):
    exported: list[ExportedGame]
    plays: list[Play]
    dates: dict[str, date]
    numbers: str


def read_text_sheet(text: str, review: Review) -> Reading:
    if len(text) > 2 * _OPENING:
        _check_opening(text[: text.rfind("\n", 0, _OPENING) + 1 or _OPENING], review.options)
    return read_sheets([read_text(text)], review)


def _check_opening(opening: str, options: Options) -> None:
    """A long sheet whose first rows are already past a limit, or only prose, is refused without reading the rest."""
    try:
        grid = read_text(opening)
        _find([grid], Fit(options.rules), Review(options))
    except Refused as refusal:
        # Anything else, the whole sheet may settle.
        if isinstance(refusal, TooLarge) or (isinstance(refusal, Faulty) and not refusal.read_to_end):
            raise
    else:
        tables = (block for block in find_blocks(grid) if block.rows and block.layout is not Layout.UNKNOWN)
        if len(grid.rows) > 100 and not any(tables):
            raise Refused(_NO_SCORES)


def read_sheets(grids: list[Grid], review: Review) -> Reading:
    try:
        return _read(grids, review)
    except Unread as refusal:
        refusal.outline = review.outline
        raise


def _read(grids: list[Grid], review: Review) -> Reading:
    fit = Fit(review.options.rules)
    exported, plays, dates, numbers = _find(grids, fit, review)
    for source in exported:
        add_exported(source, dates.get(source.fact("date")), review)
    overrun = [
        game
        for number, play in enumerate(plays, start=1)
        if (game := _add_play(play, number if len(plays) > 1 else None, dates, fit, review))
    ]
    if plays and review.doubts and (advice := likelier_rules(review.games, fit)):
        review.note(advice)
    if better_target := target_counting_every_hand(overrun) if overrun else None:
        review.note(f"a target of {better_target} would count every hand")
    reading = review.reading()
    if not reading.games and all(exported_games(grid) is None for grid in grids):
        raise Unread(_NO_SCORES)
    return replace(
        reading, states_rules=not plays, numbers=numbers if plays else PER_HAND, better_target=better_target
    )


def _find(grids: list[Grid], fit: Fit, review: Review) -> _Found:
    """The games, within the limits but not yet scored."""
    exported: list[ExportedGame] = []
    tables: list[tuple[Layout, list[Line]]] = []
    for grid in grids:
        found = len(exported) + len(tables)
        if (own := exported_games(grid)) is not None:
            exported += own
            continue
        for table in _tables(grid, fit, review):
            tables.append(table)
            check_game_count(len(tables))
        if grid.rows and len(exported) + len(tables) == found:
            review.note(f"worksheet {quoted(grid.title)} has no hands, and was left out")
    check_game_count(len(exported))

    dates = _dates(exported, [lines for _, lines in tables], review)
    games = [
        game
        for layout, lines in tables
        for game in group_games(gather_hands(lines, review) if layout is Layout.LONG else lines, review)
    ]
    games = overruled(games, review)
    check_game_count(len(exported) + len(games))
    for lines in games:
        if sum(map(bool, map(score, lines[0].cells))) > MOST_NAMES:
            raise TooLarge(f"{lines[0].place}: a game can have at most {MOST_PLAYING} players")
        _check_cells(lines, review)
    try:
        numbers = review.options.numbers or choose_numbers(games, fit)
    except Ambiguous:
        review.reading()  # refuses if cells are unreadable, which no answer would mend
        raise
    plays = [play for lines in games for play in read_plays(lines, numbers, fit)]
    check_game_count(len(exported) + len(plays))
    for play in plays:
        check_hand_count(len(play.points), play.lines[0].place)
    return _Found(exported, plays, dates, numbers)


def _tables(grid: Grid, fit: Fit, review: Review) -> Iterator[tuple[Layout, list[Line]]]:
    for number in rows_with_stray_quotes(grid):
        review.refuse(grid.origin.place(number), "a stray quotation mark joins it to the rows below")
    for block in find_blocks(grid):
        _check_size(block)
        if {"rules", "variant"} & set(map(str.lower, block.header)):
            review.note("the sheet's own column of rules was not read; check the rules assumed")
        found = False
        for lines in _lines(block, fit, review):
            if any(not line.is_total for line in lines):
                found = True
                yield block.layout, lines
        if block.rows and not found and (block.header or len(block.rows) > 1):
            place = block.origin.place(block.rows[0].number)
            review.note(
                f"{place}: no hands were recognised in the table that starts here, so it was left out"
            )


def _check_size(block: Block) -> None:
    """Refuses what is plainly past a limit, before the slower steps."""
    roles = list(map(role_of, block.header))
    names = sum(map(is_name, block.header))
    if names > MOST_PLAYING and sum(max(names - len(row.cells), 0) for row in block.rows) > _MOST_SPARE_CELLS:
        raise TooLarge(f"the sheet has too many rows for its {names:,} columns; delete the unused columns")
    if Role.GAME in roles and block.layout is not Layout.UNKNOWN:
        column = roles.index(Role.GAME)
        labels = {at(row.cells, column) for row in block.rows}
        check_game_count(len({score(label) for label in labels} - {None}))


def _lines(block: Block, fit: Fit, review: Review) -> Iterator[list[Line]]:
    if block.layout is Layout.LONG:
        yield long_lines(block, long_columns(block), review)
    elif block.layout is not Layout.UNKNOWN:
        for wide in turn(block) if block.layout is Layout.TURNED else [block]:
            tables = wide_columns(wide, fit, review)
            # Each of the tables that lie side by side looks for labels across the whole row.
            if len(tables) > 10 and len(tables) * len(wide.header) * len(wide.rows) > _MOST_SPARE_CELLS:
                raise TooLarge("the sheet has too many games side by side; put them below one another")
            for columns in tables:
                if len(columns.players) > (0 if block.header else 1):
                    yield wide_lines(wide, columns, fit, review)


def _dates(exported: list[ExportedGame], tables: list[list[Line]], review: Review) -> dict[str, date]:
    """Also respells each line's date, so that two spellings of one day stay in one game."""
    places = {source.fact("date"): source.place for source in reversed(exported)}
    for lines in tables:
        for line in lines:
            if line.day not in places:
                places[line.day] = line.place
    places.pop("", None)
    dates = settle_dates(places, review)
    spellings = {text: day.isoformat() for text, day in dates.items()}
    for lines in tables:
        for line in lines:
            line.day = spellings.get(line.day, line.day)
    return dates | {day.isoformat(): day for day in dates.values()}


def _check_cells(lines: list[Line], review: Review) -> None:
    if not any(map(score_problem, {cell for line in lines for cell in line.cells})):
        return
    for line in lines:
        for name, cell in zip(line.names, line.cells, strict=True):
            if line.is_total and cell == UNCALCULATED:
                review.note(
                    f"{line.place}: the total's formulas have no saved results, so it was not checked"
                )
            elif not line.is_total and (problem := score_problem(cell)):
                review.refuse(line.place, f"the score for {quoted(name)} {problem}")


def _add_play(
    play: Play, number: int | None, dates: Mapping[str, date], fit: Fit, review: Review
) -> Game | None:
    """The game, if it runs past its end."""
    first = play.lines[0]
    label = f"game {first.game if first.game.isdecimal() else number}, " if number else ""
    place = label + first.place
    for note in play.notes:
        review.note(note)
    options, seated = review.options, seated_columns(play, fit)
    if first.key in options.sat_out:
        seated = [column for column, name in enumerate(first.names) if name not in options.sat_out[first.key]]
    absent = tuple(name for column, name in enumerate(first.names) if column not in seated)
    played_on = options.played_on.get(first.key, dates.get(first.day))
    review.outline.games.append(
        found := SheetGame(first.key, first.place, play.lines, first.names, absent, played_on)
    )
    try:
        game = _game(play, seated, fit, review)
    except Refused as refusal:
        review.refuse(place, *refusal.problems)
        return None

    def hand_place(index: int) -> str:
        line = play.lines[index]
        return f"{label}hand {index + 1 if line.hand is None else line.hand}, {line.place}"

    doubts = len(review.doubts)
    found.index = len(review.games)
    sheet = review.add(replace(game, played_on=played_on), place, hand_place)
    # A hand with an unreadable cell is already refused, and its sum says nothing more.
    review.doubts[doubts:] = [
        replace(
            doubt, key=play.lines[doubt.hand].key, as_moon=fit.as_moon(game.hands[doubt.hand].points or ())
        )
        for doubt in review.doubts[doubts:]
        if not any(map(score_problem, play.lines[doubt.hand].cells))
    ]
    if sheet is None:
        return None
    if sheet.status == "playing":
        review.games[-1] = replace(review.games[-1], stopped="called")
    elif not sheet.rows[-1].counted:
        counted = len(sheet.counted)
        end = "last hand" if counted == game.rules.hand_limit else f"target of {game.rules.target}"
        review.note(
            f"{hand_place(counted)}: the game runs past its {end}, so from here its hands don't count"
        )
        found.better_target = target_counting_every_hand([sheet.game])
        return sheet.game
    return None


def _game(play: Play, seated: list[int], fit: Fit, review: Review) -> Game:
    names, points = play.lines[0].names, play.points
    if len(seated) < len(names):
        absent = ", ".join(quoted(name) for column, name in enumerate(names) if column not in seated)
        review.note(f"{absent} sat out where the sheet has no scores for them")
        names = tuple(names[column] for column in seated)
        points = [tuple(scores[column] for column in seated) for scores in points]
    stated = {}
    if len(names) == 2:
        names = paired_players(names)
        if review.options.rules.get("partners") is False:
            raise Refused("two columns of scores need the rule partners=true")
        if not fit.rules.partners:
            stated = {"partners": True}
            review.note("the sheet names pairs, so it was read as a game of partners")
    elif fit.rules.partners and len(names) == 4:
        points = pooled(points, fit)
    game, options = Game(names, review.rules(stated, len(names))), review.options
    if (target := options.targets.get(play.lines[0].key)) is not None:
        game = replace(game, rules=resolve({**options.rules, **stated, "target": target}, len(names)))

    def mended(line: Line, written: Points) -> Points:
        if len(corrected := options.corrected.get(line.key, ())) == len(written):
            return corrected
        is_taken = EVERY_ROW in options.moons_taken or line.key in options.moons_taken
        return (is_taken and fit.as_moon(written)) or written

    if options.corrected or options.moons_taken:
        points = list(map(mended, play.lines, points))

    def dealer(line: Line) -> int | None:
        if line.dealer or not game.rules.dealer_sits_out:
            return dealer_seat(line.dealer, names)
        return resting_seat([line.cells[column] for column in seated])

    turns = ((line.passing, dealer(line)) for line in play.lines)
    return replace(game, hands=hands_in_turn(points, turns, game))
