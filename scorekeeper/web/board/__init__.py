"""A club night for the whole hall: its board, what is printed, and its picture."""
