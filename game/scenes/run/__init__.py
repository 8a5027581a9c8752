"""What a run shows beside the board, and its end."""
