"""How rays are drawn: at rest, in flight, and as they arrive."""
