"""From the grids of one file to its games."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ...hearts.cards import MOST_PLAYING
from ...hearts.names import folded
from ...hearts.refusal import Refused, quoted
from ..reading import FINAL, PER_HAND, Ambiguous, Faulty, Options, Reading, TooLarge, Unread
from ..review import Review, check_game_count, check_hand_count
from .advice import likelier_rules, target_counting_every_hand
from .blocks import Block, Layout, bare_block, find_blocks
from .cells import UNCALCULATED, score, score_problem
from .columns import wide_columns
from .dates import settle_dates
from .delimited import read_text, rows_with_stray_quotes, with_labels_apart
from .exported import ExportedGame, add_exported, exported_games
from .finals import mark_finals
from .fit import Fit
from .games import add_play
from .grid import Grid, at
from .grouping import MOST_NAMES, gather_hands, group_games, overruled
from .headings import Role, is_name, role_of
from .lines import Line, wide_lines
from .long import long_lines
from .midnight import past_midnight
from .numbers import Play, choose_numbers, read_plays
from .totals import split_pairs
from .turned import turn
from .unused import Ledger

_OPENING = 300_000  # characters: room for too long a game, or for too many short ones
_LONGEST_PREFACE = 100  # rows of that opening, if it holds no table
_MOST_SPARE_CELLS = 3_000_000  # that a very wide sheet has us look at, beyond those that it holds
_FEW_TABLES = 10  # side by side, which cost too little to weigh
_MOST_NAMED = 5  # places, in a note about many games
_NO_SCORES = (
    "no scores were found; a sheet needs a row of the players' names above their points, "
    "a row for each player, or columns headed Player and Points"
)


class _Found(NamedTuple):
    grids: list[Grid]
    exported: list[ExportedGame]
    plays: list[Play]
    dates: dict[str, date]
    numbers: str
    ledger: Ledger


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
        if len(grid.rows) > _LONGEST_PREFACE and not any(tables):
            raise Refused(_NO_SCORES)


def read_sheets(grids: list[Grid], review: Review) -> Reading:
    try:
        return _read(grids, review)
    except Unread as refusal:
        refusal.outline = review.outline
        raise


def _read(grids: list[Grid], review: Review) -> Reading:
    fit = Fit(review.options.rules)
    grids, exported, plays, dates, numbers, ledger = _find(grids, fit, review)
    for source in exported:
        add_exported(source, dates.get(source.fact("date")), review)
        ledger.claim_cells(source.origin.index, (number for number, _ in source.rows), source.read)
    overrun = [
        game
        for number, play in enumerate(plays, start=1)
        if (game := add_play(play, number if len(plays) > 1 else None, dates, fit, review, ledger))
    ]
    if plays and review.doubts and (advice := likelier_rules(review.games, fit)):
        review.note(advice)
    if better_target := target_counting_every_hand(overrun) if overrun else None:
        review.note(f"a target of {better_target} would count every hand")
    finals = [play for play in plays if play.lines[0].is_final]
    if finals and review.options.numbers != FINAL:
        review.note(f"read as a whole game's final scores: {_places(finals)}")
    if heirs := list(_dated_from_above(plays, dates, review.options)):
        review.note(f"with no date of its own, a game took that of the game before: {_places(heirs)}")
    taken = {dates.get(line.day) for play in plays for line in play.lines}
    ledger.list_unused(grids, {text for text, day in dates.items() if day in taken}, review.outline)
    reading = review.reading()
    if not reading.games and all(exported_games(grid) is None for grid in grids):
        raise Unread(_NO_SCORES)
    numbers = FINAL if plays and len(finals) == len(plays) else numbers if plays else PER_HAND
    return replace(reading, states_rules=not plays, numbers=numbers, better_target=better_target)


def _places(plays: list[Play]) -> str:
    more = f" and {len(plays) - _MOST_NAMED:,} more" if len(plays) > _MOST_NAMED else ""
    return "; ".join(play.lines[0].place for play in plays[:_MOST_NAMED]) + more


def _dated_from_above(plays: list[Play], dates: Mapping[str, date], options: Options) -> Iterator[Play]:
    seen = set()
    for play in plays:
        first, last = play.lines[0], play.lines[-1]
        if (
            first.day in dates
            and (first.origin.index, first.dated_at) in seen
            and first.key not in options.played_on
        ):
            yield play
        seen |= {(line.origin.index, line.dated_at) for line in (first, last)}


def _find(grids: list[Grid], fit: Fit, review: Review) -> _Found:
    """The games, within the limits but not yet scored."""
    ledger, owns = Ledger(), list(map(exported_games, grids))
    exported = [game for own in owns for game in own or ()]
    check_game_count(len(exported))
    grids = [with_labels_apart(grid) if own is None else grid for grid, own in zip(grids, owns, strict=True)]
    others = [grid for grid, own in zip(grids, owns, strict=True) if own is None]
    tables = _tables(others, bool(exported), fit, review, ledger)
    dates = _dates(exported, [lines for _, lines in tables], review)
    hands = [gather_hands(lines, review) if is_long else lines for is_long, lines in tables]
    for lines in hands:
        split_pairs(lines, fit)
    mark_finals(hands, review.options.numbers, fit)
    games = [game for lines in hands for game in group_games(lines, review)]
    check_game_count(len(exported) + len(games))
    for lines in games:
        if sum(map(bool, lines[0].points)) > MOST_NAMES:
            raise TooLarge(f"{lines[0].place}: a game can have at most {MOST_PLAYING} players")
        _check_cells(lines, review)
    try:
        numbers = review.options.numbers or choose_numbers(games, fit)
    except Ambiguous:
        review.reading()  # refuses if cells are unreadable, which no answer would mend
        raise
    games = overruled(past_midnight(games, numbers, fit, review), review)
    plays = _without_summaries([play for lines in games for play in read_plays(lines, numbers, fit)])
    check_game_count(len(exported) + len(plays))
    for play in plays:
        check_hand_count(len(play.points), play.lines[0].place)
    for lines in games:
        for line in lines:
            if any(line.cells) and not any(line.points) and line.day == lines[0].day:
                ledger.claim(line)  # a row of zeros, ruled in advance
    return _Found(grids, exported, plays, dates, numbers, ledger)


def _without_summaries(plays: list[Play]) -> list[Play]:
    """Final scores that repeat the totals of a game whose hands are here too are that game, not another."""

    def result(play: Play) -> frozenset[tuple[str, int]]:
        scores = zip(play.lines[0].names, play.totals, strict=True)
        return frozenset((folded(name), total) for name, total in scores if total)

    if not any(play.lines[0].is_final for play in plays):
        return plays
    played = {result(play) for play in plays if not play.lines[0].is_final}
    return [play for play in plays if not play.lines[0].is_final or result(play) not in played]


def _tables(
    grids: list[Grid], has_games: bool, fit: Fit, review: Review, ledger: Ledger
) -> list[tuple[bool, list[Line]]]:
    """Each table's lines, with whether they hold one player each."""
    tables: list[tuple[bool, list[Line]]] = []
    left_out: list[str] = []

    def read(block: Block) -> bool:
        count = len(tables)
        _check_size(block)
        for lines in _lines(block, fit, review):
            if any(not line.is_total or line.game or line.day for line in lines):
                tables.append((block.layout is Layout.LONG, lines))
                check_game_count(len(tables))
        ledger.claim_headings(block)
        return len(tables) > count

    standings = []
    for grid in grids:
        count = len(tables)
        for number in rows_with_stray_quotes(grid):
            review.refuse(grid.origin.place(number), "a stray quotation mark joins it to the rows below")
        for block in find_blocks(grid):
            if {"rules", "variant"} & set(map(str.lower, block.header)):
                review.note("the sheet's own column of rules was not read; check the rules assumed")
            if block.layout is Layout.STANDINGS and sum(map(bool, block.header)) == 2:
                standings.append(replace(block, layout=Layout.LONG))
            if not read(block) and block.rows and (block.header or len(block.rows) > 1):
                place = block.origin.place(block.rows[0].number)
                left_out.append(
                    f"{place}: no hands were recognised in the table that starts here, so it was left out"
                )
        if grid.rows and len(tables) == count:
            left_out.append(f"worksheet {quoted(grid.title)} has no hands, and was left out")
    if tables or has_games:
        for note in left_out:
            review.note(note)
    elif not [block for block in standings if read(block)]:
        # The user may yet say which columns are players.
        for grid in grids:
            read(bare_block(grid))
    return tables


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
        yield long_lines(block, fit, review)
    elif block.layout not in (Layout.UNKNOWN, Layout.STANDINGS):
        for wide in turn(block) if block.layout is Layout.TURNED else [block]:
            tables = wide_columns(wide, fit, review)
            if (
                len(tables) > _FEW_TABLES
                and len(tables) * len(wide.header) * len(wide.rows) > _MOST_SPARE_CELLS
            ):
                raise TooLarge("the sheet has too many games side by side; put them below one another")
            for columns in tables:
                if len(columns.players) > (0 if block.header else 1):
                    yield wide_lines(wide, columns, fit)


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
