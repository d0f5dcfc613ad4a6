"""A club night's tables, draw, ranking and league, as pure functions."""
