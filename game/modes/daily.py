"""The same molecule for everyone on a date."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

from game.engine.setup import DAILY_VARIANT, Origin
from game.engine.state import Outcome
from game.modes.dealing import Dealing
from game.modes.debrief import Finished
from game.modes.services import Services
from game.modes.solo import Solo
from game.solver.dealing import daily_key
from game.storage.records import Entry


class Daily(Solo):
    kind = "daily"

    @classmethod
    def deal_for(cls, services: Services, day: date) -> Dealing:
        return Dealing(
            services.coach,
            DAILY_VARIANT,
            daily_key(day),
            lambda molecule: cls.begin(services, DAILY_VARIANT.hiding(molecule, Origin.DAILY, day)),
        )

    def _finish(self, is_news: bool) -> Finished:
        finished, services = super()._finish(is_news), self.services
        if finished.was_seen or not self.game.is_solved:
            return finished
        return replace(finished, streak=streak(services.records.first_attempts(), services.today()))


def streak(attempts: Mapping[date, Entry], today: date) -> int:
    """Days in a row solved at first sight. A today that is not yet finished breaks nothing."""

    def counts(day: date) -> bool:
        attempt = attempts.get(day)
        return bool(attempt and attempt.outcome is Outcome.SOLVED and not attempt.was_seen)

    is_open = today not in attempts or attempts[today].outcome is Outcome.PLAYING
    last, days = today - timedelta(days=is_open), 0
    while counts(last - timedelta(days=days)):
        days += 1
    return days
