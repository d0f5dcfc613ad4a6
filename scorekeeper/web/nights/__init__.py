"""The organiser's pages for a club night."""
