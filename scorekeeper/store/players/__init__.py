"""A group's players and their spellings."""
