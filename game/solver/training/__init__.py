"""Training: ratings, the choice of a puzzle for a player, and the patterns that were missed."""
