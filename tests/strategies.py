"""Hypothesis strategies for valid rules, hands and games."""

from dataclasses import replace
from datetime import date
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from scorekeeper.hearts.cards import VARIANTS
from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.moons import find_shooter
from scorekeeper.hearts.names import folded, name_problem, tidy
from scorekeeper.hearts.passing import possible_passes
from scorekeeper.hearts.rule_options import OPTIONS
from scorekeeper.hearts.rules import resolve
from tests.support.random_games import NAMES, any_game

AWKWARD_NAMES = [
    "=1+1",
    "'Tis",
    "Total",
    "7",
    "007",
    "-",
    "+1",
    "@me",
    "TRUE",
    "May 3",
    'Al "Ace", Jr',
    "a;b",
]


def seeded(examples=60):
    """The same examples on every run, and no limit on time."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def rule_sets(draw):
    variant = draw(st.sampled_from(list(VARIANTS)))
    partners = variant != "cancellation" and draw(st.booleans())
    seats = 4 if partners else draw(st.sampled_from(VARIANTS[variant].seats))
    # 26 and 52 are landed on exactly, which resets need.
    target = draw(st.sampled_from([26, 52, 100, 500]))
    chosen = {
        "variant": variant,
        "partners": partners,
        "target": target,
        "queen_points": draw(st.sampled_from([13, 0, 1, 10, 25])),
        "bonus_card": draw(st.sampled_from([None, "TD", "JD"])),
        "hand_limit": draw(st.none() | st.integers(1, 6)),
        "moon": draw(st.sampled_from(OPTIONS["moon"].words)),
        "moon_cap": draw(st.none() | st.integers(0, 2)),
        "sun": draw(st.booleans()),
        "no_tricks_bonus": draw(st.booleans()),
        "reset_to": draw(st.sampled_from([None, 0, target // 2])),
        "tie": draw(st.sampled_from(["share", "play_on"])),
        "passing": draw(
            st.lists(st.sampled_from(possible_passes(seats)), min_size=1, max_size=4, unique=True)
        ),
    }
    return resolve(chosen, seats)


@st.composite
def hands(draw, rules):
    """A hand of cards. Often only one or two players take any, so that moons are common."""
    everyone = st.integers(0, rules.seats - 1)
    taker = st.sampled_from(draw(st.lists(everyone, min_size=1, max_size=rules.seats)))
    hearts, left = [0] * rules.seats, rules.hearts
    for _ in range(rules.seats - 1):
        count = draw(st.integers(0, left))
        hearts[draw(taker)] += count
        left -= count
    hearts[draw(taker)] += left
    taken = {
        card: tuple(draw(everyone if card == rules.bonus_card else taker) for _ in range(rules.copies))
        for card in rules.named
    }
    hand = Hand(tuple(hearts) if rules.hearts else None, taken)
    shooter = find_shooter(hand, rules)
    has_everything = all(rules.side_of(seat) == shooter for seats in taken.values() for seat in seats)
    trickless = [seat for seat in range(rules.seats) if not hand.hearts_of(seat) and not hand.cards_of(seat)]
    return replace(
        hand,
        moon=draw(st.sampled_from([None, "add", "subtract"]))
        if rules.moon == "choice" and shooter is not None
        else None,
        sun=rules.sun and shooter is not None and has_everything and draw(st.booleans()),
        no_tricks=tuple(seat for seat in trickless if rules.no_tricks_bonus and draw(st.booleans())),
    )


def _plain_text(longest):
    letters = st.characters(categories=["L", "N", "P", "S"], max_codepoint=0x2FFF) | st.just(" ")
    return st.text(letters, max_size=longest).map(tidy)


_NAMES = (st.sampled_from(AWKWARD_NAMES) | _plain_text(8)).filter(lambda name: not name_problem(name))


@st.composite
def games(draw):
    """In any state: new, in progress, finished, played past its end, called or abandoned."""
    rules = draw(rule_sets())
    passing = st.sampled_from([None] * 8 + possible_passes(rules.seats))
    dealer = st.sampled_from([None] * 12 + list(range(rules.seats)))
    played = [
        replace(hand, passing=draw(passing), dealer=draw(dealer))
        for hand in draw(st.lists(hands(rules), max_size=6))
    ]
    return Game(
        NAMES[: rules.seats],
        rules,
        tuple(played),
        stopped=draw(st.sampled_from([None, None, "called", "abandoned"])),
        next_pass=draw(passing),
        next_dealer=draw(dealer),
    )


@st.composite
def filed_games(draw):
    """Under any rules, with moves and openings, and with text that is awkward in a file."""
    game = any_game(Random(draw(st.integers())))
    people = list(dict.fromkeys(game.players + game.substitutes))
    names = draw(st.lists(_NAMES, min_size=len(people), max_size=len(people), unique_by=folded))
    named = dict(zip(people, names, strict=True))
    text = _plain_text(20) | st.sampled_from(["=SUM(A1)", "two\nlines", '"1,2,3"; 4', 'a\\" target=1'])
    return replace(
        game,
        players=tuple(map(named.get, game.players)),
        moves=tuple(replace(move, substitute=named.get(move.substitute)) for move in game.moves),
        rules=replace(game.rules, our_rules=game.rules.our_rules and draw(text)),
        id=draw(st.none() | st.uuids().map(lambda uuid: uuid.hex)),
        played_on=draw(st.none() | st.dates(date(1990, 1, 1), date(2040, 1, 1))),
        note=draw(text),
    )
