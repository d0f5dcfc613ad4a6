"""Reading games, and changing them."""
