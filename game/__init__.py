"""Black Box. The public interface is what `game.engine` and `game.solver` list in `__all__`."""

__version__ = "2.0.0"
PROGRAM = "blackbox-game"
"""The name of the command, the data folder and the window's class."""
