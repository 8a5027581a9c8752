"""What stands beside the board: text, buttons, fields, dialogs and charts, and their layout."""
