"""The first stage: from bytes to a grid of text, and what one cell can hold."""
