"""The uids of rematches. static/sync/rematch_uids.js has the same format.

`x` is followed by `x+1`, then `x+2`. Every phone derives the same uid, so two of them make one game. An import
stores further games that were called `x+1` elsewhere as `x+1~1`, `x+1~2` and so on.
"""

import re

_REMATCH = re.compile(r"(?P<stem>(?P<first>.*)\+(?P<number>[0-9]{1,6}))(?P<spare>~[0-9a-z]{1,8})?")
_LONGEST_KEPT = 190
"""How much of a uid is kept in one derived from it, which must still fit in a game file."""


def rematch_uid(uid: str) -> str:
    match = _REMATCH.fullmatch(uid)
    first, number = (match["first"], int(match["number"])) if match and not match["spare"] else (uid, 0)
    return f"{first[:_LONGEST_KEPT]}+{number + 1}"


def rematch_stem(uid: str | None) -> str | None:
    """`x+1`, for that uid and for its spares. None if it is no rematch's."""
    return match["stem"] if (match := _REMATCH.fullmatch(uid or "")) else None


def spare_uid(stem: str, number: int) -> str:
    return f"{stem[-_LONGEST_KEPT:]}~{number}"
