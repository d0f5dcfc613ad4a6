"""Games as a file to save."""

from collections.abc import Iterable

from flask import Response, stream_with_context

from ..files.csv_export import write_csv
from ..files.game_file import write_game_file
from ..store.stored import Stored

_KINDS = {"json": (write_game_file, "application/json"), "csv": (write_csv, "text/csv")}


def download(games: Iterable[Stored], stem: str, kind: str) -> Response:
    """The stem is ours, never a user's text."""
    write, mimetype = _KINDS[kind]
    body = stream_with_context(write(stored.game for stored in games))
    return Response(
        body, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{stem}.{kind}"'}
    )
