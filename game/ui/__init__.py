"""Drawing, sound and input. Nothing here knows which scene it serves."""
