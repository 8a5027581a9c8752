"""Puzzles, in which the pegs are given: shared, of the campaign, and endless."""
