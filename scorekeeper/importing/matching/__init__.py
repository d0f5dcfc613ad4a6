"""Which of a file's games a group already has. A game is known by its people, and not by its columns."""
