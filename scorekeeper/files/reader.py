"""Read any file that the scorekeeper takes, recognised by its content."""

from ..hearts.refusal import Refused
from .decoding import decode
from .game_file import read_game_file
from .reading import LARGEST_FILE, Options, Reading, TooLarge
from .review import Review


def read(data: bytes, options: Options) -> Reading:
    """Raises `Refused`, or its kinds `Ambiguous` and `TooLarge`, and nothing else."""
    if len(data) > LARGEST_FILE:
        raise TooLarge(f"a file can be at most {LARGEST_FILE // 1024**2} MB")
    review = Review(options)
    text, notes = decode(data)
    for note in notes:
        review.note(note)
    if text.lstrip().startswith(("{", "[")):
        return read_game_file(text, review)
    raise Refused("this is not a game file")
