"""What the solver says of a finished game: par, a rating of each ray, and lapses."""
