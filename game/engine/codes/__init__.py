"""Codes that players share: of a molecule, a puzzle or a run. The formats are in docs/data.md."""
