"""What moves on the board, and when."""
