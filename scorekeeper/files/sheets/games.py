"""From one game's numbers to a game under review, with whatever the user should know about it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date

from ...hearts.game import LONGEST_NOTE, Game
from ...hearts.names import is_plain_text
from ...hearts.points import Points
from ...hearts.refusal import Refused, quoted
from ...hearts.rules import resolve
from ...hearts.sheet import Sheet, replay
from ..outline import SheetGame
from ..reading import EVERY_ROW
from ..review import Review
from .advice import target_counting_every_hand
from .cells import score, score_problem
from .dates import is_next_day
from .fit import Fit
from .lines import Line
from .numbers import Play
from .seating import (
    LONGEST_CLEAN_RUN,
    USUAL_TABLE,
    dealer_seat,
    hands_in_turn,
    paired_players,
    pooled,
    resting_seat,
    seated_columns,
)
from .totals import agreement, compared
from .unused import Ledger


def add_play(
    play: Play, number: int | None, dates: Mapping[str, date], fit: Fit, review: Review, ledger: Ledger
) -> Game | None:
    """The game, if it runs past its end."""
    first, options = play.lines[0], review.options
    label = f"game {first.game if first.game.isdecimal() else number}, " if number else ""
    place = label + first.place
    if first.key in options.sat_out:
        seated = [column for column, name in enumerate(first.names) if name not in options.sat_out[first.key]]
    else:
        seated = seated_columns(play, fit)
    absent = tuple(name for column, name in enumerate(first.names) if column not in seated)
    played_on = options.played_on.get(first.key, dates.get(first.day))
    found = SheetGame(first.key, first.place, play.lines, first.names, absent, played_on)
    review.outline.games.append(found)
    for line in play.lines:
        ledger.claim(line)
    for note in play.notes:
        review.note(note)
    try:
        game = _mended(_game(play, seated, played_on, fit, review), play, seated, fit, review)
    except Refused as refusal:
        review.refuse(place, *refusal.problems)
        return None

    def hand_place(index: int) -> str:
        line = play.lines[index]
        return f"{label}hand {index + 1 if line.hand is None else line.hand}, {line.place}"

    index, doubts = len(review.games), len(review.doubts)
    sheet = review.add(game, place, hand_place)
    found.index = index if len(review.games) > index else None
    # A hand with an unreadable cell is already refused, and its sum says nothing more.
    review.doubts[doubts:] = [
        replace(
            doubt, key=play.lines[doubt.hand].key, as_moon=_as_moon(sheet, doubt.hand, fit) if sheet else None
        )
        for doubt in review.doubts[doubts:]
        if not any(map(score_problem, play.lines[doubt.hand].cells))
    ]
    if sheet is None:
        return None
    _check_totals(play, sheet.game, seated, fit, review, ledger)
    runs_over = bool(sheet.rows) and not sheet.rows[-1].counted
    if sheet.status == "playing":
        review.games[-1] = replace(review.games[-1], stopped="called")
    elif runs_over:
        counted = len(sheet.counted)
        end = "last hand" if counted == game.rules.hand_limit else f"target of {game.rules.target}"
        review.note(
            f"{hand_place(counted)}: the game runs past its {end}, so from here its hands don't count"
        )
        found.better_target = target_counting_every_hand([sheet.game])
    for note in _remarks(play, seated, place, dates, fit):
        review.note(note)
    return sheet.game if runs_over else None


def _game(play: Play, seated: list[int], played_on: date | None, fit: Fit, review: Review) -> Game:
    first, points = play.lines[0], play.points
    names = tuple(first.names[column] for column in seated)
    if len(names) < len(first.names):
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
        points = [fit.by_side(points[0])] if first.is_final else pooled(points, fit)
    if (target := review.options.targets.get(first.key)) is None:
        rules = review.rules(stated, len(names))
    else:
        rules = resolve({**review.options.rules, **stated, "target": target}, len(names))
    if first.is_final:
        return Game(names, rules, played_on=played_on, note=_note(play), opening=points[0])

    def dealer(line: Line) -> int | None:
        if line.dealer or not rules.dealer_sits_out:
            return dealer_seat(line.dealer, names) if line.dealer else None
        return resting_seat([line.cells[column] for column in seated])

    turns = ((line.passing, dealer(line)) for line in play.lines)
    return Game(
        names, rules, hands_in_turn(points, turns, Game(names, rules)), played_on=played_on, note=_note(play)
    )


def _note(play: Play) -> str:
    """From a column of notes, so that the game can be found by it."""
    notes = dict.fromkeys(" ".join(line.note[:LONGEST_NOTE].split()) for line in play.lines if line.note)
    return "; ".join(filter(is_plain_text, notes))[:LONGEST_NOTE]


def _mended(game: Game, play: Play, seated: list[int], fit: Fit, review: Review) -> Game:
    """With the user's corrections, and moons that were written as taken if they or the sheet's totals say so."""
    options, changes = review.options, dict[int, Points]()
    is_asked = options.moons_taken or play.checks
    if is_asked and game.hands and any(fit.as_moon(each, range(len(each))) for each in _points(game)):
        sheet = replay(game)
        moons = {index: moon for index in range(len(game.hands)) if (moon := _as_moon(sheet, index, fit))}
        as_moons = _by_column(play, _with_points(game, moons), seated, fit)
        is_proven = as_moons and agreement(play.checks, as_moons, fit) > agreement(
            play.checks, play.points, fit
        )
        for index, moon in moons.items():
            line = play.lines[index]
            if is_proven:
                review.note(
                    f"{line.place}: the sheet's totals show that this is a moon, written as the cards taken"
                )
            if is_proven or EVERY_ROW in options.moons_taken or line.key in options.moons_taken:
                changes[index] = moon
    for index, line in enumerate(play.lines) if options.corrected and game.hands else ():
        if len(corrected := options.corrected.get(line.key, ())) == len(game.rules.sides):
            changes[index] = corrected
    return _with_points(game, changes) if changes else game


def _as_moon(sheet: Sheet, hand: int, fit: Fit) -> Points | None:
    row = sheet.rows[hand]
    if not row.misfit or not row.moon_allowed:
        return None
    return fit.as_moon(row.points, row.table.sides_playing(row.turn))


def _points(game: Game) -> list[Points]:
    return [hand.points or () for hand in game.hands]


def _with_points(game: Game, changes: Mapping[int, Points]) -> Game:
    hands = (replace(hand, points=changes.get(index, hand.points)) for index, hand in enumerate(game.hands))
    return replace(game, hands=tuple(hands))


def _by_column(play: Play, game: Game, seated: list[int], fit: Fit) -> list[Points] | None:
    """The game's hands as the sheet would write them. None if a side's new score can't be shared out."""
    rows = []
    for written, points in zip(play.points, _points(game), strict=True):
        if len(points) < len(seated):
            own = tuple(written[column] for column in seated)
            if points != own[:2] and points == (own[0] + own[2], own[1] + own[3]):
                points = own
            elif fit.is_mirrored(own):
                points *= 2
            else:
                return None
        by_column = dict(zip(seated, points, strict=True))
        rows.append(tuple(by_column.get(column, each) for column, each in enumerate(written)))
    return rows


