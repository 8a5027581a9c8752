"""The four techniques, by which a person can prove where the atoms are."""
