"""Club nights: reading one whole, and what its organiser does to it."""
