"""Internal. Game files and score sheets, to and from the core's values. No Flask, no database."""
