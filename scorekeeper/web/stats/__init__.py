"""The standings, and each player's page."""
