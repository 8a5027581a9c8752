"""Form: how a player has lately been doing against par."""

from msgspec import Struct

from game.engine.atom_counts import most
from game.engine.game import Outcome
from game.engine.setup import PENALTY, Variant
from game.storage.formats import Kind
from game.storage.records import Entry, Records

DEALS = 20
TREND_OVER = 5
LOOKED_AT = 6 * DEALS


class Form(Struct, frozen=True):
    """A player's recent scores against par, on one variant."""

    over_par: tuple[int, ...]
    """The score less par of each deal that counts, oldest first."""

    @staticmethod
    def of(records: Records, variant: Variant) -> "Form":
        form, deals = Form(()), records.deals(Kind.SOLO, variant, LOOKED_AT)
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
