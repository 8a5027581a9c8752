"""What outlives a scene: storage, settings, the coach, sound and notices."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from game.jobs.coach import Coach
from game.solver.dealing import fresh_seed
from game.storage.database import Database
from game.storage.news import News, NotSaving, SavingAgain
from game.storage.records import Records
from game.storage.saves import Saves
from game.storage.settings import MAX_VOLUME, load_settings, save_settings
from game.system import clipboard
from game.system.sound import Speaker
from game.text import words
from game.widgets.notices import Notices


class Context:
    def __init__(self, data_folder: Path, start_muted: bool = False) -> None:
        self.notices = Notices()
        self._fault_notice = ""
        self._has_file_returned = False
        self.database = Database(data_folder, self._tell)
        self.saves = Saves(self.database)
        self.records = Records(self.database)
        self.settings = load_settings(self.database)
        self.coach = Coach()
        self.speaker = Speaker()
        self.is_muted = start_muted or self.settings.muted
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

    def retry_saving(self) -> bool:
        """True if the data file has come back into use, with all that it holds."""
        self.database.retry()
        has_returned, self._has_file_returned = self._has_file_returned, False
        if has_returned:
            self.settings = load_settings(self.database)
            self.is_muted |= self.settings.muted
        return has_returned

    def _tell(self, news: News) -> None:
        sentence = words.storage_news(news)
        if isinstance(news, NotSaving | SavingAgain):  # only the latest of these is true
            self.notices.withdraw(self._fault_notice)
            self._fault_notice = sentence
        self._has_file_returned |= isinstance(news, SavingAgain)
        self.notices.warn(sentence)

    def close(self) -> None:
        self.coach.close()
        self.database.close()
