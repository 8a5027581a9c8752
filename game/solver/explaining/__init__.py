"""Deduction that a person can follow, and the cards that show it. Plain Python, no numpy."""
