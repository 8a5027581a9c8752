"""Puzzles on paper. Only `orders.py` and `files.py` are light enough for the window to load."""
