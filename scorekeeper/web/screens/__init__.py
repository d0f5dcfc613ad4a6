"""A blueprint for each family of screens, and what only they use."""
