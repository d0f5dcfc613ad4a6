"""The second stage: the tables in a grid, and what each of their columns holds."""
