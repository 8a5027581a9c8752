"""The ways to play. Start with `mode.py`. Nothing here knows of a screen, or of a sentence."""
