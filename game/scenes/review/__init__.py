"""The review of a finished game: ray by ray, or as the reasoning that leads to its answer."""
