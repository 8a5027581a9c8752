"""What is in motion on the board. What is at rest comes from the mode's view at each frame."""

from collections.abc import Iterable, Sequence

from game.board.rays.flights import FADE, Dive, Flight
from game.board.rays.styles import Texture
from game.engine.rays import Ray
from game.engine.shapes.shape import Square
from game.graphics.timeline import LONG_AGO, Timeline

DROP = 0.3  # seconds
RATTLE = 0.4
ARRIVAL = 0.75
SHAKE = 0.4
_PLUCKS = 8
_AT_ONCE = 2


class Motion:
    """The board's animations: rays in flight, pegs and marbles dropping, and their sounds."""

    def __init__(self, time: Timeline) -> None:
        self.time = time
        self.flights: list[Flight | Dive] = []
        self.landings: dict[int, float] = {}
        """When each port's peg drops."""
        self.drops: dict[Square, float] = {}
        self.arrivals: list[tuple[Ray, float]] = []
        """The rays whose arrival effects are to be shown, and when."""
        self.cheers: dict[Square, float] = {}
        """The squares on which something has just been found out, and when each flashes."""
        self.rattled_at = LONG_AGO

    def launch(
        self, flights: Sequence[Flight | Dive], is_new: bool, is_silent: bool = False
    ) -> None:
        """Start the flights, of which the first is the real ray. A new ray's pegs wait for it."""
        real, now = flights[0], self.time.now
        if len(flights) > 1:
            self.withdraw(Texture.DASHED)  # several predictions at once could not be read
        if not is_silent and not (isinstance(real, Flight) and real.stop is not None):
            self.arrivals = [each for each in self.arrivals if each[1] + ARRIVAL > now]
            self.arrivals.append((real.ray, real.end))
            self.time.run_until(real.end + ARRIVAL)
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
        self.arrivals.clear()

    def withdraw(self, texture: Texture) -> None:
        self.flights = [
            flight
            for flight in self.flights
            if isinstance(flight, Dive) or flight.style.texture is not texture
        ]

    def weave(self, thread: Flight, pitch: int) -> None:
        self.flights.append(thread)
        self.pluck(pitch, thread.start)
        self.time.run_until(thread.end + FADE)

    def pluck(self, pitch: int, time: float) -> None:
        self.time.cue(f"pluck-{min(pitch, _PLUCKS - 1)}", time)

    def drop(self, square: Square) -> None:
        self.drops[square] = self.time.now
        self.time.cue("click", self.time.now + 0.4 * DROP)
        self.time.run_until(self.time.now + DROP)

    def cheer(self, squares: Iterable[Square], start: float) -> None:
        self.cheers |= dict.fromkeys(squares, start)
        self.time.run_until(start + ARRIVAL)

    def rattle(self) -> None:
        self.rattled_at = self.time.now
        self.time.cue("wrong", self.time.now)
        self.time.run_until(self.time.now + RATTLE)

    def arriving(self) -> list[tuple[Ray, float]]:
        """The latest arrival effects, and how far each has got. More at once would be a blur."""
        shown = ((ray, self.time.progress(start, ARRIVAL)) for ray, start in self.arrivals)
        return [(ray, progress) for ray, progress in shown if 0 < progress < 1][-_AT_ONCE:]

    def is_alone(self, ray: Ray) -> bool:
        """Whether it is the latest ray to arrive. Only that moves the box, to avoid flicker."""
        return self.arrivals[-1][0] == ray

    def has_landed(self, ray: Ray) -> bool:
        return self.time.shown >= self.landings.get(ray.entry, LONG_AGO)

    def ports_in_flight(self) -> set[int]:
        return {flight.ray.entry for flight in self.flights if self.time.shown < flight.end}

    def threads_in_flight(self) -> set[int]:
        """The ports whose threads are still travelling. Their ticks wait until they arrive."""
        threads = (
            f for f in self.flights if isinstance(f, Flight) and f.style.texture is Texture.THREAD
        )
        return {port for f in threads if self.time.shown < f.end for port in f.ray.ports}

    def is_waiting(self, port: int) -> bool:
        """Whether a ray from this port has yet to set out."""
        return any(each.ray.entry == port and self.time.shown < each.start for each in self.flights)
