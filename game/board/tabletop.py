"""What a scene keeps about its board from frame to frame, beside what the mode knows."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.board.animation.motion import Motion
from game.board.animation.opening import Opening
from game.board.check_log import CheckLog
from game.board.commands import PlaceCommand
from game.board.input import BoardInput
from game.board.journal import Journal
from game.board.rays.flights import Flight, HiddenFlight
from game.board.suggestions import suggestion
from game.engine.moves import IllegalMove, Move, NoteSquares, ToggleLink
from game.engine.rays import Ray
from game.engine.shapes.shape import Place, Shape, Square
from game.engine.worksheet import Marks
from game.graphics.timeline import LONG_AGO, Timeline
from game.modes.mode import Event
from game.modes.on_the_board import events
from game.modes.on_the_board.view import Aid, Board, MarkingTool
from game.system.intents import Intent
from game.widgets.requests import Choice
from game.widgets.sheet import Sheet


class Tabletop:
    """A board's input, its motion, and the news of the last move."""

    def __init__(self, grid: Shape, time: Timeline) -> None:
        self.grid, self.time = grid, time
        self.is_bare = False
        """Whether ticks, threads and predictions are turned off."""
        self.aids: set[Aid] = set()
        """Those that the panel has buttons for."""
        self.new_aid: Aid | None = None
        """The one that the last move has brought in, to be introduced."""
        self.journal = Journal()
        self.motion = Motion(grid, time)
        self.input = BoardInput(grid)
        self.latest: Flight | HiddenFlight | None = None
        """The ray fired last."""
        self.news: Sequence[Event] = ()
        """What the last move brought about."""
        self.refusal: IllegalMove | None = None
        self.log = CheckLog()
        self.crosses_on_their_way: frozenset[Square] = frozenset()
        """The doorsteps that the latest ray has crossed out, which wait for it to arrive."""
        self.opening: Opening | None = None
        self.page_shown_at = LONG_AGO
        self.cost = ""
        """What the last failed check cost, as it is shown over the board."""
        self.gains: Mapping[int, int] = {}
        """The points that each port's ray would earn in a run, for its prediction to say."""
        self.threads_in_a_row = 0
        """How many threads the latest good moves have sent. Each sounds a note higher."""

    @property
    def pointed_port(self) -> int | None:
        return self.input.pointed_port

    @property
    def predicted_port(self) -> int | None:
        """The port pointed at, unless the pointer has only stayed there since firing it."""
        return None if self.pointed_port == self.input.just_used else self.pointed_port

    @property
    def asked_about(self) -> Place | None:
        """The place pointed at, unless the pointer has only stayed there since using it."""
        aim = self.input
        if aim.is_busy and not aim.digits:
            return None
        place = self.pointed_port or aim.pointed
        return None if place == aim.just_used else place

    @property
    def aids_on_show(self) -> set[Aid]:
        """A new aid's button waits for its sentence, which waits for the ray."""
        return self.aids - {self.new_aid} if self.is_ray_under_way else self.aids

    @property
    def is_news(self) -> bool:
        """Whether the last move fired a ray, which the marbles have had no chance to answer."""
        return any(isinstance(event, events.RayFired) for event in self.news)

    @property
    def is_ray_under_way(self) -> bool:
        return self.latest is not None and self.time.shown < self.latest.end

    def lit_ports(self, rays: Sequence[Ray]) -> tuple[int, ...]:
        """The port pointed at, and its peg's partner."""
        port = self.pointed_port
        pegged = (ray.ports for ray in rays if port in ray.ports and self.motion.has_landed(ray))
        return next(pegged, (port,)) if port else ()

    def resting(self, marks: Marks) -> Marks:
        """The marks to draw while a marble is carried, or several squares are being noted."""
        drag, note_drag = self.input.drag, self.input.note_drag
        if self.is_ray_under_way and self.crosses_on_their_way:
            marks = replace(marks, crosses=marks.crosses - self.crosses_on_their_way)
        if note_drag and (note_drag.note or len(note_drag.squares) > 1):
            return marks.noting(frozenset(note_drag.squares), note_drag.note)
        return replace(marks, marbles=marks.marbles - {drag.source}) if drag else marks

    def link_in_hand(self, board: Board) -> frozenset[Square]:
        """The link that is being made, or else the one that a reflection is suggesting."""
        if self.input.linking or self.is_bare:
            return self.input.linking
        ray = board.known_ray(self.pointed_port) if self.pointed_port else None
        is_offered = ray and (self.is_news or self.input.tool is MarkingTool.LINK)
        has_landed = ray and is_offered and self.motion.has_landed(ray)
        note = self.suggestion(board, ray) if ray and has_landed else None
        return note.squares if note else frozenset()

    def suggestion(self, board: Board, ray: Ray) -> ToggleLink | NoteSquares | None:
        """The note that a ray suggests, if the player has the aid that makes it."""
        note = suggestion(board, ray) if self.aids & {Aid.LINK, Aid.MAYBE} else None
        aid = Aid.LINK if isinstance(note, ToggleLink) else Aid.MAYBE
        return note if aid in self.aids else None

    def move_for(self, intent: Intent, sheet: Sheet, board: Board) -> Move | None:
        """The move that an input makes, if any. A typed number that is no port is refused."""
        try:
            return self.input.handle(intent, sheet, board)
        except IllegalMove as error:
            self.refuse(error)
            return None

    def choice_of(self, command: PlaceCommand, board: Board) -> Choice:
        """A command on offer: its key acts at the cursor, and its button asks where to act."""
        at_cursor = partial(self.input.act_at_cursor, command, board)
        return Choice(command, partial(self.ask_for_a_place, command), by_key=at_cursor)

    def ask_for_a_place(self, command: PlaceCommand) -> None:
        self.refusal = None
        self.input.toggle_asking(command)

    def refuse(self, error: IllegalMove) -> None:
        self.refusal = error.with_traceback(None)  # a traceback would keep the scene alive
        self.time.cue("tick", self.time.now)
