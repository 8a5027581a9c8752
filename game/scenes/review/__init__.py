"""The review of a finished game: where its points went, its rays, and its answer."""
