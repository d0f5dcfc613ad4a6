"""The checks that every game passes on its way in, whichever kind of file held it."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ..hearts.checks import hand_problems, move_problems, turn_problems
from ..hearts.game import LONGEST_NOTE, STOPS, Game, date_problem, note_problem
from ..hearts.hand import Hand
from ..hearts.moves import Move
from ..hearts.names import is_plain_text, name_problem, name_problems_by_seat, tidy
from ..hearts.refusal import Refused, quoted
from ..hearts.rule_options import MOST_HANDS
from ..hearts.rules import Rules, resolve, value_problem
from ..hearts.sheet import Sheet, replay
from ..hearts.table import schedule
from .reading import (
    HOW_TO_SPLIT,
    MOST_COUNTED,
    MOST_GAMES,
    MOST_LISTED,
    Doubt,
    Faulty,
    Reading,
    TooLarge,
)

LONGEST_ID = 200
Fixes = Mapping[tuple[int, int], tuple[int, ...]]
"""Corrected points for doubtful hands, by the indexes of the game and the hand."""


def check_game_count(count: int) -> None:
    if count > MOST_GAMES:
        raise TooLarge(f"a file can hold at most {MOST_GAMES:,} games; {HOW_TO_SPLIT}")


def check_hand_count(count: int, place: str) -> None:
    if count > MOST_HANDS:
        raise TooLarge(f"{place}: a game can have at most {MOST_HANDS} hands")


def check_accents(text: str) -> None:
    """Refuse too many accents, because the time to tidy a name grows with the square of their number."""
    if len(text) > LONGEST_NOTE and not text.isascii():
        accents = filter(unicodedata.combining, text)
        if next(islice(accents, LONGEST_NOTE, None), None):
            raise TooLarge(f"{quoted(text)} is far too long for a name or a note")


def read_name(name: str) -> str:
    check_accents(name)
    if problem := name_problem(name := tidy(name)):
        raise Refused(problem)
    return name


def stand_in(rules: Rules, hand: Hand | None = None) -> Hand:
    """Keeps the place of a refused hand, so that later ones are checked with the people who played them."""
    blank = Hand(points=(0,) * len(rules.sides), as_written=True)
    return replace(blank, passing=hand.passing, dealer=hand.dealer) if hand else blank


class Review:
    """Collects a file's games and everything wrong with them, so that one refusal can list it all."""

    def __init__(self, chosen: Mapping[str, object], fixes: Fixes | None = None) -> None:
        """`chosen` are the user's rules, for the games that don't state them."""
        if problems := [found for key, value in chosen.items() if (found := value_problem(key, value))]:
            raise Refused(*problems)
        self._chosen, self._fixes = chosen, fixes or {}
        self.games: list[Game] = []
        self.doubts: list[Doubt] = []
        self._problems: list[str] = []
        self._notes: dict[str, None] = {}
        self._warnings: dict[str, None] = {}
        self._rules: dict[tuple[object, ...], Rules] = {}
        self._by_id: dict[str, tuple[Game, str]] = {}

    def refuse(self, place: str, *problems: str) -> None:
        self._problems += [f"{place}: {problem}" for problem in problems]
        if len(self._problems) > MOST_COUNTED:
            raise Faulty(self._problems, read_to_end=False)

    def note(self, note: str) -> None:
        _add(self._notes, note)

    def warn(self, warning: str) -> None:
        _add(self._warnings, warning)

    def rules(self, stated: Mapping[str, object], seats: int, moves: Sequence[Move] = ()) -> Rules:
        """What the file states, then what the user says, then the defaults."""
        key = repr(stated), seats, *moves
        if key not in self._rules:
            self._rules[key] = resolve({**self._chosen, **stated}, seats, moves)
            for rule, value in self._chosen.items():
                if stated.get(rule, value) not in (value, list(value) if isinstance(value, tuple) else value):
                    self.note(f"the file states its own {rule}, which was kept")
        return self._rules[key]

    def empty_game(
        self, players: tuple[str, ...], stated: Mapping[str, object], moves: Iterable[Move], place: str
    ) -> Game | None:
        """A game that has no hands yet, or None if its rules are refused."""
        moves = tuple(sorted(moves, key=lambda move: move.after))
        try:
            return Game(players, self.rules(stated, len(players), moves), moves=moves)
        except Refused as refusal:
            problems = list(refusal.problems)
        # A move that can't be made miscounts the players, and is then the better cause to give.
        with suppress(Refused):
            game = Game(players, self.rules(stated, len(players)), moves=moves)
            hands = (Hand(),) * min(MOST_HANDS, max((move.after for move in moves), default=0))
            problems = list(move_problems(_with_printable_names(replace(game, hands=hands)))) or problems
        self.refuse(place, *problems)
        return None

    def add(self, game: Game, place: str, hand_place: Callable[[int], str]) -> Sheet | None:
        """Check and add a game.

        Returns its sheet, unless it is a repeat or has a hand that can't be scored.
        """
        self.refuse(place, *game_problems(game))
        quotable = _with_printable_names(game)
        if problems := list(move_problems(quotable)):
            self.refuse(place, *problems)
            return None
        if self._is_repeat(game, place):
            return None
        # Only a note, since a group may hold such a date already, and its export must read back.
        if game.played_on and (unlikely := date_problem(game.played_on)):
            self.warn(f"{place}: {unlikely}; the date was kept")
        hands, starts, is_sound = [], schedule(quotable), True
        self.refuse(f"{place}, upcoming", *turn_problems(game.next_pass, game.next_dealer, starts[-1][0]))
        for index, hand in enumerate(game.hands):
            if hand.points is not None and (fix := self._fixes.get((len(self.games), index))):
                hand = replace(hand, points=tuple(fix), as_written=False)
            if problems := hand_problems(hand, *starts[index]):
                self.refuse(hand_place(index), *problems)
                hand, is_sound = stand_in(game.rules, hand), False
            hands.append(hand)
        # The sound hands are replayed even beside bad ones, so that their doubts are listed too.
        sheet = replay(replace(game, hands=tuple(hands)))
        for index, row in enumerate(sheet.rows):
            if row.why_impossible and not row.hand.as_written:
                self.doubts.append(Doubt(len(self.games), index, hand_place(index), row.why_impossible))
                hands[index] = replace(row.hand, as_written=True)
        self.games.append(replace(game, hands=tuple(hands)))
        return sheet if is_sound else None

    def reading(self) -> Reading:
        if self._problems:
            doubts = [f"{doubt.place}: {doubt.cause}" for doubt in self.doubts]
            raise Faulty(self._problems + doubts, read_to_end=True)
        return Reading(tuple(self.games), tuple(self.doubts), tuple(self._warnings), tuple(self._notes))

    def _is_repeat(self, game: Game, place: str) -> bool:
        if game.id is None:
            return False
        first, first_place = self._by_id.setdefault(game.id, (game, place))
        if first is game:
            return False
        if first == game:
            self.note(f"{place} repeats {first_place}, and was read once")
        else:
            self.refuse(place, f"its id {quoted(game.id)} also belongs to a different game, {first_place}")
        return first == game


def _add(remarks: dict[str, None], remark: str) -> None:
    remarks[remark if len(remarks) < MOST_LISTED else "there are more notes than can be listed"] = None


def _with_printable_names(game: Game) -> Game:
    """Make the names safe to print, because the checks put them into messages as they are."""
    names = (f"player {seat + 1}" if name_problem(name) else name for seat, name in enumerate(game.players))
    return replace(game, players=tuple(names))


def game_problems(game: Game) -> list[str]:
    problems = [
        f"player {seat + 1}: {problem}" for seat, problem in name_problems_by_seat(game.players).items()
    ]
    if problem := note_problem(game.note):
        problems.append(problem)
    if game.stopped not in (None, *STOPS):
        problems.append(f"stopped is {' or '.join(STOPS)}, not {quoted(game.stopped)}")
    if game.id is not None and not (0 < len(game.id) <= LONGEST_ID and is_plain_text(game.id)):
        problems.append(f"an id is 1 to {LONGEST_ID} characters of plain text")
    return problems
