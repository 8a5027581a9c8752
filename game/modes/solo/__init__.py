"""One player and one hidden molecule: a plain game, the daily, and form."""
