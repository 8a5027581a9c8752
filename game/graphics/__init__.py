"""Drawing: the canvas, shapes, sprites and fonts. Nothing here knows the game's screens."""
