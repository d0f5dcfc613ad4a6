"""A table's rules in sentences. They are data, so that a phone with no host can say the same."""

from dataclasses import dataclass
from typing import Any

from .cards import QUEEN, SPOT_HEARTS, face
from .deal import deal_of
from .game import Game
from .table import Table
from .words import PASS_NAMES, listed, plural, signed


@dataclass(frozen=True)
class Passage:
    text: str
    """With `{values}` to fill in. In a paragraph, what is between stars is bold."""
    when: tuple[str, ...] = ()
    """Said if all of these conditions hold."""
    unless: tuple[str, ...] = ()
    """And none of these."""


@dataclass(frozen=True)
class Price:
    """A row of the table of points."""

    label: Passage
    points: str
    note: Passage | None = None
    per_card: bool = False
    """Repeated for each named card, which fills in `{card}` and `{points}`."""


@dataclass(frozen=True)
class Section:
    title: str
    prices: tuple[Price, ...] = ()
    paragraphs: tuple[tuple[Passage, ...], ...] = ()
    tips: tuple[Passage, ...] = ()


@dataclass(frozen=True)
class Facts:
    conditions: dict[str, bool]
    values: dict[str, object]
    cards: list[dict[str, str]]

    def call_for(self, passage: Passage) -> bool:
        holds = self.conditions.__getitem__
        return all(map(holds, passage.when)) and not any(map(holds, passage.unless))


def _say(text: str, *when: str, unless: str | None = None) -> Passage:
    return Passage(text, when, (unless,) if unless else ())


SECTIONS = (
    Section(
        "The deal",
        paragraphs=(
            (
                _say("Shuffle two packs together.", "two packs"),
                _say("Take the *{removed}* out of the pack; a heart is never taken out.", "cards removed"),
                _say("Each of the {seats} players gets *{each} cards*."),
                _say("Whoever wins the first trick also takes the {spare}.", "spare cards"),
                _say("After each hand, the next player clockwise deals."),
            ),
            (_say("The sides are {sides}. Partners sit opposite and share one score.", "partners"),),
        ),
    ),
    Section(
        "The pass",
        paragraphs=(
            (
                _say("Nobody passes in this game.", unless="passing"),
                _say("Before play, everyone hands on three cards.", "passing"),
                _say("The direction goes *{passes}*, then starts over.", "passes vary"),
                _say("The direction is always *{passes}*.", "passing", unless="passes vary"),
                _say("Your left is the next player clockwise.", "passing"),
                _say("On a hold, you keep what you were dealt.", "passing", "holds"),
            ),
        ),
    ),
    Section(
        "The play",
        paragraphs=(
            (
                _say("A player with the *{first_lead}* opens with it, and play runs clockwise.", "two packs"),
                _say(
                    "Whoever has the *{first_lead}* opens with it, and play runs clockwise.",
                    unless="two packs",
                ),
                _say("You must follow suit when you can."),
                _say(
                    "The top card in the suit that was led wins the trick, aces high, and its player leads next."
                ),
            ),
            (
                _say(
                    "Two identical cards in a trick cancel out: neither can win it, though both still score.",
                    "two packs",
                ),
                _say(
                    "If nothing is left to win a trick, it goes to whoever wins the following one.",
                    "two packs",
                ),
            ),
            (
                _say(
                    "*The first trick:* don’t play a heart or the Q♠ unless you have nothing else.", "queen"
                ),
                _say("*The first trick:* don’t play a heart unless you have nothing else.", unless="queen"),
            ),
            (
                _say(
                    "*Breaking hearts:* you may lead a heart only after someone has thrown one on another suit, "
                    "or when hearts are all you have."
                ),
                _say("The Q♠ doesn’t break hearts.", "queen"),
            ),
        ),
    ),
    Section(
        "Scoring",
        prices=(
            Price(_say("Each heart", unless="hearts by rank"), "1"),
            Price(_say("Each heart", "hearts by rank"), "its rank", _say("J 11, Q 12, K 13, A 14")),
            Price(_say("Each {card}", "two packs"), "{points}", per_card=True),
            Price(_say("The {card}", unless="two packs"), "{points}", per_card=True),
            Price(
                _say("Taking no trick", "no-tricks bonus"),
                "{no_tricks_points}",
                _say("except in a moon hand", "moons"),
            ),
        ),
        paragraphs=(
            (
                _say("A hand holds *{worth}* penalty points."),
                _say("The Q♠ is an ordinary card.", unless="queen"),
            ),
        ),
    ),
    Section(
        "The moon",
        paragraphs=(
            (
                _say("There is none. A {side} takes every penalty card scores all {worth}.", unless="moons"),
                _say("A {side} takes every penalty card shoots the moon.", "moons"),
                _say("Their total goes down by *{worth}*, and the others score nothing.", "moon subtracts"),
                _say(
                    "They choose: *{worth}* on to everyone else, or {worth} off their own total.",
                    "shooter chooses",
                ),
                _say("They score nothing, and everyone else scores *{worth}*.", "moon adds"),
                _say(
                    "If that would end the game with someone else winning, "
                    "{worth} comes off the shooter’s total instead.",
                    "safe moon",
                ),
                _say("Winning every trick is the sun, worth {sun_worth}.", "moons", "sun"),
                _say(
                    "The shooter doesn’t need the {bonus_card}, which still counts for whoever took it.",
                    "moons",
                    "bonus card",
                ),
                _say(
                    "This game allows {moon_cap} in all; after that, the cards score as they are.",
                    "moons",
                    "moon cap",
                ),
            ),
        ),
    ),
    Section(
        "The end",
        paragraphs=(
            (
                _say(
                    "Play stops when a hand leaves a total at *{target}* or more, and the lowest total wins.",
                    unless="hand limit",
                ),
                _say(
                    "Play stops when a hand leaves a total at *{target}* or more, or after *{hand_limit}*, "
                    "and the lowest total wins.",
                    "hand limit",
                ),
                _say("A total of exactly {target} doesn’t end it: it falls back to {reset_to}.", "reset"),
                _say("A tie for lowest is a shared win.", "ties shared"),
                _say("If the lowest total is tied, play goes on until it isn’t.", unless="ties shared"),
            ),
        ),
    ),
    Section(
        "New to Hearts?",
        tips=(
            _say("With few low spades to shield her, get rid of the Q♠ at the first chance.", "queen"),
            _say("Keep count of the spades that have gone, so you know when she must appear.", "queen"),
            _say("Run out of one suit. Then you can throw your worst cards whenever it is led."),
            _say("Early on, play just under the winning card."),
            _say(
                "Go for the moon only when you can keep the lead. Missing by one card is the worst score there is.",
                "moons",
            ),
        ),
    ),
)

