"""Read a game file's `nights`, and each game's place in one, strictly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from ..hearts.game import Game, NightPlace
from ..hearts.names import folded, is_plain_text, name_problems_by_seat
from ..hearts.presets import portable, seated
from ..hearts.refusal import Refused, quoted
from ..hearts.rules import resolve
from ..nights.ranking import RANKINGS
from ..nights.tables import MOST_PLAYERS, MOST_ROUNDS, MOST_TABLES
from .night_facts import NightFacts, Upcoming, games_by_night, seating_problems
from .reading import MOST_GAMES
from .review import LONGEST_ID, Review, read_name
from .shapes import Shapes, from_one_to, is_a, list_of, read_day, shaped, shown


def _is_draw(rounds: Any) -> bool:
    return list_of(list)(rounds) and all(map(list_of(str), chain(*rounds)))


_PLACE: Shapes = {
    "id": (is_a(str, int), "text"),
    "round": from_one_to(MOST_ROUNDS),
    "table": from_one_to(MOST_TABLES),
}
_NIGHT: Shapes = {
    "id": (is_a(str, int), "text"),
    "name": (is_a(str), "text"),
    "played_on": (is_a(str), "a date written YYYY-MM-DD"),
    "rounds": from_one_to(MOST_ROUNDS),
    "ranking": (lambda ranking: ranking in RANKINGS, " or ".join(RANKINGS)),
    "final": (is_a(bool), "true or false"),
    "upcoming": (is_a(dict), "an object"),
    "as_written": (is_a(bool), "true or false"),
    "result": (lambda _: True, "anything"),
}
_UPCOMING: Shapes = {
    "players": (
        lambda names: list_of(str)(names) and len(names) <= MOST_PLAYERS,
        f"a list of at most {MOST_PLAYERS} names",
    ),
    "rules": (is_a(dict), "an object"),
    "draw": (_is_draw, "a list of rounds, each with the names at each table"),
    "kept": (
        lambda kept: type(kept) is dict and all(map(_PLACE["table"][0], kept.values())),
        'the number of a table for each name, such as {"Ann": 1}',
    ),
}


def read_place(entry: Any) -> NightPlace:
    facts = shaped(entry, _PLACE, "it", needs=_PLACE)
    return NightPlace(_read_id(facts["id"]), facts["round"], facts["table"])


def read_nights(entries: Any, places: Sequence[tuple[str, Game]], review: Review) -> tuple[NightFacts, ...]:
    """`places` has each game with the words for where it stands. Whatever is wrong goes to the review."""
    if not isinstance(entries, list) or len(entries) > MOST_GAMES:
        raise Refused(f"the file's nights must be a list of at most {MOST_GAMES:,}, not {shown(entries)}")
    games = games_by_night(game for _, game in places)
    nights: dict[str, NightFacts] = {}
    for number, entry in enumerate(entries, start=1):
        try:
            night = _read_night(entry, games)
            if nights.setdefault(night.id, night) != night:
                raise Refused(f"its id {quoted(night.id)} also belongs to a different night")
        except Refused as refusal:
            review.refuse(f"night {number}", *refusal.problems)
    listed = {str(entry.get("id")).strip() for entry in entries if isinstance(entry, dict)}
    taken: dict[NightPlace, str] = {}
    for where, game in places:
        if (place := game.night) is None:
            continue
        if place.id not in listed:
            review.refuse(where, f"its night {quoted(place.id)} is not among the file's nights")
        elif place.id in nights and place.round > (rounds := nights[place.id].rounds):
            review.refuse(where, f"it is in round {place.round}, but its night ends with round {rounds}")
        elif (first := taken.setdefault(place, where)) != where:
            review.refuse(
                where, f"table {place.table} in round {place.round} of its night already has {first}"
            )
    return tuple(nights.values())


def _read_night(entry: Any, games: dict[str, list[Game]]) -> NightFacts:
    facts = shaped(entry, _NIGHT, "a night", needs=("id", "rounds"))
    night = NightFacts(
        _read_id(facts["id"]),
        facts["rounds"],
        read_name(facts["name"]) if facts.get("name", "").strip() else "",
        read_day(facts["played_on"]) if "played_on" in facts else None,
        facts.get("ranking", RANKINGS[0]),
        facts.get("final", False),
    )
    own = games.get(night.id, [])
    if not facts.get("as_written") and (problems := seating_problems(own)):
        raise Refused(*problems)
    if "upcoming" not in facts:
        return night
    begun = max((game.night.round for game in own if game.night), default=0)
    return replace(night, upcoming=_read_upcoming(facts["upcoming"], night.rounds - begun))


def _read_id(written: str | int) -> str:
    if not (0 < len(uid := str(written).strip()) <= LONGEST_ID and is_plain_text(uid)):
        raise Refused(f"an id is 1 to {LONGEST_ID} characters of plain text")
    return uid


def _read_upcoming(entry: Any, rounds_left: int) -> Upcoming:
    facts = shaped(entry, _UPCOMING, "upcoming", needs=("players",))
    players = tuple(map(read_name, facts["players"]))
    if problems := name_problems_by_seat(players):
        raise Refused(*problems.values())
    if len(rounds := facts.get("draw", [])) > max(rounds_left, 0):
        raise Refused("its upcoming draw has more rounds than are left")
    spelt = {folded(name): name for name in players}

    def player(name: str) -> str:
        if (key := folded(read_name(name))) not in spelt:
            raise Refused(f"{quoted(name)} is not among its upcoming players")
        return spelt[key]

    draw = tuple(tuple(tuple(map(player, table)) for table in tables) for tables in rounds)
    for tables in draw:
        if Counter(chain(*tables)) != Counter(players) or not all(3 <= len(table) <= 5 for table in tables):
            raise Refused("each round of its upcoming draw must seat every player once, at tables of 3 to 5")
    kept = {player(name): table for name, table in facts.get("kept", {}).items()}
    rules = resolve(facts.get("rules", {}), 4)
    try:
        seated(portable(rules), 3)
    except Refused as refusal:
        raise Refused(f"its upcoming rules must suit tables of three: {refusal.problems[0]}") from None
    return Upcoming(players, rules, draw, kept)
