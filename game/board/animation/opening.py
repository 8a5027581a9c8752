"""Opening the box: the lid slides off, the atoms light one by one, and then comes the verdict."""

from game.board.animation.confetti import CONFETTI, draw_confetti
from game.board.animation.motion import ARRIVAL, Motion
from game.board.furniture.pegs import SIGNS_OF_BADGES, draw_badge
from game.board.painter import Painter
from game.board.rays.flights import Flight
from game.engine.setup import Lid
from game.engine.shapes.shape import Square
from game.graphics import figures, theme
from game.graphics.sprites import Badge

A_STAR = 0.3  # seconds

_PAUSE, _SLIDE = 0.15, 0.7
_LONGEST_LIGHTING = 1.5
_HELD_BEAT = 0.9


class Opening:
    """The animation of one box being opened."""

    def __init__(
        self,
        motion: Motion,
        atoms: frozenset[Square],
        marbles: frozenset[Square],
        wait: float = 0,
        is_in_doubt: bool = False,
    ) -> None:
        """A game that `is_in_doubt`, and has one wrong marble at most, waits for its last atom."""
        self._motion, self._atoms, self._marbles = motion, atoms, marbles
        self._start = motion.time.now + wait + _PAUSE
        gap = min(0.3, _LONGEST_LIGHTING / len(atoms))
        found_first = sorted(atoms, key=lambda atom: (atom not in marbles, atom))
        self.lit_at = {
            atom: self._start + _SLIDE + nth * gap for nth, atom in enumerate(found_first)
        }
        self._held: Square | None = None
        """The marble whose verdict is held back."""
        if is_in_doubt and len(marbles) == len(atoms) > 1 and len(marbles - atoms) <= 1:
            self._held = min(marbles - atoms, default=found_first[-1])
            motion.time.cue("roll", self.lit_at[found_first[-1]])
            self.lit_at[found_first[-1]] += _HELD_BEAT
        self.verdict_at = max(self.lit_at.values()) + 0.45
        self.ends_at = self.verdict_at
        self.flights: list[Flight] = []
        """The rays that run their true paths before the verdict."""
        self._splendour, self._has_confetti = 0, False
        self._stars, self._stars_at = 0, self.verdict_at

        motion.time.cue("slide", self._start)
        for nth, (atom, time) in enumerate(self.lit_at.items()):
            if atom in marbles:
                motion.pluck(nth, time, atom)
            else:
                motion.time.cue("tock", time)
        motion.time.run_until(self.verdict_at + ARRIVAL)

    @property
    def has_begun(self) -> bool:
        return self._motion.time.shown >= self._start - _PAUSE

    @property
    def stars_fallen(self) -> float:
        """How many stars have fallen into place. A fraction is one that is still falling."""
        seconds = max(1, self._stars) * A_STAR
        return self._stars * self._motion.time.progress(self._stars_at, seconds)

    @property
    def is_told(self) -> bool:
        return self._motion.time.shown >= self.verdict_at

    @property
    def slid(self) -> float:
        return self._motion.time.progress(self._start, _SLIDE)

    def put_off_the_verdict(self, until: float, flights: list[Flight]) -> None:
        self.verdict_at, self.flights = max(self.verdict_at, until), flights

    def celebrate(self, splendour: int, stars: int = 0, has_confetti: bool = True) -> float:
        """Celebrate, from 0 for a loss to 4. Returns when it begins, never before the verdict."""
        time, start = self._motion.time, max(self._motion.time.now, self.verdict_at)
        self._splendour, self.ends_at = splendour, start + CONFETTI
        time.cue("fanfare" if splendour > 2 else "chime" if splendour else "wrong", start)
        self._stars, self._stars_at, self._has_confetti = stars, start, has_confetti
        for nth in range(stars):
            time.cue("star", start + (nth + 1) * A_STAR)
        time.run_until(self.ends_at)
        return start

    def draw_atoms(self, painter: Painter, atoms: frozenset[Square]) -> None:
        """Draw the atoms whose turn to light has come."""
        now = painter.time.shown
        unlit = {atom for atom in atoms if now < self.lit_at.get(atom, self.verdict_at)}
        painter.draw_atoms(atoms - unlit)

    def draw_verdicts(self, painter: Painter, lid: Lid) -> None:
        """Draw the lid, marbles and badges. A marble that found its atom melts away, to show it."""
        board, time = painter.layout, painter.time
        painter.draw_lid(lid, self.slid)
        for square in sorted(self._marbles):
            at, judged_at = board.centre(square), self.lit_at.get(square, self.verdict_at)
            judged = time.progress(judged_at, 0.25)
            badge = Badge.RIGHT if square in self._atoms else Badge.WRONG
            painter.draw_marble(at, 1 - judged * (badge is Badge.RIGHT))
            if judged:
                draw_badge(painter.canvas, board, at, badge, size=0.42)
                painter.legend.add(SIGNS_OF_BADGES[badge], [square])
            if badge is Badge.RIGHT:
                painter.draw_burst(at, theme.HOT, time.progress(judged_at, ARRIVAL))
        held = time.progress(max(self.lit_at.values()) - _HELD_BEAT, _HELD_BEAT)
        if self._held and 0 < held < 1:
            size = 1 if time.is_calm else 0.96 + 0.12 * int(10 * (1 - held))
            ring = figures.ring(board.px(size), theme.WHITE, max(2, board.px(0.07)))
            painter.draw_on([self._held], ring, 0.3 + held)

    def draw_celebration(self, painter: Painter) -> None:
        progress = painter.time.progress(self.ends_at - CONFETTI, CONFETTI)
        if self._has_confetti and not painter.time.is_calm:
            draw_confetti(painter.canvas, painter.layout.frame, progress, self._splendour)
