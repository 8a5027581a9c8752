"""The seat of a friend far away, whose molecules and hunts arrive in letters."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.engine.codes.letters import MATCH_IDS, MOST_CHECKS, PLAYER_IDS, Letter
from game.engine.codes.molecules import to_code
from game.engine.game import Game
from game.engine.moves import IllegalMove, Move, Refusal
from game.modes.match.hunt import Hunt
from game.modes.match.rules import Match, Seat, Send, StartRound, Turn
from game.modes.match.views import HuntView, PostingView
from game.modes.mode import Event, Mode, Next, Onwards


class Friend(Seat, frozen=True, tag="friend"):
    """A friend at another screen. Their name may be empty."""

    match_id: Annotated[int, Meta(ge=0, lt=MATCH_IDS)]
    own_id: Annotated[int, Meta(ge=1, lt=PLAYER_IDS)]
    """The id by which they know the player."""
    id: Annotated[int, Meta(ge=0, lt=PLAYER_IDS)] = 0
    """0 for whoever may answer a first letter. Each who does gets a match of their own."""
    most_checks = MOST_CHECKS

    def hide(self, turn: Turn) -> Mode:
        letter = turn.match.post.letter_of(len(turn.match.rounds))
        assert letter and letter.hidden, "a molecule comes in the same letter as the hunt before it"
        turn.keep(StartRound(to_code(letter.hidden)), ())
        return turn.back

    def seek(self, turn: Turn) -> Mode:
        letter = turn.match.post.letter_of(len(turn.match.rounds))
        return FriendsHunt(turn, letter.hunt) if letter and letter.hunt else Posting(turn, self)

    @property
    def tallied_as(self) -> str:
        return f"friend {self.id}" if self.id else ""

    def latest_letter_to(self, match: Match, name: str) -> Letter | None:
        """The last letter that the player could write in a match, signed with `name`."""
        turns = range(match.you or 0, match.round_count + 1, 2)
        rounds, count = match.rounds, match.round_count
        for turn in reversed(turns):
            if match.rounds_done >= turn and len(rounds) >= min(turn + 1, count):
                hunt = rounds[turn - 1] if turn else None
                hidden = rounds[turn].setup.molecule if turn < count else None
                ids = self.match_id, self.own_id, self.id if turn else 0
                return Letter(*ids, name, match.terms, turn, hunt, hidden)
        return None


class FriendsHunt(Hunt):
    """The friend's round, as they played it."""

    def __init__(self, turn: Turn, hunt: Game, is_from_the_table: bool = False) -> None:
        super().__init__(turn)
        self._moves, self._is_from_the_table = list(hunt.moves), is_from_the_table

    @property
    def view(self) -> HuntView:
        return replace(super().view, is_from_the_table=self._is_from_the_table)

    def next_move(self) -> Move:
        return self._moves[len(self.game.moves)]


class Posting(Mode):
    """The player's letter on show: when it is written, and for as long as no reply has come."""

    def __init__(self, turn: Turn, friend: Friend) -> None:
        self.turn, self._friend, self.save = turn, friend, turn.back.save
        self._is_new = turn.match.post.last_sent != self._letter.turn
        if self._is_new:
            turn.keep(Send(self._letter.turn), ())

    @property
    def view(self) -> PostingView:
        return PostingView(self._letter, self._friend.name, self._is_new, self.turn.match.is_over)

    def play(self, move: Move) -> list[Event]:
        if not (isinstance(move, Onwards) and self.turn.match.is_over):
            raise IllegalMove(Refusal.NOT_HERE)
        return [Next(self.turn.back)]

    @property
    def _letter(self) -> Letter:
        letter = self._friend.latest_letter_to(self.turn.match, self.turn.services.settings.name)
        assert letter, "the friend is waited for only after the player has hidden or sought"
        return letter
