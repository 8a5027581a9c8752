"""Model players: the reader, with a way to choose rays and to decide when to check."""
