"""The words of a match by message: the message itself, and the pages round it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.engine.codes.letters import Letter, Terms, to_letter_code
from game.engine.codes.symbols import CodeError
from game.modes.match.delivery import ArrivalView, Fate
from game.modes.match.head_to_head import Due, Ending
from game.modes.match.post_box import Correspondence, NewReplies, due_in, is_put_away
from game.modes.match.views import PostingView
from game.text import codes, common, match
from game.text.language import Counted, Phrase, dotted, listed, sentences

YOUR_NAME = Phrase("Your name")
NAME_IS_OPTIONAL = Phrase("Your name, if you like")
ABOUT = Phrase("You each hide atoms, and send your turns as messages through any chat or mail.")
COPY_AGAIN = Phrase("Copy your last message")
PASTE_A_REPLY = Phrase("Paste a reply")
PUT_AWAY = Phrase("Put it away")
SHOW_PUT_AWAY = Phrase("Show those put away")
GO_ON = Phrase("Go on with the match")
WATCH = Phrase("Watch the hunt")
BACK_TO_THE_TABLE = Phrase("Back to the table")
YOUR_MATCHES = Phrase("Your matches by message")
WITH = Phrase("With", "a column: which friend")
BOX = Phrase("Box", "a column")
TURN = Phrase("Turn", "a column: whose it is")
RAYS = Phrase("Rays", "a column: how many")
WRONG_CHECKS = Phrase("Wrong checks")
PICK_A_MATCH = Phrase("Pick a match, or paste a reply.")
REPLIES = Phrase("Who has sought your molecule")
PICK_A_REPLY = Phrase("Pick a line to watch that hunt, or to go on with that match.")
COPY_THE_FIRST = Phrase("Copy your first message")

_A_FRIEND = Phrase("a friend", "who has sent a message without a name")
_FIRST = Phrase("Black Box: {name} has hidden atoms for you. Paste this message into the game.")
_REPLY = Phrase(
    "Black Box: {name} has sought your atoms, and hidden more. Paste this message into the game."
)
_LAST = Phrase("Black Box: {name} has played the last round. Paste this message into the game.")

_SEND_IT = Phrase("Send this message")
_WAITING = Phrase("Waiting for a reply")
_IS_COPIED = Phrase("It is copied, so paste it into any chat or mail.")
_ANYONE_MAY_ANSWER = Phrase("You can send it to one friend, or to a whole group.")
_THEN = Phrase("When the reply comes, paste it into the game. You can quit meanwhile.")
_SHOWS_THE_END = Phrase("It shows your friend your hunt, and how the match ended.")

_FROM = Phrase("A message from {name}")
_YOUR_OWN = Phrase("Your own message")
_INVITES = Phrase("They have hidden atoms for you. Find them, hide some back, and send one reply.")
_ANSWERS = Phrase("They have sought your atoms. Watch their hunt, and then seek theirs.")
_FINISHES = Phrase("They have played the last round. Watch their hunt, and see who won.")
_FATES = {
    Fate.OWN: Phrase("You wrote this one. Send it to your friend, and paste their reply here."),
    Fate.AGAIN: Phrase("You have pasted this one before, so nothing has changed."),
    Fate.OLD: Phrase("This is an old one, which you have answered. Nothing has changed."),
    Fate.SKIPS: Phrase(
        "It skips a turn: an earlier part of this match was not played on this machine. "
        "Nothing has changed, so you can paste it again once you have caught up."
    ),
    Fate.CLASHES: Phrase(
        "It disagrees with how this match has gone on this machine, so it was not taken in."
    ),
    Fate.STRANGER: Phrase(
        "It belongs to a match that this machine does not know. You can still play its box."
    ),
}
_SEEK = Phrase("Seek their atoms")
_OPEN_THE_MATCH = Phrase("Open the match")
_PLAY_THE_BOX = Phrase("Play its box")
_ROUNDS = Counted("{count} round", "{count} rounds")
_HINTS_ALLOWED = Phrase("hints allowed")
_OTHERS_NEW = Counted(
    "{count} more message in the paste was new. Its match is under Two players.",
    "{count} more messages in the paste were new. Their matches are under Two players.",
)
_UNREAD = Counted(
    "{count} more message could not be read.", "{count} more messages could not be read."
)
_NEW_REPLIES = Phrase("New: {names}.")
_MANY_NEW = Counted("{count} reply is new.", "{count} replies are new.")
_NONE_NEW = Phrase("You had pasted these before, so nothing has changed.")
_MOST_NAMED = 3

_DUES = {Due.YOU: Phrase("Your turn"), Due.FRIEND: Phrase("Their turn"), Due.NOBODY: Phrase("Over")}
_ENDINGS = {
    Ending.WON: Phrase("You won"),
    Ending.DRAWN: match.DRAW,
    Ending.LOST: Phrase("You lost"),
}
_IS_PUT_AWAY = Phrase("Put away", "a match that is off the list")
_ANYONE = Phrase("Whoever answers")
_GROUP = Counted("{count} friend", "{count} friends")
_YOUR_TURN_IN = Counted("Your turn in {count}", "Your turn in {count}")


def message(letter: Letter) -> str:
    """The two lines that are sent."""
    line = _REPLY if letter.hunt and letter.hidden else _LAST if letter.hunt else _FIRST
    return f"{line(name=letter.name or _A_FRIEND())}\n{to_letter_code(letter)}"


def posting_heading(view: PostingView) -> str:
    return _SEND_IT() if view.is_new else _WAITING()


def how_to_post(view: PostingView, is_copied: bool) -> str:
    return sentences(
        _IS_COPIED() if is_copied else "",
        "" if view.letter.turn or view.friend else _ANYONE_MAY_ANSWER(),
        _SHOWS_THE_END() if view.is_last else _THEN(),
    )


def terms(agreed: Terms) -> str:
    hints = _HINTS_ALLOWED() if agreed.allows_hints else ""
    return dotted(common.variant_name(agreed.variant), _ROUNDS(agreed.round_count), hints)


def arrival_heading(letter: Letter, fate: Fate) -> str:
    return _YOUR_OWN() if fate is Fate.OWN else _FROM(name=letter.name or _A_FRIEND())


def what_it_brings(view: ArrivalView) -> str:
    letter = view.letter
    news = _ANSWERS if letter.hunt and letter.hidden else _FINISHES if letter.hunt else _INVITES
    others = _OTHERS_NEW(view.other_new) if view.other_new else ""
    return sentences(_FATES.get(view.fate, news)(), others, _unread(view.faults))


def what_comes_next(view: ArrivalView) -> str:
    if view.fate is Fate.NEW:
        return WATCH() if view.letter.hunt else _SEEK()
    return _PLAY_THE_BOX() if view.fate is Fate.STRANGER else _OPEN_THE_MATCH()


def what_is_new(news: NewReplies) -> str:
    count = len(news.names)
    named = _NEW_REPLIES(names=listed([*map(match.called, news.names)])) if count else _NONE_NEW()
    return sentences(_MANY_NEW(count) if count > _MOST_NAMED else named, _unread(news.faults))


def who(group: Sequence[Correspondence]) -> str:
    facts = group[0].facts
    if len(group) > 1:
        return _GROUP(len(group))
    return addressee(facts.friend, facts.friend_id)


def addressee(name: str, friend_id: int) -> str:
    return match.called(name) if name or friend_id else _ANYONE()


def whose_turn(group: Sequence[Correspondence]) -> str:
    due, ending = due_in(group), group[0].ending
    if is_put_away(group):
        return _IS_PUT_AWAY()
    return _ENDINGS[ending]() if due is Due.NOBODY and len(group) == 1 and ending else _DUES[due]()


def on_the_card(groups: Iterable[Sequence[Correspondence]]) -> str:
    """Whose turn it is in the matches by message, if any is going on."""
    dues = Counter(due_in(group) for group in groups)
    if dues[Due.YOU]:
        return _YOUR_TURN_IN(dues[Due.YOU]) if dues[Due.YOU] > 1 else _DUES[Due.YOU]()
    return _WAITING() if dues[Due.FRIEND] else ""


def _unread(faults: Sequence[CodeError]) -> str:
    return sentences(_UNREAD(len(faults)), codes.fault(faults[0])) if faults else ""
