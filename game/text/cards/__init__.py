"""The words on the coach’s cards."""