SIDE_WORDS = {"alone": "player who", "partners": "side that"}


def facts_of(game: Game) -> Facts:
    rules = game.rules
    deal = deal_of(rules.variant, rules.seats)
    conditions = {
        "two packs": rules.copies > 1,
        "cards removed": bool(deal.removed),
        "spare cards": deal.spare > 0,
        "partners": rules.partners,
        "passing": rules.passing != ("hold",),
        "passes vary": len(rules.passing) > 1,
        "holds": "hold" in rules.passing,
        "queen": QUEEN in rules.named,
        "hearts by rank": not rules.hearts,
        "no-tricks bonus": rules.no_tricks_bonus,
        "bonus card": rules.bonus_card is not None,
        "moons": rules.moon != "off",
        "moon adds": rules.moon in ("add", "safe"),
        "moon subtracts": rules.moon == "subtract",
        "shooter chooses": rules.moon == "choice",
        "safe moon": rules.moon == "safe",
        "sun": rules.sun,
        "moon cap": rules.moon_cap is not None,
        "hand limit": rules.hand_limit is not None,
        "reset": rules.reset_to is not None,
        "ties shared": rules.tie == "share",
    }
    values = {
        "seats": rules.seats,
        "each": deal.each,
        "removed": listed([face(card) for card in deal.removed]),
        "spare": plural(deal.spare, "spare card"),
        "first_lead": face(deal.first_lead),
        "sides": ", and ".join(Table.before(game).side_names()),
        "side": SIDE_WORDS["partners" if rules.partners else "alone"],
        "passes": ", ".join(PASS_NAMES[passing] for passing in rules.passing),
        "worth": rules.worth,
        "sun_worth": 2 * rules.worth,
        "bonus_card": rules.bonus_card and face(rules.bonus_card),
        "moon_cap": plural(rules.moon_cap or 0, "moon"),
        "target": rules.target,
        "no_tricks_points": signed(rules.no_tricks_points),
        "hand_limit": plural(rules.hand_limit or 0, "hand"),
        "reset_to": signed(rules.reset_to or 0),
    }
    cards = [
        {"card": face(card), "points": signed(points)}
        for card, points in rules.named.items()
        if card not in SPOT_HEARTS
    ]
    return Facts(conditions, values, cards)


def rules_page(game: Game) -> list[dict[str, Any]]:
    """What is said of this game. A paragraph is a list of runs, plain and bold by turns."""
    facts = facts_of(game)

    def said(*passages: Passage | None) -> str:
        return " ".join(passage.text for passage in passages if passage and facts.call_for(passage))

    def filled(text: str, **more: str) -> str:
        return text.format(**facts.values, **more)

    return [
        {
            "title": section.title,
            "prices": [
                {
                    "label": filled(label, **card),
                    "note": filled(said(price.note)),
                    "points": filled(price.points, **card),
                }
                for price in section.prices
                if (label := said(price.label))
                for card in (facts.cards if price.per_card else [{}])
            ],
            # Split before it is filled in, so that a star in a name stays a star.
            "paragraphs": [
                [filled(run) for run in text.split("*")]
                for passages in section.paragraphs
                if (text := said(*passages))
            ],
            "tips": [filled(text) for tip in section.tips if (text := said(tip))],
        }
        for section in SECTIONS
    ]
