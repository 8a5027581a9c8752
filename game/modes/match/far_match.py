"""A match by message: one with a friend's seat, which also knows whose turn it is to write."""

import secrets
from typing import Self, cast

from msgspec.structs import replace

from game.engine.codes.letters import MATCH_IDS, PLAYER_IDS, Letter, Terms, to_letter_code
from game.engine.codes.molecules import to_code
from game.engine.game import Game
from game.modes.match.friend import Friend, FriendsHunt, Posting
from game.modes.match.head_to_head import Due, FirstHunt, MatchFacts, PostFacts
from game.modes.match.mode import MatchMode
from game.modes.match.person import Person
from game.modes.match.rules import Match, PutAway, Receive, Seat, Send, StartRound
from game.modes.match.views import HandOver, MatchEnd
from game.modes.mode import Event, Mode, Next, Services
from game.storage.formats import Kind, write_variant
from game.storage.saves import Save


class FarMatch(MatchMode):
    kind = Kind.FAR_MATCH

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        if not isinstance(self.match.opponent, Friend):
            raise ValueError("a match by message needs one friend's seat")

    @property
    def friend(self) -> Friend:
        return cast(Friend, self.match.opponent)

    @classmethod
    def invite(cls, services: Services, terms: Terms, friend_s_name: str = "") -> Self:
        """A new match in which the player hides first, for whoever answers."""
        friend = Friend(friend_s_name, secrets.randbelow(MATCH_IDS), _own_id(services))
        return cls.begin(services, _match(terms, Person(""), friend))

    @classmethod
    def accept(cls, services: Services, first: Letter) -> Self:
        friend = Friend(first.name, first.match_id, _own_id(services), first.sender)
        match = _match(first.terms, friend, Person(""))
        return cls.begin(services, match, [Receive(to_letter_code(first))])

    def answered_by(self, reply: Letter) -> Self:
        """A match of its own for one who has answered this invitation, which is then done with."""
        if not self.match.post.is_put_away:
            self.keep(PutAway(True))
        friend = replace(self.friend, name=reply.name or self.friend.name, id=reply.sender)
        hidden = to_code(self.match.rounds[0].setup.molecule)
        moves = StartRound(hidden), Send(0), Receive(to_letter_code(reply))
        return self.begin(self.services, _match(reply.terms, Person(""), friend), moves)

    @property
    def view(self) -> HandOver | MatchEnd:
        view = super().view
        return replace(view, last_letter=self.last_letter) if isinstance(view, MatchEnd) else view

    @property
    def last_letter(self) -> Letter | None:
        return self.friend.latest_letter_to(self.match, self.services.settings.name)

    def poll(self) -> list[Event]:
        """Opening a match takes it out again. Its last letter is shown before its end."""
        if self.match.post.is_put_away:
            self.keep(PutAway(False))
        if self.match.is_over and self._has_a_letter_to_send:
            return [Next(Posting(self._turn, self.friend))]
        return super().poll()

    def rematch(self) -> Mode:
        return FarMatch.invite(self.services, self.match.terms, self.friend.name)

    def first_hunt(self, table: Mode) -> Mode:
        """The friend's first round to watch, which then leads back to the table of replies."""
        match, reply = self.match, self.match.post.letter_of(1)
        assert reply and reply.hunt, "the table lists only those who have answered"
        turn = replace(self._turn, back=table)
        if match.rounds_done:  # it has been watched, so there is nothing to store
            match = replace(match, rounds=(Game.start(reply.hunt.setup),))
            turn = replace(turn, match=match, keep=lambda move, along: match)
        return FriendsHunt(turn, reply.hunt, is_from_the_table=True)

    @property
    def _has_a_letter_to_send(self) -> bool:
        letter = self.last_letter
        return letter is not None and letter.turn != self.match.post.last_sent

    @property
    def _due(self) -> Due:
        match = self.match
        if self._has_a_letter_to_send:
            return Due.YOU
        if match.is_over:
            return Due.NOBODY
        is_theirs = match.game_in_play and not match.seeker.is_at_the_screen
        return Due.FRIEND if is_theirs and not match.post.letter_of(len(match.rounds)) else Due.YOU

    def _facts(self) -> MatchFacts:
        friend, post = self.friend, self.match.post
        reply = post.letter_of(1)
        facts = PostFacts(
            friend.match_id,
            friend.own_id,
            friend.id,
            friend.name,
            write_variant(self.match.variant),
            self._due,
            post.is_put_away,
            _in_brief(reply.hunt) if reply and reply.hunt else None,
        )
        return replace(super()._facts(), post=facts)


def _match(terms: Terms, first: Seat, second: Seat) -> Match:
    rules = terms.variant, terms.round_count, terms.allows_twins
    return Match((first, second), *rules, allows_hints=terms.allows_hints)


def _own_id(services: Services) -> int:
    if not services.settings.player_id:
        services.change_settings(player_id=1 + secrets.randbelow(PLAYER_IDS - 1))
    return services.settings.player_id


def _in_brief(hunt: Game) -> FirstHunt:
    wrong_checks = sum(check.has_failed for check in hunt.checks)
    return FirstHunt(hunt.score, hunt.is_solved, len(hunt.rays), wrong_checks, hunt.hints > 0)
