"""A game's pages and forms."""
