"""What is in motion on the board. What is at rest comes from the mode's view at each frame."""

from collections.abc import Iterable

from game.board.rays.flights import FADE, ROUTES_FADE, Flight, HiddenFlight, pan_of
from game.board.rays.styles import Texture
from game.engine.rays import Ray
from game.engine.shapes.shape import Place, Shape, Square
from game.graphics.timeline import LONG_AGO, Timeline

DROP = 0.3  # seconds
STRUCK = 0.5
COST_SHOWN = 1.7
ARRIVAL = 0.75
SHAKE = 0.4
_PLUCKS = 8
_AT_ONCE = 2


class Motion:
    """The board's animations: rays in flight, pegs and marbles dropping, and their sounds."""

    def __init__(self, grid: Shape, time: Timeline) -> None:
        self.grid, self.time = grid, time
        self.flights: list[Flight | HiddenFlight] = []
        self.landings: dict[int, float] = {}
        """When each port's peg drops."""
        self.drops: dict[Square, float] = {}
        self.arrivals: list[tuple[Ray, float]] = []
        """The rays whose arrival effects are to be shown, and when."""
        self.cheers: dict[Square, float] = {}
        """The squares on which something has just been found out, and when each flashes."""
        self.struck_at = LONG_AGO
        """When a check last failed."""

    def launch(self, flight: Flight | HiddenFlight, is_new: bool, is_silent: bool = False) -> None:
        """Send a ray on its way. If it is new, its pegs wait for it to arrive."""
        now = self.time.now
        if not is_silent and not (isinstance(flight, Flight) and flight.stop is not None):
            self.arrivals = [each for each in self.arrivals if each[1] + ARRIVAL > now]
            self.arrivals.append((flight.ray, flight.end))
            self.time.run_until(flight.end + ARRIVAL)
        others = (each for each in self.flights if each.ray.entry != flight.ray.entry)
        self.flights = [*(each for each in others if each.end + FADE > now), flight]
        self.time.run_until(
            flight.end + (ROUTES_FADE if isinstance(flight, HiddenFlight) else FADE)
        )
        for sound, time, pan in () if is_silent else flight.cues(self.grid):
            if time >= now:
                self.time.cue(sound, time, pan)
        if is_new:
            self.landings.update(dict.fromkeys(flight.ray.ports, flight.end))

    def end_flights(self) -> None:
        self.flights.clear()
        self.landings.clear()
        self.arrivals.clear()

    def withdraw_threads(self) -> None:
        self.flights = [
            flight
            for flight in self.flights
            if isinstance(flight, HiddenFlight) or flight.style.texture is not Texture.THREAD
        ]

    def weave(self, thread: Flight, pitch: int) -> None:
        self.flights.append(thread)
        self.pluck(pitch, thread.start, thread.ray.entry)
        self.time.run_until(thread.end + FADE)

    def pluck(self, pitch: int, time: float, place: Place) -> None:
        self.time.cue(f"pluck-{min(pitch, _PLUCKS - 1)}", time, pan_of(self.grid, place))

    def drop(self, square: Square) -> None:
        self.drops[square] = self.time.now
        self.time.cue("click", self.time.now + 0.4 * DROP, pan_of(self.grid, square))
        self.time.run_until(self.time.now + DROP)

    def cheer(self, squares: Iterable[Square], start: float) -> None:
        self.cheers |= dict.fromkeys(squares, start)
        self.time.run_until(start + ARRIVAL)

    def strike(self) -> None:
        self.struck_at = self.time.now
        self.time.cue("blow", self.time.now)
        self.time.run_until(self.time.now + COST_SHOWN)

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
