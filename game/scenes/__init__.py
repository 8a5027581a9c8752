"""One class for each screen. A scene asks for the next by returning a transition."""
