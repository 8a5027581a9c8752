"""The things that the board is made of, and that stand on it: wood, lids, pegs and marks."""
