"""What stands beside the board: the parts of a panel, and the panels that modes share."""
