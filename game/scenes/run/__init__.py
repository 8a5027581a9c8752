"""The screens of a run: its board, its panel and its end."""
