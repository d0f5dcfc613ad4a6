"""Games as a file to save."""

import re
from collections.abc import Iterable

from flask import Response, request, stream_with_context

from ...files.csv_export import write_csv
from ...files.game_file import write_game_file
from ...hearts.refusal import Refused, quoted
from ...store.game_rows import Stored
from ...store.history import UNDATED, Piece

_KINDS = {"json": (write_game_file, "application/json"), "csv": (write_csv, "text/csv")}


def wanted_piece() -> Piece:
    year, part = request.args.get("year"), request.args.get("part")
    if year and not re.fullmatch(f"(?!0000)[0-9]{{4}}|{UNDATED}", year):
        raise Refused(f"a year is four digits, such as 2026, or the word “{UNDATED}”, not {quoted(year)}")
    if part and not re.fullmatch("[1-9][0-9]{0,4}", part):
        raise Refused(f"a part is a number from 1 to 99999, not {quoted(part)}")
    return Piece(year or None, int(part) if part else None)


def download(games: Iterable[Stored], stem: str, kind: str) -> Response:
    """The stem is ours, never a user's text."""
    write, mimetype = _KINDS[kind]
    body = stream_with_context(write(stored.game for stored in games))
    return Response(
        body, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{stem}.{kind}"'}
    )
