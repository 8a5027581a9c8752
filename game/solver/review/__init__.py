"""What the solver says of a finished game: par, its rays, its costs and its answer."""
