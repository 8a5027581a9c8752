"""The computer: its window, keys, sound and clipboard."""
