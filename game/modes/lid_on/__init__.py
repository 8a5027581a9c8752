"""A box with hidden atoms, in any way to play: waiting for its deal, seeking, and looking back."""
