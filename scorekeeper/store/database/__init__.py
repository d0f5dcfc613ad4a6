"""The database as a whole: connecting to it, migrating it, backing it up and restoring it."""

from .connect import Unavailable, ping, release

__all__ = ["Unavailable", "ping", "release"]
