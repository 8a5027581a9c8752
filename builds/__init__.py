"""Makes the game into a program that needs no Python. See docs/builds.md."""
