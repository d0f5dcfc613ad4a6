"""Hands and rules in the table's words."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any

from .cards import NO_TRICKS_POINTS, face
from .game import Game
from .options import OPTIONS
from .passing import Turn
from .presets import PRESETS, house_rules, preset_of
from .rules import Rules
from .sayings import say
from .sheet import Row, Sheet

PASS_NAMES = {
    "left": "left",
    "right": "right",
    "across": "across",
    "second_left": "two left",
    "second_right": "two right",
    "hold": "hold",
}


def signed(number: int) -> str:
    """With a true minus sign, which is harder to miss than a hyphen."""
    return str(number).replace("-", "−")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def day(when: date | None) -> str:
    return f"{when.day} {when:%b %Y}" if when else say("no date")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?")) else ".")


def setting(key: str, value: Any) -> str:
    says = OPTIONS[key].says
    if words := says.get(value if isinstance(value, str) else json.dumps(value)):
        return words
    if isinstance(value, list | tuple):
        return says["*"].format(value=", ".join(PASS_NAMES[passing] for passing in value))
    return says["*"].format(value=signed(value) if isinstance(value, int) else face(value))


def rules_line(rules: Rules, leaving_out: Sequence[str] = ()) -> str:
    """The preset, the target and the house rules: “Omnibus · to 50 · no moons”."""
    shown = {"target": rules.target} | house_rules(rules)
    settings = (setting(key, value) for key, value in shown.items() if key not in leaving_out)
    return " · ".join([PRESETS[preset_of(rules)].name, *settings])


def points_line(points: Sequence[int], game: Game) -> str:
    return ", ".join(f"{name} {signed(score)}" for name, score in zip(game.side_names(), points, strict=True))


def pass_call(passing: str) -> str:
    """As someone would call it across the table."""
    return say("hold") if passing == "hold" else say("pass", way=PASS_NAMES[passing])


def turn_line(turn: Turn, game: Game) -> str:
    return say("turn", call=pass_call(turn.passing), dealer=game.players[turn.dealer])


def standing_line(sheet: Sheet) -> str:
    return f"{verdict(sheet)}: {points_line(sheet.totals, sheet.game)}"


def verdict(sheet: Sheet) -> str:
    if sheet.status != "finished":
        return say(sheet.status)
    names = listed([sheet.game.players[seat] for seat in sheet.winners])
    if len(sheet.leaders) > 1:
        return say("shared win", names=names)
    return say("win" if len(sheet.winners) == 1 else "partners' win", names=names)


def moon_line(row: Row, game: Game) -> str:
    if row.moon is None:
        return ""
    return f"{game.side_names()[row.moon.side]} {say('shot', feat='sun' if row.moon.sun else 'moon')}"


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
            line += say("drop", target=game.rules.target, total=signed(row.totals[side]))
        lines.append(line)
    return lines


def _working(row: Row, side: int, rules: Rules) -> str:
    hand, seats = row.hand, rules.sides[side]
    cards = Counter(card for seat in seats for card in hand.cards_of(seat))
    faces = {card: face(card) if cards[card] == 1 else f"{cards[card]} × {face(card)}" for card in cards}
    credits = [faces[card] for card in faces if card not in rules.penalties]
    if row.moon:
        feat = "sun" if row.moon.sun else "moon"
        others = (
            say("nothing")
            if row.moon.subtracts
            else say("for the moon", worth=row.moon.worth(rules), feat=feat)
        )
        costs = [say("shot", feat=feat) if side == row.moon.side else others]
    elif hand.points is not None:
        return ""
    else:
        hearts = sum(map(hand.hearts_of, seats))
        costs = [plural(hearts, "heart")] if hearts else []
        costs += [faces[card] for card in rules.penalties if card in faces]
        credits += [
            say("for no tricks", points=-NO_TRICKS_POINTS) for seat in seats if seat in hand.no_tricks
        ]
    return " − ".join([" + ".join(costs) or say("no hearts"), *credits])
