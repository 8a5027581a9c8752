"""What any way to play shows on the board: what lies there, and what has just happened."""