def _check_totals(
    play: Play, game: Game, seated: list[int], fit: Fit, review: Review, ledger: Ledger
) -> None:
    """Against the hands as they now stand, so that a correction which mends a total ends its note."""
    if not play.checks or not game.hands or not (points := _by_column(play, game, seated, fit)):
        return
    for check, wrong in compared(play.checks, points, fit):
        ledger.claim(check.line, with_totals=check.is_beside)
        if wrong:
            review.note(f"{check.line.place}: the total disagrees with the hands: it gives {wrong}")


def _remarks(play: Play, seated: list[int], place: str, dates: Mapping[str, date], fit: Fit) -> Iterator[str]:
    """What was assumed, or looks wrong, in a game that can be scored."""
    first = play.lines[0]
    scored = [any(points[column] for points in play.points) for column in range(len(first.names))]
    for column, name in enumerate(first.names):
        if scored[column]:
            if column not in seated:
                yield f"{place}: {quoted(name)} sat out, so their scores were not used"
        elif column not in seated:
            yield f"{quoted(name)} sat out where the sheet has no scores for them"
        elif (
            first.is_final
            or len(play.points) > LONGEST_CLEAN_RUN
            or sum(scored) >= USUAL_TABLE
            or all(score(line.cells[column]) is None for line in play.lines)
        ):
            yield f"{place}: {quoted(name)} has no points at all, and was read as playing; check that they did"
    for line in play.lines:
        if line.day != first.day and line.day in dates and not is_next_day(first.day, line.day):
            yield f"{line.place}: its date, {line.day}, was not used, since the game began in {first.place}"
            break
    if first.is_final and not fit.may_add_up(play.totals):
        yield f"{place}: the final scores add up to {sum(play.totals)}, which no number of hands gives"
