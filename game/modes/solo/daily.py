"""The same molecule for everyone on a date."""

from datetime import date

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.setup import DAILY_VARIANT, Origin
from game.modes.lid_on.dealing import fair_deal
from game.modes.lid_on.debrief import Finished
from game.modes.mode import Mode, Services
from game.modes.solo.mode import Solo
from game.modes.solo.streak import GameFacts, Week, was_late
from game.solver.dealing import daily_key
from game.storage.formats import GameStart, Kind
from game.storage.saves import Save, Summary


class Daily(Solo):
    kind = Kind.DAILY

    def __init__(self, services: Services, save: Save) -> None:
        day, entry = save.start(GameStart).day, services.records.entry(save.row)
        if entry and entry.outcome is not Outcome.PLAYING:
            self._is_late = was_late(entry)
        else:  # judged when the game is opened, so that playing past midnight is not late
            self._is_late = day is not None and services.today() > day
        super().__init__(services, save)
        self._week = self._this_week()

    @classmethod
    def deal_for(cls, services: Services, day: date) -> Mode:
        return fair_deal(
            services.jobs,
            DAILY_VARIANT,
            daily_key(day),
            lambda molecule: cls.begin(services, DAILY_VARIANT.hiding(molecule, Origin.DAILY, day)),
        )

    def _summary(self) -> Summary:
        summary = super()._summary()
        return replace(summary, facts=replace(summary.facts or GameFacts(), is_late=self._is_late))

    def _finish(self, is_news: bool) -> Finished:
        return replace(super()._finish(is_news), is_late=self._is_late, week=self._this_week())

    def _this_week(self) -> Week:
        today, attempts = self.services.today(), self.services.records.first_attempts()
        return Week.ending(self.game.setup.day or today, attempts, today)
