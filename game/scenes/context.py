"""What outlives a scene: the modes' services, and sound and notices."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.modes.mode import Services
from game.storage.database import Database
from game.storage.faults import BroughtBack, News, NotWritten, Salvaged, WrittenAgain
from game.storage.settings import MAX_VOLUME, load_settings
from game.system import clipboard, desktop, native
from game.system.devices import Devices
from game.system.sound import Speaker
from game.text import catalogues, notices
from game.text.language import day_name, sentences
from game.text.prompts import Device
from game.widgets.commands import ONWARDS
from game.widgets.notices import Notices
from game.widgets.requests import Choice, Dialog

_RUMBLES = {"burst": 0.2, "spit": 0.3, "thud": 0.45, "blow": 1}
"""The sounds of the three results and of a wrong check, and how hard a pad shakes with each."""


class Projector(Enum):
    """Whether the board has the whole window, and whether a ray then waits to be predicted."""

    OFF = auto()
    ON = auto()
    RAYS_WAIT = auto()


class Context(Services):
    """The services, language, sound and notices that every scene shares."""

    def __init__(self, data_folder: Path, start_muted: bool = False) -> None:
        self.notices = Notices()
        self._fault_notice = ""
        self.offer: Dialog | None = None
        """The offer of a daily copy after damage. It is on every screen until it is answered."""
        self._are_settings_stale = False
        early_news: list[News] = []  # held until the language has been read from the file
        database = Database(data_folder, early_news.append)
        super().__init__(database)
        self.language = self._speak()
        database.notify = self._tell
        for news in early_news:
            self._tell(news)
        self.speaker = Speaker()
        self.is_muted = start_muted or self.settings.muted
        self.devices = Devices()
        self.device = Device.MOUSE
        """The one that was used last, which decides how instructions are worded."""
        self.to_be_said: list[str] = []
        """What a screen reader is to announce next, beside what is on the screen."""
        self.projector = Projector.OFF
        self.documents: Callable[[], Path] = desktop.documents_folder
        self.open_address: Callable[[str], None] = desktop.open_address

    @property
    def uses_keyboard(self) -> bool:
        """Whether the player moves a cursor and a focus, with keys or with a gamepad."""
        return self.device in (Device.KEYBOARD, Device.GAMEPAD)

    def say(self, words: str) -> None:
        if self.devices.screen_reader.is_listening:
            self.to_be_said.append(words)

    def change_variant(self, **changes: Any) -> None:
        variant = replace(self.settings.variant, **changes)
        self.change_settings(variant=variant.on(variant.grid))

    def change_language(self, code: str) -> None:
        self.change_settings(language=code)
        self.language = self._speak()

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted
        self.change_settings(muted=self.is_muted)
        self.notices.mention(notices.SOUND[self.is_muted]())
        self.ready_the_speaker()

    def set_volume(self, volume: int) -> None:
        self.is_muted = False
        self.change_settings(volume=volume, muted=False)
        self.ready_the_speaker()

    def ready_the_speaker(self) -> None:
        if self.is_muted or not self.settings.volume:
            self.speaker.close()
        else:
            self.speaker.open()

    def play_sound(self, name: str, pan: float = 0) -> None:
        self.speaker.play(name, 0 if self.is_muted else self.settings.volume / MAX_VOLUME, pan)
        if name in _RUMBLES and self.device is Device.GAMEPAD and self.settings.rumbles:
            self.devices.gamepads.rumble(_RUMBLES[name])

    def copy(self, text: str) -> None:
        """Copy a text, and say so. A notice quotes only its last line: the fonts lack emoji."""
        shown = text.splitlines()[-1]
        if clipboard.write(text):
            self.notices.mention(
                notices.COPIED(text=text) if shown == text else notices.RESULT_COPIED()
            )
        else:
            self.notices.mention(notices.NO_CLIPBOARD(text=shown))

    def has_storage_news(self) -> bool:
        """Take the writer's reports. True if there is a notice, or the records have changed."""
        has_news = self.database.poll()
        if self._are_settings_stale:
            self._are_settings_stale = False
            self.settings = load_settings(self.database)
            self.is_muted |= self.settings.muted
            self.ready_the_speaker()
            self.language = self._speak()
        return has_news

    def close(self) -> None:
        self.devices.close()
        self.speaker.close()
        self.jobs.close()
        self.database.close()

    @property
    def locales(self) -> list[str]:
        # The environment comes first, since SDL overlooks LC_ALL and LC_MESSAGES.
        system = catalogues.wished_by_the_environment() or native.system_locales()
        return [self.settings.language, *system]

    def _speak(self) -> str:
        return catalogues.speak(self.locales)

    def _tell(self, news: News) -> None:
        sentence = notices.storage_news(news)
        if isinstance(news, Salvaged) and news.latest_copy:
            self._offer_the_copy(
                sentences(sentence, notices.OFFER_OF_A_COPY(day=day_name(news.latest_copy)))
            )
            return
        if isinstance(news, NotWritten | WrittenAgain):  # only the latest of these is true
            self.notices.withdraw(self._fault_notice)
            self._fault_notice = sentence
        self._are_settings_stale |= isinstance(news, WrittenAgain | BroughtBack)
        self.notices.warn(sentence)

    def _offer_the_copy(self, detail: str) -> None:
        def decline() -> None:
            self.offer = None

        def accept() -> None:
            self.offer = None
            self.database.bring_back_latest_copy()

        without = Choice(ONWARDS, decline, notices.DO_WITHOUT())
        self.offer = Dialog(notices.DAMAGED(), detail, (without,), notices.BRING_BACK(), accept)
