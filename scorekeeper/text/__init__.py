"""Putting values into words."""
