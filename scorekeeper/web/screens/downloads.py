"""Games as a file to save."""

import re
from collections.abc import Iterator
from datetime import date

from flask import Response, request, stream_with_context

from ...files.csv_export import write_csv
from ...files.game_file import write_game_file
from ...hearts.refusal import Refused, quoted
from ...store import history
from ...store.game_rows import Stored
from ...store.history import UNDATED, Piece
from ...store.models import Group

_MIMETYPES = {"json": "application/json", "csv": "text/csv"}


def _wanted_piece() -> Piece:
    year, part = request.args.get("year"), request.args.get("part")
    if year and not re.fullmatch(f"(?!0000)[0-9]{{4}}|{UNDATED}", year):
        raise Refused(f"a year is four digits, such as 2026, or the word “{UNDATED}”, not {quoted(year)}")
    if part and not re.fullmatch("[1-9][0-9]{0,4}", part):
        raise Refused(f"a part is a number from 1 to 99999, not {quoted(part)}")
    return Piece(year or None, int(part) if part else None)


def download_game(stored: Stored) -> Response:
    return _download(write_game_file([stored.game]), f"hearts-game-{stored.id}", "json")


def download_history(group: Group, kind: str) -> Response:
    piece = _wanted_piece()
    stem = f"hearts-{piece.year or date.today()}" + (f"-part-{piece.part}" if piece.part else "")
    games = (stored.game for stored in history.every_game(group, piece=piece))
    chunks = write_csv(games) if kind == "csv" else write_game_file(games, history.file_version(group, piece))
    return _download(chunks, stem, kind)


def _download(chunks: Iterator[str], stem: str, kind: str) -> Response:
    """The stem is ours, never a user's text."""
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{kind}"'}
    return Response(stream_with_context(chunks), mimetype=_MIMETYPES[kind], headers=headers)
