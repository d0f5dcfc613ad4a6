"""The pages that bring in a file, or a pocket edition's games."""
