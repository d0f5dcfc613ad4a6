"""Keeping phones in step: their changes, their polls, and the requests that wait."""
