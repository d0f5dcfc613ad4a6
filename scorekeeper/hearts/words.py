"""Hands and rules in the table's words."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any

from .cards import BONUS_POINTS, NO_TRICKS_POINTS, VARIANTS, face
from .game import Game
from .passing import Turn
from .presets import PRESETS, house_rules, preset_of
from .rules import Rules
from .sheet import Row, Sheet

PASS_NAMES = {
    "left": "left",
    "right": "right",
    "across": "across",
    "second_left": "two left",
    "second_right": "two right",
    "hold": "hold",
}
MOON_NAMES = {
    "add": "a moon adds to the others",
    "subtract": "a moon subtracts from the shooter",
    "choice": "the shooter chooses how a moon scores",
    "safe": "a moon adds, unless that loses the game",
    "off": "no moons",
}


def signed(number: int) -> str:
    """With a true minus sign, which is harder to miss than a hyphen."""
    return str(number).replace("-", "−")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def day(when: date | None) -> str:
    return f"{when.day} {when:%b %Y}" if when else "No date"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?")) else ".")


def setting(key: str, value: Any) -> str:
    match key:
        case "variant":
            return VARIANTS[value].name
        case "queen_points":
            return f"the queen is {value}" if value else "the queen doesn't score"
        case "bonus_card":
            return f"the {face(value)} is {signed(BONUS_POINTS)}" if value else "no bonus card"
        case "partners":
            return "partners" if value else "no partners"
        case "target":
            return f"to {value}"
        case "hand_limit":
            return f"at most {plural(value, 'hand')}" if value else "any number of hands"
        case "moon":
            return MOON_NAMES[value]
        case "moon_cap":
            return "any number of moons" if value is None else f"at most {plural(value, 'moon')}"
        case "sun":
            return "the sun doubles a moon" if value else "no sun"
        case "no_tricks_bonus":
            return f"no tricks is {signed(NO_TRICKS_POINTS)}" if value else "no bonus for no tricks"
        case "reset_to":
            return (
                "no drop on the exact target"
                if value is None
                else f"the exact target drops to {signed(value)}"
            )
        case "tie":
            return "ties are shared" if value == "share" else "ties are played on"
        case "passing":
            return "pass " + ", ".join(PASS_NAMES[passing] for passing in value)
    raise KeyError(key)


def rules_line(rules: Rules, leaving_out: Sequence[str] = ()) -> str:
    """The preset, the target and the house rules: “Omnibus · to 50 · no moons”."""
    shown = {"target": rules.target} | house_rules(rules)
    settings = (setting(key, value) for key, value in shown.items() if key not in leaving_out)
    return " · ".join([PRESETS[preset_of(rules)].name, *settings])


def points_line(points: Sequence[int], game: Game) -> str:
    return ", ".join(f"{name} {signed(score)}" for name, score in zip(game.side_names(), points, strict=True))


def pass_call(passing: str) -> str:
    """As someone would call it across the table."""
    return "hold: no pass" if passing == "hold" else f"pass {PASS_NAMES[passing]}"


def turn_line(turn: Turn, game: Game) -> str:
    return f"{pass_call(turn.passing)}, dealt by {game.players[turn.dealer]}"


def standing_line(sheet: Sheet) -> str:
    return f"{verdict(sheet)}: {points_line(sheet.totals, sheet.game)}"


def verdict(sheet: Sheet) -> str:
    if sheet.status != "finished":
        return "Still playing" if sheet.status == "playing" else "Abandoned"
    names = listed([sheet.game.players[seat] for seat in sheet.winners])
    if len(sheet.leaders) > 1:
        return f"{names} share the win"
    return f"{names} {'wins' if len(sheet.winners) == 1 else 'win'}"


def moon_line(row: Row, game: Game) -> str:
    if row.moon is None:
        return ""
    return f"{game.side_names()[row.moon.side]} shot the {'sun' if row.moon.sun else 'moon'}"


def summary(sheet: Sheet) -> str:
    """A few lines to paste into a chat."""
    game, names = sheet.game, sheet.game.side_names()
    heading = " · ".join(
        filter(None, ["♥ Hearts", day(game.played_on) if game.played_on else "", rules_line(game.rules)])
    )
    places = [f"{sheet.place(side)}. {names[side]} {signed(sheet.totals[side])}" for side in sheet.ranked]
    moons = [f"{moon_line(row, game)} in hand {row.number}." for row in sheet.counted if row.moon]
    return "\n".join(
        [heading, f"{verdict(sheet)} after {plural(len(sheet.counted), 'hand')}.", *places, *moons[:5]]
    )


def explained(row: Row, game: Game) -> list[str]:
    """A line for each side: “Bob: 3 hearts + Q♠ − J♦ = 6”."""
    lines = []
    for side, name in enumerate(game.side_names()):
        working = _working(row, side, game.rules)
        line = f"{name}: {working}{' = ' if working else ''}{signed(row.points[side])}"
        if side in row.resets:
            line += f", lands on {game.rules.target} and drops to {signed(row.totals[side])}"
        lines.append(line)
    return lines


def _working(row: Row, side: int, rules: Rules) -> str:
    hand, seats = row.hand, rules.sides[side]
    cards = Counter(card for seat in seats for card in hand.cards_of(seat))
    faces = {card: face(card) if cards[card] == 1 else f"{cards[card]} × {face(card)}" for card in cards}
    credits = [faces[card] for card in faces if card not in rules.penalties]
    if row.moon:
        feat = "sun" if row.moon.sun else "moon"
        others = "nothing" if row.moon.subtracts else f"{row.moon.worth(rules)} for the {feat}"
        costs = [f"shot the {feat}" if side == row.moon.side else others]
    elif hand.points is not None:
        return ""
    else:
        hearts = sum(map(hand.hearts_of, seats))
        costs = [plural(hearts, "heart")] if hearts else []
        costs += [faces[card] for card in rules.penalties if card in faces]
        credits += [f"{-NO_TRICKS_POINTS} for no tricks" for seat in seats if seat in hand.no_tricks]
    return " − ".join([" + ".join(costs) or "no hearts", *credits])
