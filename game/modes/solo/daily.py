"""The same molecule for everyone on a date."""

from datetime import date

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.setup import DAILY_VARIANT, Origin
from game.modes.dealing import fair_deal
from game.modes.debrief import Finished
from game.modes.kinds import Kind
from game.modes.mode import Mode
from game.modes.services import Services
from game.modes.solo.mode import Solo
from game.modes.solo.streak import streak, was_late
from game.solver.dealing import daily_key
from game.storage.saves import Save, Summary


class Daily(Solo):
    kind = Kind.DAILY

    def __init__(self, services: Services, game: Game, save: Save) -> None:
        day = game.setup.day
        if game.is_over:
            entry = services.records.entry(save.row)
            self._is_late = bool(entry and was_late(entry))
        else:  # judged when the game is opened, so that playing past midnight is not late
            self._is_late = day is not None and services.today() > day
        super().__init__(services, game, save)

    @classmethod
    def deal_for(cls, services: Services, day: date) -> Mode:
        return fair_deal(
            services.coach,
            DAILY_VARIANT,
            daily_key(day),
            lambda molecule: cls.begin(services, DAILY_VARIANT.hiding(molecule, Origin.DAILY, day)),
        )

    def _summary(self) -> Summary:
        return replace(super()._summary(), details={"late": self._is_late})

    def _finish(self, is_news: bool) -> Finished:
        finished, services = super()._finish(is_news), self.services
        if self._is_late or finished.was_seen or not self.game.is_solved:
            return replace(finished, is_late=self._is_late)
        return replace(finished, streak=streak(services.records.first_attempts(), services.today()))
