"""The menu, and the forms that open beside its board."""
