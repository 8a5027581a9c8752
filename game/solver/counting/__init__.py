"""Counts, odds and the best ray. These are the only modules that use numpy."""
