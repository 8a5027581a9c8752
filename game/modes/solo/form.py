"""Form: how a player has lately been doing against par."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.atom_counts import most
from game.engine.codes.molecules import from_code
from game.engine.codes.symbols import CodeError
from game.engine.game import Outcome
from game.engine.ranking import stars
from game.engine.setup import PENALTY, Variant
from game.jobs import remote
from game.jobs.coach import Question
from game.modes.kinds import RANKED_KINDS, Kind
from game.modes.services import Services
from game.storage.records import Entry, Records

if TYPE_CHECKING:
    from game.solver.reports import Line

DEALS = 20
TREND_OVER = 5
_LOOKED_AT = 6 * DEALS
_HAVE_PAR = (*RANKED_KINDS, Kind.ROUND)


class Form(Struct, frozen=True):
    """A player's recent scores against par, on one variant."""

    over_par: tuple[int, ...]
    """The score less par of each deal that counts, oldest first."""

    @staticmethod
    def of(records: Records, variant: Variant) -> "Form":
        form, deals = Form(()), records.deals(Kind.SOLO, variant, _LOOKED_AT)
        for entry in deals:
            is_in_play = entry is deals[-1] and entry.outcome is Outcome.PLAYING
            if entry.par is None or (not entry.score and not entry.ranks) or is_in_play:
                continue
            over = _score_of(entry) - entry.par
            # A game with help counts if it worsens the form, or a hint could erase a bad game.
            had_help = entry.has_hints or entry.was_seen
            if not had_help or over > (form.mean or 0):
                form = Form((*form.over_par, over))
        return form

    @property
    def mean(self) -> float | None:
        return _mean_of_latest(self.over_par) if self.over_par else None

    @property
    def means(self) -> list[float]:
        """The mean as it stood after each deal."""
        deals = self.over_par
        return [_mean_of_latest(deals[:end]) for end in range(1, len(deals) + 1)]

    @property
    def trend(self) -> float | None:
        """The change in the mean over the last few deals. Negative is better."""
        means = self.means
        return means[-1] - means[-1 - TREND_OVER] if len(means) > TREND_OVER else None


def _mean_of_latest(deals: tuple[int, ...]) -> float:
    return sum(deals[-DEALS:]) / len(deals[-DEALS:])


def _score_of(entry: Entry) -> int:
    """A game's score. One left unfinished counts as given up with no atom found."""
    is_left = entry.outcome is Outcome.PLAYING
    return (entry.score or 0) + PENALTY * most(entry.variant.atom_count) * is_left


def stars_of(entry: Entry) -> int:
    if entry.outcome is not Outcome.SOLVED:
        return 0
    return 1 if entry.score is None else stars(entry.score, entry.variant, entry.par)


def total_stars(records: Records) -> int:
    scores = records.ranked_scores(RANKED_KINDS)
    return sum(stars(score, variant, par) * games for variant, score, par, games in scores)


class ParKeeper:
    """Works out par for games that were left before it was known, one at a time."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._waiting: list[Entry] = []
        self._met: set[int] = set()
        self._asked: tuple[Entry, Question[Line]] | None = None
        self.take_on(services.records.without_par(_LOOKED_AT))

    def take_on(self, entries: Iterable[Entry]) -> None:
        """Put those of `entries` that lack a par at the front of the queue."""
        lacking = [each for each in entries if each.kind in _HAVE_PAR and each.par is None]
        self._waiting[:0] = (each for each in lacking if each.row not in self._met)
        self._met.update(each.row for each in lacking)

    def poll(self) -> None:
        if self._asked and not self._asked[1].is_pending:
            (entry, question), self._asked = self._asked, None
            if question.answer:
                par = question.answer.score(entry.variant.scoring)
                self._services.records.keep_par(entry.row, par)
        while self._waiting and not self._asked:
            entry = self._waiting.pop(0)
            with suppress(CodeError):
                setup = entry.variant.hiding(from_code(entry.code or ""), entry.origin)
                job = partial(remote.play_blind, setup)
                self._asked = entry, Question(job, can_wait=True)
        if self._asked:
            self._services.coach.pursue(self._asked[1])
