"""Short messages that appear over any scene, one at a time."""

from game.widgets.labels import bubble
from game.widgets.sheet import Sheet

_SECONDS_TO_READ = 2.5
_SECONDS_A_CHARACTER = 0.05
_SECONDS_TO_GLANCE = 1.2


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._mention = ""
        self._shown_for = 0.0

    @property
    def current(self) -> str:
        return self.waiting[0] if self.waiting else self._mention

    def warn(self, message: str) -> None:
        """Queue a message that the player must not miss."""
        if message not in self.waiting:
            self.waiting.append(message)

    def withdraw(self, message: str) -> None:
        if message in self.waiting:
            if message == self.current:
                self._shown_for = 0
            self.waiting.remove(message)

    def leave_the_screen(self) -> None:
        """Drop any acknowledgement, since it belongs to the screen that it was given on."""
        self.mention("")

    def mention(self, message: str) -> None:
        """Show an acknowledgement, which the next one may replace."""
        self._mention = message
        if not self.waiting:
            self._shown_for = 0

    def advance(self, seconds: float) -> bool:
        """Let time pass. True if the notice on show has just ended."""
        if not self.current:
            return False
        self._shown_for += seconds
        is_short = not self.waiting and len(self.current) < 20
        reading = _SECONDS_TO_READ + _SECONDS_A_CHARACTER * len(self.current)
        if self._shown_for < (_SECONDS_TO_GLANCE if is_short else reading):
            return False
        self._shown_for = 0
        if self.waiting:
            self.waiting.pop(0)
        else:
            self._mention = ""
        return True

    def draw(self, sheet: Sheet) -> None:
        if self.current:
            sheet.news.append(self.current)
            foot = sheet.layout.board_area.move(0, sheet.px(8)).midbottom
            bubble(sheet, self.current, 440, ("midbottom", foot))
