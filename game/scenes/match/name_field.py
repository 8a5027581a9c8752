"""The field for the player's name, which is stored as it is typed."""

from game.scenes.context import Context
from game.storage.settings import MAX_NAME
from game.text import letters
from game.widgets.commands import Command
from game.widgets.field import Field

OWN_NAME = Command(letters.YOUR_NAME)


def name_field(context: Context) -> Field:
    def store(name: str) -> None:
        context.change_settings(name=" ".join(name.split()))

    return Field(
        OWN_NAME, MAX_NAME, letters.NAME_IS_OPTIONAL(), value=context.settings.name, on_change=store
    )
