"""The computer: its window, input devices, sound and clipboard."""
