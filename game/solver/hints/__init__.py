"""The coach’s answers to a player, made from the results and the marks alone."""
