"""Standings, records and stories, as pure functions of games. `standings.Career.rating` computes a rating."""
