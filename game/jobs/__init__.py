"""The solver's process, and the queue to it."""
