"""The wording that the host and the phone share, apart from the rules' own `PROBLEMS`."""

from ..hearts.rule_options import OPTIONS

MESSAGES = {
    # The title of each kind of change, which completes “Undo …”.
    "title hand": "hand {number}",
    "title insert": "inserting hand {number}",
    "title correct": "correcting hand {number}",
    "title delete": "deleting hand {number}",
    "title substitute": "{name} taking over",
    "title joins": "{name} joining",
    "title leaves": "{name} leaving",
    "title dealer sits out": "the dealer sitting out",
    "title dealer plays": "the dealer playing again",
    "title opening": "the totals from paper",
    "title player": "changing a player",
    "title seats": "changing the seats",
    "title details": "changing the date or note",
    "title friendly": "making it a friendly",
    "title counts": "making it count",
    "title turn": "changing the {what}",
    "title called": "finishing early",
    "title abandoned": "abandoning the game",
    "title reopen": "reopening the game",
    "title rules": "changing the rules",
    "title play_on": "playing on",
    "title remove": "deleting the game",
    "title restore": "putting the game back",
    # Why a game can't start.
    "too few names": "type at least three names to start a game",
    "player's problem": "player {number}: {problem}",
    # The game as it stands.
    "no date": "No date",
    "friendly": "Friendly · {rules}",
    "hold": "hold: no pass",
    "scatter": "pass one to each",
    "pass": "pass {way}",
    "pass some": "pass {count} {way}",
    "substitute": "{name} takes over from {was}",
    "joins": "{name} joins on {total}",
    "leaves": "{name} leaves",
    "dealer sits out": "the dealer starts sitting out",
    "dealer plays": "the dealer plays again",
    "turn": "{call}, dealt by {dealer}",
    "playing": "Still playing",
    "abandoned": "Abandoned",
    "win": "{names} wins",
    "partners' win": "{names} win",
    "shared win": "{names} share the win",
    "with": "With {total}",
    "exactly": "Exactly on {total}",
    "called with": "Finished early, with {total}",
    "no winner": "No winner",
    "wins tonight": "Tonight’s wins, in {games} games",
    "wins that day": "That day’s wins, in {games} games",
    "shot": "shot the {feat}",
    # How to deal, on the first hand and after a change of players.
    # Two packs never leave just one spare card.
    "deal all": "Deal {each} each, with all the cards.",
    "deal without": "Take out the {cards} and deal {each} each.",
    "deal with spares": "Deal {each} each; the first trick takes the {spare} spare cards.",
    "pass changed": "It’s now {call}.",
    "now no pass": "There’s no pass this hand.",
    "dealer changed": "{dealer} now deals.",
    # What a change of rules means for the hands already recorded.
    "no tricks unrecorded": "Earlier hands didn’t record who took no tricks, so they earn no bonus until corrected.",
    "one uncounted": "The last hand would stay on the sheet, but wouldn’t count.",
    "many uncounted": "The last {count} hands would stay on the sheet, but wouldn’t count.",
    "facts dropped": "What the hands recorded for a dropped rule is removed; Undo brings it back.",
    # Why a change to what is stored can't be made.
    "nothing to reverse": "there is nothing to {verb}",
    "deleted": "this game was deleted; put it back first",
    "hand gone": "that hand is no longer on the sheet",
    "too many sets": "you can keep at most {most} sets of rules; remove one first",
    # The terms of a hand's sums.
    "shot moon": "shot the moon",
    "shot sun": "shot the sun",
    "for moon": "{points} for the moon",
    "for sun": "{points} for the sun",
    "bare points": "{signed}",
    "penalty": "a penalty of {points}",
    "credit": "a credit of {points}",
    "nothing": "nothing",
    "no hearts": "no hearts",
    **{key: option.term for key, option in OPTIONS.items() if option.term},
    "drop": ", lands on {target} and drops to {total}",
}


def message(key: str, /, **values: object) -> str:
    return MESSAGES[key].format(**values)
