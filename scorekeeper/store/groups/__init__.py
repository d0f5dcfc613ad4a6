"""A group's own records: its links, its name and its sets of rules."""
