"""The sentences that both the host and the phone say. The phone gets them as data."""

SAYINGS = {
    # Why a hand can't be right.
    "hearts missing": "{counted} of {hearts} hearts: {many} missing",
    "hearts extra": "{counted} of {hearts} hearts: {many} extra",
    "untaken": "nobody has the {cards}",
    "sun lacks a card": "a sun takes every trick, so the shooter must have every scoring card",
    "idle took a card": "a player marked “no tricks” took a card",
    # Why a change can't be made.
    "hand lacks facts": "hand {number} wasn't recorded with what those rules need: {problem}",
    "already over": "the game is already over",
    "nothing to call": "nobody can win before a hand is played; abandon the game instead",
    "no tie": "there is no tie to break",
    "nothing to reverse": "there is nothing to {verb}",
    "deleted": "this game was deleted; put it back first",
    "hand gone": "that hand is no longer on the sheet",
    "too many hands": "a game holds at most {most} hands",
    # Each completes “Undo …”.
    "title hand": "hand {number}",
    "title insert": "inserting hand {number}",
    "title correct": "correcting hand {number}",
    "title delete": "deleting hand {number}",
    "title turn": "changing the {what}",
    "title called": "calling the game",
    "title abandoned": "abandoning the game",
    "title reopen": "reopening the game",
    "title rules": "changing the rules",
    "title play_on": "playing on",
    "title remove": "deleting the game",
    "title restore": "putting the game back",
    # The game as it stands.
    "no date": "No date",
    "hold": "hold: no pass",
    "pass": "pass {way}",
    "turn": "{call}, dealt by {dealer}",
    "playing": "Still playing",
    "abandoned": "Abandoned",
    "win": "{names} wins",
    "partners' win": "{names} win",
    "shared win": "{names} share the win",
    "with": "With {total}",
    "called with": "Called early, with {total}",
    "no winner": "No winner",
    "shot": "shot the {feat}",
}

FURTHER_SAYINGS = {
    "not a pass": "{way} is not a pass; use {passes}",
    "nobody across": "nobody sits across at a table of {seats}",
    "too few to skip": "passing two seats along needs five or more players",
    "no such seat": "{what}: there is no seat {seat}; the seats are 0 to {last}",
    "points or cards": "a hand has either points or cards, not both",
    "scores for sides": "it has {scores} scores for {sides} sides",
    "score too large": "a score must be between −{most} and {most}",
    "hearts by name": "this game needs the taker of each heart, not a count",
    "hearts uncounted": "the hearts weren't counted",
    "hearts for seats": "hearts are counted for {counted} seats, but {seats} play",
    "negative hearts": "a count of hearts can't be negative",
    "unused": "this game doesn't use {what}",
    "too many takers": "the {card} has {takers} takers, but the game has only {copies}",
    "cards as written": "only a hand of points can be marked as_written",
    "no moon choice": "this game doesn't let the shooter choose how a moon scores",
    "not a moon choice": "a moon is add or subtract, not {moon}",
    "idle twice": "a player is marked twice as taking no tricks",
    "for the moon": "{worth} for the {feat}",
    "nothing": "nothing",
    "no hearts": "no hearts",
    "for no tricks": "{points} for no tricks",
    "drop": ", lands on {target} and drops to {total}",
}
"""The pad can't make these mistakes, and sums show only in a correction. So a phone gets these second."""

REFUSALS = {
    "long name": "a name can have at most {most} characters, and this one has {length}",
    "blank name": "the name is blank",
    "control character": "the name holds a control character",
    "seated twice": "{name} is at the table twice; add an initial to tell them apart",
    "not a rule": "{key} is not a rule; the rules are {keys}",
    "not a word": "{key} can't be {value}; use {words}",
    "not a switch": "{key} must be true or false, not {value}",
    "not a number": "{key} must be a whole number from {least} to {most}, not {value}",
    "no passes": "passing must list at least one pass",
    "table size": "{name} Hearts needs {fewest} to {most} players, not {seats}",
    "partners": "partners need four players, not {seats}",
    "drop too high": "the total to drop back to ({reset_to}) must be below the target ({target})",
    "pass twice": "the passing cycle can't hold the same pass twice",
}
"""Why a game can't be started. Apart, because the game screen has no use for them."""

_ALL = SAYINGS | FURTHER_SAYINGS | REFUSALS


def say(saying: str, /, **values: object) -> str:
    return _ALL[saying].format(**values)
