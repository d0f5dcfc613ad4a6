"""The front page, a group's pages, and starting a game."""
