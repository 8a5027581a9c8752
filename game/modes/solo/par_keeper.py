"""Working out par for the games that were left before it was known."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.engine.codes.molecules import from_code
from game.engine.codes.symbols import CodeError
from game.jobs import remote
from game.jobs.question import Question
from game.modes.mode import Services
from game.modes.solo.form import LOOKED_AT
from game.storage.formats import RANKED_KINDS, Kind
from game.storage.records import Entry

if TYPE_CHECKING:
    from game.solver.reports import Line

_HAVE_PAR = (*RANKED_KINDS, Kind.PART)


class ParKeeper:
    """Works out par for games that were left before it was known, one at a time."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._waiting: list[Entry] = []
        self._met: set[int] = set()
        self._asked: tuple[Entry, Question[Line]] | None = None
        self.take_on(services.records.without_par(LOOKED_AT))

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
            self._services.jobs.pursue(self._asked[1])
