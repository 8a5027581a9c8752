"""The arcade run: box after box on one supply of energy."""
