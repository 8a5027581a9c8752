"""Saved games, records and settings, in one SQLite file. The format is in docs/data.md."""
