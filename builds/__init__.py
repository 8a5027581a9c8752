"""Makes the game into a program that needs no Python, and its installer. See docs/builds.md."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
TITLE = "Black Box"
APP_ID = "games.blackbox.blackbox_game"
"""The game's name where a system wants one in the form of a domain."""
