"""The modules that Python writes for the phone, so that each fact has one source. Their types are in `static/`."""

import json
import re
from dataclasses import asdict
from typing import Any

from flask import current_app

from ...formats.game_file import FORMAT, VERSION
from ...formats.reading import LARGEST_FILE, MOST_GAMES
from ...formats.review import LONGEST_ID
from ...hearts import cards
from ...hearts.checks import MOST_MOVES, MOST_POINTS
from ...hearts.deal import usually_removed
from ...hearts.game import EARLIEST_YEAR, LONGEST_NOTE
from ...hearts.names import LONGEST_NAME
from ...hearts.points import MOST_MIXES, MOST_SHARES
from ...hearts.presets import MOST_SETS, PRESETS
from ...hearts.problems import PROBLEMS
from ...hearts.rule_options import CARD_POINTS, MOST_CARDS, MOST_HANDS, OPTIONS, Option
from ...text.messages import MESSAGES
from ...text.rules_page_text import SECTIONS
from ...text.words import PASS_NAMES
from ..group.new_game_form import NewGameForm

_KITS = ("game", "panels", "lists", "rules", "choosing", "pocket")


def module(**exports: Any) -> str:
    return "".join(
        f"export const {name} = {json.dumps(value, ensure_ascii=False, separators=(',', ':'))};\n"
        for name, value in exports.items()
    )


def modules() -> dict[str, str]:
    return {
        "generated/book.js": _book(),
        "generated/further.js": module(furtherSayings={}),
        "generated/choices.js": _choices(),
        "generated/passages.js": _passages(),
        **{f"generated/{kit}_markup.js": module(**{f"{kit}Markup": _markup(kit)}) for kit in _KITS},
    }


def _markup(kit: str) -> str:
    """Its lines are joined without spaces, and a one-word attribute needs no quotes."""
    lines = (
        current_app.jinja_env.get_template(f"client/{kit}.html").render(rules_form=NewGameForm).splitlines()
    )
    markup = "".join(line.strip() for line in lines).replace('"', "'")
    return re.sub(r"='([\w-]+)'(?=[ >])", r"=\1", markup)


def _book() -> str:
    """What scoring a game needs."""
    variants = {
        key: {
            "packs": variant.packs,
            "hearts": variant.counted_hearts,
            "penalties": variant.penalties,
        }
        for key, variant in cards.VARIANTS.items()
    }
    constants = {
        "bonusPoints": cards.BONUS_POINTS,
        "mostHands": MOST_HANDS,
        "mostMoves": MOST_MOVES,
        "mostPoints": MOST_POINTS,
        "mostMixes": MOST_MIXES,
        "mostShares": MOST_SHARES,
    }
    sum_keeping = {key: option.default for key, option in OPTIONS.items() if not option.adds_up}
    later = {key: option.default for key, option in OPTIONS.items() if not option.always_written}
    return module(
        variants=variants,
        constants=constants,
        laterDefaults=later,
        sumKeepingValues=sum_keeping,
        passNames=PASS_NAMES,
        sayings=PROBLEMS | MESSAGES,
    )


def _choices() -> str:
    """What starting one needs."""
    return module(
        options={key: _option(option) for key, option in OPTIONS.items()},
        variantDefaults={key: variant.defaults for key, variant in cards.VARIANTS.items()},
        variantSizes={
            key: {"name": variant.name, "fewest": variant.seats[0], "most": variant.seats[-1]}
            for key, variant in cards.VARIANTS.items()
        },
        presets={key: asdict(preset) for key, preset in PRESETS.items()},
        longestName=LONGEST_NAME,
        choiceLimits={
            "cards": MOST_CARDS,
            "cardPoints": [CARD_POINTS[0], CARD_POINTS[-1]],
            "seats": cards.MOST_SEATS,
            "sets": MOST_SETS,
        },
        refusals={},
        gameFile={
            "format": FORMAT,
            "version": VERSION,
            "largest": LARGEST_FILE,
            "mostGames": MOST_GAMES,
            "longestId": LONGEST_ID,
            "longestNote": LONGEST_NOTE,
            "earliestYear": EARLIEST_YEAR,
        },
    )


def _passages() -> str:
    """What explaining one needs."""
    removed = {
        key: {seats: usually_removed(key, seats) for seats in variant.seats}
        for key, variant in cards.VARIANTS.items()
    }
    return module(ruleSections=SECTIONS, usuallyRemoved=removed)


def _option(option: Option) -> dict[str, Any]:
    values = {
        "words": option.words,
        "span": option.span and [option.span[0], option.span[-1]],
        "longest": option.longest,
        "unless": option.unless,
        "always": option.always_written,
    }
    return {"default": option.default, "says": option.says} | {
        key: value for key, value in values.items() if value
    }
