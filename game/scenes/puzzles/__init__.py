"""Choosing a puzzle: the campaign's map, and the endless ones."""
