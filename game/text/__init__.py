"""Every sentence that a player reads, whole. `language.py` says how one is written."""
