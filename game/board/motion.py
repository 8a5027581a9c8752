"""What is in motion on the board. What is at rest comes from the mode's view at each frame."""

from collections.abc import Sequence

from game.board.flights import FADE, Dive, Flight, Look
from game.engine.grid import Square
from game.engine.rays import Ray
from game.graphics.timeline import LONG_AGO, Timeline

DROP = 0.3  # seconds
RATTLE = 0.4
SLIDE = 0.8
CONFETTI = 2.4


class Motion:
    def __init__(self, time: Timeline) -> None:
        self.time = time
        self.flights: list[Flight | Dive] = []
        self.landings: dict[int, float] = {}
        """When each port's peg drops."""
        self.drops: dict[Square, float] = {}
        self.rattled_at = self.opened_at = LONG_AGO

    def launch(
        self, flights: Sequence[Flight | Dive], is_new: bool, is_silent: bool = False
    ) -> None:
        """The first flight is the real ray. If it is new, its pegs wait for it to arrive."""
        real, now = flights[0], self.time.now
        if len(flights) > 1:
            self.withdraw_predictions()  # several at once could not be read
        self.flights = [
            flight
            for flight in self.flights
            if flight.end + FADE > now and flight.ray.entry != real.ray.entry
        ]
        for flight in flights:
            self.flights.append(flight)
            self.time.run_until(flight.end + FADE)
            for sound, time in flight.cues():
                if time >= now and not is_silent:
                    self.time.cue(sound, time)
        if is_new:
            self.landings.update(dict.fromkeys(real.ray.ports, real.end))

    def end_flights(self) -> None:
        self.flights.clear()
        self.landings.clear()

    def withdraw_predictions(self) -> None:
        self.flights = [
            flight
            for flight in self.flights
            if isinstance(flight, Dive) or flight.look is not Look.PREDICTION
        ]

    def drop(self, square: Square) -> None:
        self.drops[square] = self.time.now
        self.time.cue("click", self.time.now + 0.4 * DROP)
        self.time.run_until(self.time.now + DROP)

    def rattle(self) -> None:
        self.rattled_at = self.time.now
        self.time.cue("wrong", self.time.now)
        self.time.run_until(self.time.now + RATTLE)

    def open_box(self, is_solved: bool, delay: float = 0) -> None:
        self.opened_at = self.time.now + delay
        self.time.cue("slide", self.opened_at)
        self.time.cue("chime" if is_solved else "wrong", self.opened_at + SLIDE)
        self.time.run_until(self.opened_at + SLIDE + CONFETTI)

    def has_landed(self, ray: Ray) -> bool:
        return self.time.shown >= self.landings.get(ray.entry, LONG_AGO)

    def ports_in_flight(self) -> set[int]:
        return {flight.ray.entry for flight in self.flights if self.time.shown < flight.end}
