"""Sound, if there is a device for it."""

from collections import deque
from threading import Thread

import pygame

from game.assets import asset_path
from game.system import native

_LOOK_EVERY = 5.0  # seconds, for a device that is not there


class Speaker:
    """The sound device. It is held only while it is open, since holding it keeps it awake."""

    def __init__(self) -> None:
        self._sounds: dict[str, deque[pygame.mixer.Sound]] = {}
        """Each sound's variants, which take turns. Their files are NAME.wav, NAME.2.wav, …"""
        self._is_wanted = self._is_unplugged = self._has_found_one = False
        self._search: Thread | None = None
        self._since_search = 0.0

    def open(self) -> None:
        """Take the device and load the sounds, which is too slow to do before the first frame."""
        self._end_search()
        self._is_wanted = True
        if self._sounds:
            return
        try:
            with native.quiet_stderr():
                pygame.mixer.init(channels=2, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(24)  # many threads can ring at once
            for file in sorted(asset_path("sounds").glob("*.wav")):
                variants = self._sounds.setdefault(file.name.split(".")[0], deque())
                variants.append(pygame.mixer.Sound(file))
        except (pygame.error, NotImplementedError):
            self._sounds = {}

    def close(self) -> None:
        self._end_search()
        self._is_wanted = False
        self._let_go()

    def notice(self, event: pygame.Event) -> None:
        self._is_unplugged |= event.type == pygame.AUDIODEVICEREMOVED

    def look_for_a_device(self, seconds: float) -> None:
        """Take a device that has come, or drop one that has gone. Either can outlast a frame.

        A thread does the looking, since finding none can take 0.1 seconds each time.
        """
        if self._is_unplugged:
            self._is_unplugged, self._since_search = False, _LOOK_EVERY
            self._let_go()
        if self._sounds or not self._is_wanted or (self._search and self._search.is_alive()):
            return
        self._since_search += seconds
        if self._has_found_one:
            self.open()
        elif self._since_search >= _LOOK_EVERY:
            self._search, self._since_search = Thread(target=self._look), 0
            self._search.start()

    def play(self, name: str, volume: float, pan: float = 0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        if self._sounds and volume and (channel := pygame.mixer.find_channel()):
            self._sounds[name].rotate()
            channel.play(self._sounds[name][0])
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def _let_go(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    def _look(self) -> None:
        with native.quiet_stderr():
            self._has_found_one = native.has_sound_device()

    def _end_search(self) -> None:
        """Wait for the thread, since SDL's sound must not be started or stopped by two at once."""
        if self._search:
            self._search.join()
        self._search, self._has_found_one = None, False
