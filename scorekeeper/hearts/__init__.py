"""Internal. The rules core: frozen values and pure functions, on the standard library alone."""
