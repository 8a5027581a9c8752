"""Every command that the game declares."""

from importlib import import_module
from pkgutil import walk_packages

from game.widgets.commands import Command


def commands_with_keys():
    packages = map(import_module, ("game.widgets", "game.board", "game.scenes"))
    names = (
        each.name for top in packages for each in walk_packages(top.__path__, f"{top.__name__}.")
    )
    values = (value for name in names for value in vars(import_module(name)).values())
    values = (each for value in values for each in (value if type(value) is tuple else [value]))
    return {each for each in values if isinstance(each, Command) and each.keys}
