"""Standings, records and stories, as pure functions of games."""
