"""The puzzles' screens: the campaign's map, the endless ones, and a puzzle's panel."""
