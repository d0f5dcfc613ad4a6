"""Live pages: the poll, and the requests that wait on it."""
