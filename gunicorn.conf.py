"""gunicorn reads this by itself when it is started in a clone."""

from scorekeeper.gunicorn_config import *  # noqa: F403
