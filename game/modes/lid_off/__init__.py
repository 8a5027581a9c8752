"""A box whose atoms are in view, and can be moved."""
