import os

import pytest


def missing(what, how):
    """A user may lack a browser or a database. CI may not."""
    message = f"{what} is not installed; {how}"
    if os.environ.get("CI") == "true":
        pytest.fail(message)
    pytest.skip(message)
