"""A game together with where it is kept and what follows it.

The play and reveal scenes ask the sitting, and so need not know which mode they serve.
"""

from typing import Protocol

from game.engine.match import Match
from game.engine.state import Game
from game.scenes.context import Context
from game.scenes.transitions import Deal, Resume, Transition
from game.storage.records import Entry
from game.storage.saves import Save
from game.text import words


class Sitting(Protocol):
    caption: str
    next_label: str
    why_no_new_game: str | None
    why_no_hints: str | None

    @property
    def game(self) -> Game: ...

    def keep(self, game: Game) -> None: ...

    def keep_par(self, par: int) -> None: ...

    def entry(self) -> Entry | None:
        """The game's line in the records, if it can rank at all."""

    def what_follows(self) -> Transition: ...


class Solo:
    next_label = "Play again"
    why_no_new_game: str | None = None
    why_no_hints: str | None = None

    def __init__(self, context: Context, save: Save[Game]) -> None:
        self._context, self.save = context, save
        self.caption = words.setup_name(save.value.setup)

    @property
    def game(self) -> Game:
        return self.save.value

    def keep(self, game: Game) -> None:
        self._context.saves.keep(self.save, game)

    def keep_par(self, par: int) -> None:
        self._context.saves.set_par(self.save, par)

    def entry(self) -> Entry | None:
        return self._context.records.entry(self.save.row)

    def what_follows(self) -> Transition:
        return Deal(self.game.setup.variant)


class MatchRound:
    why_no_new_game: str | None = "A round ends with a right check or by giving up."

    def __init__(self, context: Context, save: Save[Match]) -> None:
        self._context, self.save = context, save
        match = save.value
        number = len(match.rounds)
        self.why_no_hints = None if match.allows_hints else "This match is played without hints."
        self.caption = words.dotted(
            f"Round {number} of {match.round_count}", f"{match.seeker} seeks"
        )
        self.next_label = "Final score" if number == match.round_count else "Next round"

    @property
    def game(self) -> Game:
        return self.save.value.rounds[-1]

    def keep(self, game: Game) -> None:
        self._context.saves.keep(self.save, self.save.value.with_round(game))

    def keep_par(self, par: int) -> None:
        """A match's rounds are not plotted against par."""

    def entry(self) -> Entry | None:
        return None

    def what_follows(self) -> Transition:
        return Resume(self.save)
