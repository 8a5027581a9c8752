"""The player's matches by message, as a list, and the table of the replies to one molecule."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.codes.letters import Letter
from game.engine.codes.symbols import CodeError
from game.engine.game import Game
from game.engine.moves import IllegalMove, Move, Refusal
from game.modes.match.far_match import FarMatch
from game.modes.match.head_to_head import Due, Ending, MatchFacts, PostFacts
from game.modes.match.rules import PutAway
from game.modes.mode import Event, Mode, Services, View
from game.storage.formats import Kind
from game.storage.records import Records
from game.storage.saves import restored


class Correspondence(NamedTuple):
    """A match by message, as it is listed."""

    row: int
    facts: PostFacts
    ending: Ending | None


def correspondences(records: Records) -> list[Correspondence]:
    """Every one, the latest played first. An invitation that was answered is among them."""
    found = records.facts_by_row(Kind.FAR_MATCH, MatchFacts).items()
    return [Correspondence(row, each.post, each.ending) for row, each in found if each.post]


def by_molecule(records: Records) -> list[list[Correspondence]]:
    """The matches, those that began with one letter together. The player's turns come first."""
    groups = defaultdict[int, list[Correspondence]](list)
    for each in correspondences(records):
        groups[each.facts.match_id].append(each)
    answered = (
        [each for each in group if each.facts.friend_id] or group for group in groups.values()
    )
    return sorted(answered, key=lambda group: list(Due).index(due_in(group)))


def due_in(group: Iterable[Correspondence]) -> Due:
    dues = {each.facts.due for each in group if not each.facts.is_put_away}
    return next((due for due in Due if due in dues), Due.NOBODY)


def is_put_away(group: Iterable[Correspondence]) -> bool:
    return all(each.facts.is_put_away for each in group)


def far_match(services: Services, row: int) -> FarMatch | None:
    return restored(services.database, row, partial(FarMatch, services))


def put_away(services: Services, rows: Iterable[int]) -> None:
    for mode in filter(None, (far_match(services, row) for row in rows)):
        if not mode.match.post.is_put_away:
            mode.keep(PutAway(True))


class NewReplies(NamedTuple):
    """What a paste has added to a table."""

    names: tuple[str, ...]
    faults: tuple[CodeError, ...]


class RepliesView(View, frozen=True):
    """The table of all who have sought one of the player's molecules, the best first."""

    first_letter: Letter
    replies: tuple[Correspondence, ...]
    news: NewReplies | None


class Replies(Mode):
    """The replies to one first letter. It takes no moves: each line leads to a match."""

    def __init__(self, one: FarMatch, news: NewReplies | None = None) -> None:
        self._services, self._news = one.services, news
        start = replace(one.match, rounds=(Game.start(one.match.rounds[0].setup),))
        letter = one.friend.latest_letter_to(start, one.services.settings.name)
        assert letter, "a first letter is written once the first molecule is hidden"
        self._first_letter = letter

    @property
    def view(self) -> RepliesView:
        replies = replies_to(self._services.records, self._first_letter.match_id)
        return RepliesView(self._first_letter, replies, self._news)

    def play(self, move: Move) -> list[Event]:
        raise IllegalMove(Refusal.NOT_HERE)


def replies_to(records: Records, match_id: int) -> tuple[Correspondence, ...]:
    """Those who solved it come first, and then the lower score."""
    hunts = {
        each: hunt
        for each in correspondences(records)
        if each.facts.match_id == match_id and (hunt := each.facts.first_hunt)
    }
    return tuple(sorted(hunts, key=lambda c: (not hunts[c].is_solved, hunts[c].score, c.row)))
