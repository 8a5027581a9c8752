"""Commands, the tree of controls, and the widgets that draw them: text, buttons and the rest."""
