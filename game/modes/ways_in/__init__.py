"""Opening the right way to play, for a stored record or for a code."""
