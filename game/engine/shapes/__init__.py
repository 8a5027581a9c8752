"""The shapes that a box can have. Only these know its geometry, and how a ray moves in it."""
