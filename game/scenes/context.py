"""What outlives a scene: storage, settings, the coach, sound and notices."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from game.solver.coach import Coach
from game.solver.dealing import fresh_seed
from game.storage.database import Database
from game.storage.records import Records
from game.storage.saves import Saves
from game.storage.settings import MAX_VOLUME, load_settings, save_settings
from game.ui import clipboard
from game.ui.notices import Notices
from game.ui.sound import Speaker


class Context:
    def __init__(self, data_folder: Path, start_muted: bool = False) -> None:
        self.notices = Notices()
        self.database = Database(data_folder, self.notices.warn)
        self.saves = Saves(self.database, self.notices.warn)
        self.records = Records(self.database)
        self.settings = load_settings(self.database)
        self.coach = Coach()
        self.speaker = Speaker()
        self.is_muted = start_muted or self.settings.muted
        self.is_full_screen = False
        self.uses_keyboard = False
        """Whether the latest input was a key, which decides how instructions are worded."""
        self.today: Callable[[], date] = date.today
        self.new_seed: Callable[[], int] = fresh_seed

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, self.settings._replace(**changes)
        save_settings(self.database, before, self.settings)

    def change_variant(self, **changes: Any) -> None:
        variant = self.settings.variant._replace(**changes)
        self.change_settings(variant=variant.on(variant.grid))

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted
        self.change_settings(muted=self.is_muted)
        self.notices.mention("Sound off" if self.is_muted else "Sound on")

    def play_sound(self, name: str) -> None:
        self.speaker.play(name, 0 if self.is_muted else self.settings.volume / MAX_VOLUME)

    def copy(self, text: str) -> None:
        copied = clipboard.write(text)
        self.notices.mention(
            f"{'Copied' if copied else 'There is no clipboard. Note it down'}:\n{text}"
        )

    def close(self) -> None:
        self.coach.close()
        self.database.close()
