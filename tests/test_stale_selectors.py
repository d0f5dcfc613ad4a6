"""A test that says that something is absent must fail once that thing is renamed."""

import pytest

from tests.support.stale_selectors import assert_current


@pytest.mark.parametrize("selector", ["#renamed", "#hand .renamed", "[data-renamed]", "[data-slot=renamed]"])
def test_a_name_that_the_product_lacks_is_refused(selector):
    with pytest.raises(AssertionError, match="renamed"):
        assert_current(selector)
