"""Taking in the letters of a paste: each goes to its match, or is told why it does not."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.codes.letters import Letter, to_letter_code
from game.engine.codes.mailbag import Mailbag
from game.engine.codes.symbols import CodeError
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.setup import Challenge, Origin, Setup
from game.modes.match.far_match import FarMatch
from game.modes.match.post_box import NewReplies, Replies, correspondences, far_match, replies_to
from game.modes.match.rules import Match, Receive
from game.modes.mode import Event, Mode, Next, Onwards, Services, View


class Fate(Enum):
    """What became of a letter. Only a new one changes anything."""

    NEW = auto()
    OWN = auto()
    AGAIN = auto()
    """It is the latest, and has been taken in before."""
    OLD = auto()
    """The player has answered it."""
    SKIPS = auto()
    CLASHES = auto()
    """It disagrees with the match on this machine: in its rules, its molecule or a turn."""
    STRANGER = auto()
    """Its match is not on this machine."""


class Receipt(NamedTuple):
    letter: Letter
    fate: Fate
    match: FarMatch | None = None


class ArrivalView(View, frozen=True):
    """The page on a letter that was pasted: who it is from, and what comes next."""

    letter: Letter
    fate: Fate
    leads_on: bool
    other_new: int
    """How many more in the same paste were new."""
    faults: tuple[CodeError, ...]


class Arrival(Mode):
    def __init__(self, view: ArrivalView, begin: Callable[[], Mode] | None) -> None:
        self._view, self._begin = view, begin

    @property
    def view(self) -> ArrivalView:
        return self._view

    def play(self, move: Move) -> list[Event]:
        if not (isinstance(move, Onwards) and self._begin):
            raise IllegalMove(Refusal.NOT_HERE)
        return [Next(self._begin())]


def deliver(services: Services, mailbag: Mailbag, play_alone: Callable[[Setup], Mode]) -> Mode:
    """Take in every letter, and go to the one that matters most, or to its table of replies.

    `play_alone` opens the box of a letter whose match is not known.
    """
    sorter = _Sorter(services)
    receipts = [sorter.take_in(each) for each in sorted(mailbag.letters, key=attrgetter("turn"))]
    # The latest of a known match is the message itself. Earlier ones were quoted under it.
    letter, fate, match = max(
        receipts, key=lambda each: (each.fate is Fate.NEW, bool(each.match), each.letter.turn)
    )
    new = [each.letter for each in receipts if each.fate is Fate.NEW]
    is_a_first_reply = letter.turn == 1 and fate in (Fate.NEW, Fate.AGAIN, Fate.OLD)
    if match and is_a_first_reply and len(replies_to(services.records, letter.match_id)) > 1:
        names = (each.name for each in new if each.match_id == letter.match_id)
        return Replies(match, NewReplies(tuple(names), mailbag.faults))
    begin: Callable[[], Mode] | None = None
    if match:
        begin = partial(_opened, services, match)
    elif fate is Fate.STRANGER:
        begin = partial(play_alone, _box_in(letter))
    return Arrival(ArrivalView(letter, fate, bool(begin), len(new[1:]), mailbag.faults), begin)


def _opened(services: Services, match: FarMatch) -> Mode:
    """The match; or, for an invitation that has been answered, what has come of it."""
    replies = () if match.friend.id else replies_to(services.records, match.friend.match_id)
    if len(replies) > 1:
        return Replies(match)
    return (far_match(services, replies[0].row) if replies else None) or match


def _box_in(letter: Letter) -> Setup:
    """The molecule that was hidden; or else the one that was sought, with that score to beat."""
    if letter.hidden:
        return letter.terms.variant.hiding(letter.hidden, Origin.CODE)
    assert letter.hunt, "the last letter has a hunt"
    theirs = Challenge(letter.hunt.score, letter.hunt.is_solved, letter.hunt.hints > 0)
    return replace(letter.hunt.setup, origin=Origin.CODE, challenge=theirs)


class _Sorter:
    """Finds each letter's match. It opens each stored one once, however many letters name it."""

    def __init__(self, services: Services) -> None:
        self._services, stored = services, correspondences(services.records)[::-1]
        self._rows = {(each.facts.match_id, each.facts.friend_id): each.row for each in stored}
        self._own_ids = {services.settings.player_id, *(each.facts.own_id for each in stored)}
        self._matches: dict[tuple[int, int], FarMatch | None] = {}

    def take_in(self, letter: Letter) -> Receipt:
        if letter.sender in self._own_ids:
            return Receipt(letter, Fate.OWN, self._match(letter.match_id, letter.addressee))
        key = letter.match_id, letter.sender
        match = self._match(*key)
        if match is None and letter.turn == 0:
            self._matches[key] = FarMatch.accept(self._services, letter)
            return Receipt(letter, Fate.NEW, self._matches[key])
        match = match or self._match(letter.match_id, 0)
        if match is None or letter.addressee not in (0, match.friend.own_id):
            return Receipt(letter, Fate.STRANGER)
        fate = _fate_of(letter, match.match)
        if fate is Fate.NEW and match.friend.id:
            match.keep(Receive(to_letter_code(letter)))
        elif fate is Fate.NEW:
            match = self._matches[key] = match.answered_by(letter)
        return Receipt(letter, fate, match)

    def _match(self, match_id: int, friend_id: int) -> FarMatch | None:
        key = match_id, friend_id
        if key not in self._matches and key in self._rows:
            self._matches[key] = far_match(self._services, self._rows[key])
        return self._matches.get(key)


def _fate_of(letter: Letter, match: Match) -> Fate:
    if letter.terms != match.terms or letter.turn % 2 == match.you:
        return Fate.CLASHES
    if held := match.post.letter_of(letter.turn):
        if to_letter_code(replace(letter, name=held.name)) != to_letter_code(held):
            return Fate.CLASHES
        return Fate.OLD if (match.post.last_sent or 0) > letter.turn else Fate.AGAIN
    if letter.turn > len(match.rounds):
        return Fate.SKIPS
    sought = letter.hunt and letter.hunt.setup.molecule
    is_due = match.game_in_play and letter.turn == len(match.rounds)
    return Fate.NEW if is_due and sought == match.rounds[-1].setup.molecule else Fate.CLASHES
