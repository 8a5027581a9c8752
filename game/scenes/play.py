"""The play screen: input becomes a mode's moves, its events are animated, its view is drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from msgspec.structs import replace

from game.board import aids
from game.board.animation.events import animate
from game.board.commands import TOOLS
from game.board.controls import Target, add_board
from game.board.drawing import draw_board, draw_piece_in_hand
from game.board.geometry import size_in_squares
from game.board.journal import Jotting, Journal
from game.board.overlays import draw_way_in
from game.board.painter import Painter
from game.board.tabletop import Tabletop
from game.engine.moves import Fire, IllegalMove, Move, Note, NoteSquares, Refusal
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Place, Shape
from game.graphics.layout import Layout
from game.modes.lid_on.seeking import PutHintAway
from game.modes.mode import Event, Mode
from game.modes.on_the_board.events import PiecesMoved, PlaceSuggested, RayFired, RaysExplained
from game.modes.on_the_board.view import Aid, BoardInPlay
from game.scenes.context import Context, Projector
from game.scenes.panels import commentary, offers, projector, reading_out
from game.scenes.panels.coaching import HINT
from game.scenes.panels.panel import Panel
from game.scenes.scene import Scene
from game.system.intents import Hover, Intent, Key, Press, Release
from game.text import spoken
from game.text.refusals import refusal
from game.widgets.requests import Dialog, Request, Transition, transition_after
from game.widgets.sheet import Sheet

_NOT_ON_OFFER = {HINT: Refusal.NO_HINTS} | dict.fromkeys(TOOLS, Refusal.NO_NOTES)
"""Why these commands' keys do nothing, on a screen that does not offer them."""

Shown = TypeVar("Shown", bound=BoardInPlay)


class PlayScene(Scene, Generic[Shown]):
    """A board and a panel. For a mode's own events, override `animate` and `draw_on_the_lid`."""

    arrows_move_focus = False
    introduces_signs = True
    can_be_projected = True

    def __init__(
        self,
        context: Context,
        mode: Mode,
        view: Shown,
        panel: Callable[[Shown, Tabletop, Context], Panel],
    ) -> None:
        super().__init__(context)
        self.mode, self.view, self._make_panel = mode, view, panel
        self.tabletop, self._language = Tabletop(view.board.grid, self.time), context.language
        self._may_bring_in_an_aid = bool(context.records.history(0, 1))
        """One new aid to a game is enough, and the first game has none."""
        is_new = mode.follows_settings and view.board.atom_count and view.board.revealed is None
        self._lesson_on_offer = offers.subject_for(context, view.board) if is_new else None
        self._waiting_port: int | None = None
        """The one whose ray waits for a class to predict it."""
        self._may_move_cursor = True
        """Whether a hint may move the cursor: not if the player has acted while waiting for it."""
        self.show([PlaceSuggested(self.view.board.target or self.view.board.grid.squares[0])])

    @property
    def grid(self) -> Shape:
        return self.tabletop.grid

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Let Esc call off what is half done, and Enter fire a port whose number is typed."""
        aim = self.tabletop.input
        self.tabletop.log.notice(intent, sheet)
        self._may_move_cursor &= isinstance(intent, Hover | Release)
        if self._waiting_port and not aim.digits and intent in (Key.ACCEPT, Key.SELECT):
            return Fire(self._waiting_port)
        if self._waiting_port and intent is Key.BACK:
            return partial(setattr, self, "_waiting_port", None)
        if intent is Key.BACK and aim.is_busy:
            return aim.call_off
        if intent is Key.BACK and self.view.board.hint:
            return PutHintAway()
        if aim.is_for_the_number(intent) and not self.focus.id:
            return partial(self.on, intent, sheet)
        return None

    def on(self, intent: Intent, sheet: Sheet) -> Request:
        if self.tabletop.input.takes_the_keyboard(intent):
            self.focus.move_to(None)
        if self.view.board.revealed is not None:
            return self.time.skip if isinstance(intent, Press) else None
        for command, why_not in _NOT_ON_OFFER.items():
            if intent in command.keys:
                self.tabletop.refuse(IllegalMove(why_not))
        return self.tabletop.move_for(intent, sheet, self.view.board)

    def perform(self, request: Request) -> Transition | None:
        if isinstance(request, Dialog):
            self.tabletop.input.let_go()
        return super().perform(request)

    def play(self, move: Move) -> Transition | None:
        if question := offers.before_a_first_hint(self.context, self.mode, self.view.board, move):
            return self.perform(question)
        if self._holds_back(move):
            return None
        try:
            events = self.mode.play(move)
        except IllegalMove as error:
            self.tabletop.refuse(error)
            self.context.say(refusal(error))  # even if it is on the screen already
            return None
        self.tabletop.news, self.tabletop.refusal, self._may_move_cursor = events, None, True
        self.tabletop.input.just_used = self.tabletop.input.pointed
        self._take_back_an_unread_aid()
        if self._lesson_on_offer and any(isinstance(each, PiecesMoved) for each in events):
            self.context.teach(self._lesson_on_offer)  # the player has chosen to do without
            self._lesson_on_offer = None
        transition = self.show(events)
        if not transition:
            self._write_up(events)
            fired = [event.ray for event in events if isinstance(event, RayFired) and event.is_new]
            self._cross_doorsteps(fired)
        return transition

    def refresh(self) -> Transition | None:
        transition = self.show(self.mode.poll())
        board = self.view.board
        if not (transition or board.can_fire or board.can_undo or board.can_redo):
            self._cross_doorsteps(board.rays)  # a puzzle's rays are fired before it begins
        return transition

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        events = self.mode.tick(seconds)
        self.has_ticked |= bool(events)
        return self.show(events) if events else None

    def set_in_sight(self, is_in_sight: bool) -> None:
        super().set_in_sight(is_in_sight)
        if is_in_sight:
            self.mode.take_up()
            self._follow_settings()
        else:
            self.mode.put_aside()
        self.show([])

    def arranged(self, layout: Layout) -> Layout:
        arrange = layout.for_projector if self._is_projected else layout.for_board
        return arrange(size_in_squares(self.grid))

    def draw(self, sheet: Sheet) -> None:
        self.draw_board(sheet)
        panel = self._make_panel(self.view, self.tabletop, self.context)
        if self._lesson_on_offer:
            offer = offers.lesson(self.context, self._lesson_on_offer, self.mode)
            panel = replace(panel, upper=(offer, *panel.upper))
        read_out = reading_out.choices(self.context, self.view.board, self.tabletop)
        panel = replace(panel, menu=(*panel.menu, *read_out))
        if self.can_be_projected:
            panel = replace(panel, menu=(*panel.menu, *projector.choices(self.context)))
        if self._is_projected:
            call = projector.call_of(self.view.board, self.tabletop, self._waiting_port)
            panel = projector.projected(panel, sheet.layout, call)
        panel.draw(sheet, self.context)
        draw_piece_in_hand(sheet, self.tabletop, self.view.board)

    def draw_board(self, sheet: Sheet) -> None:
        self.add_board(sheet)
        draw_board(sheet, self.tabletop, self.view.board, self.draw_on_the_lid)
        if self._waiting_port:
            draw_way_in(Painter(sheet, self.grid, self.tabletop.motion), self._waiting_port)

    def add_board(self, sheet: Sheet) -> None:
        """Put the squares, ports and pegs in the tree of controls."""
        cursor, shows_ticks = self.tabletop.input.cursor, not self.tabletop.is_bare
        add_board(sheet, self.view.board, cursor, self._pick, shows_ticks)

    def draw_on_the_lid(self, painter: Painter) -> None:
        """Draw whatever a mode adds on the lid, under the marks."""

    def animate(self, event: Event) -> None:
        animate(self.tabletop, event, self.view.board)

    def point_at(self, place: Place) -> None:
        self.tabletop.input.point_at(place)

    def jotting(self) -> Jotting | None:
        """What the journal is to say of the last move, if anything."""
        return commentary.jotting(self.view.board, self.tabletop)

    @property
    def _is_projected(self) -> bool:
        return self.can_be_projected and self.context.projector is not Projector.OFF

    def _holds_back(self, move: Move) -> bool:
        """Whether a new ray must wait for the class. Firing it a second time lets it go."""
        waiting, self._waiting_port, board = self._waiting_port, None, self.view.board
        do_rays_wait = self._is_projected and self.context.projector is Projector.RAYS_WAIT
        is_new = isinstance(move, Fire) and board.can_fire and not board.known_ray(move.port)
        if do_rays_wait and is_new and isinstance(move, Fire) and move.port != waiting:
            self._waiting_port = self.tabletop.input.just_used = move.port  # which has no dashes
        return self._waiting_port is not None

    def _follow_settings(self) -> None:
        """Take up the settings, which can be changed in the middle of a game."""
        context, tabletop = self.context, self.tabletop
        tabletop.is_bare = context.settings.bare and self.mode.follows_settings
        tabletop.input.can_pin = not tabletop.is_bare
        if context.language != self._language:
            tabletop.journal, self._language = Journal(), context.language

    def _write_up(self, events: Sequence[Event]) -> None:
        if jotting := self.jotting():
            self.tabletop.journal.add(jotting)
        elif any(isinstance(event, PiecesMoved) for event in events):
            self.tabletop.journal.is_current = False

    def _take_back_an_unread_aid(self) -> None:
        """An aid whose sentence was never shown waits for its next moment."""
        aid, self.tabletop.new_aid = self.tabletop.new_aid, None
        if aid and aid not in self.context.settings.taught:
            self.tabletop.aids.discard(aid)
            self._may_bring_in_an_aid = True

    def _bring_in_aids(self, events: Sequence[Event]) -> None:
        board, tabletop = self.view.board, self.tabletop
        if not self.mode.follows_settings:
            return
        self.context.teach(*sorted(aids.in_use(board)))
        tabletop.aids |= {aid for aid in Aid if aid in self.context.settings.taught}
        if board.lid is Lid.OFF or board.revealed is not None or len(tabletop.aids) == len(Aid):
            return
        wanted = [*aids.that_would_help(board, events)] if self._may_bring_in_an_aid else []
        if self.mode.needs_the_pencil:
            wanted.insert(0, Aid.PENCIL)
        if aid := next((each for each in wanted if each not in tabletop.aids), None):
            tabletop.aids.add(aid)
            tabletop.new_aid, self._may_bring_in_an_aid = aid, False

    def _pick(self, target: Target) -> Request:
        if self.view.board.revealed is not None:
            return self.time.skip
        return self.tabletop.input.press(self.view.board, target)

    def _cross_doorsteps(self, rays: Sequence[Ray]) -> None:
        """Cross out their doorsteps, if the player has asked for that. It is a move, to undo."""
        board = self.view.board
        is_wanted = self.context.settings.crosses_doorsteps and self.mode.follows_settings
        if rays and is_wanted and board.lid is not Lid.OFF and board.revealed is None:
            squares = self.tabletop.crosses_on_their_way = board.doorsteps(rays)
            if squares:
                self.mode.play(NoteSquares(squares, Note.CROSS))
                self.show([])

    def show(self, events: Sequence[Event]) -> Transition | None:
        """Take up the mode's view as it is now, and animate the events that led to it."""
        if transition := transition_after(events):
            return transition
        view, self.needs_ticks = self.mode.view, self.mode.needs_ticks
        if isinstance(view, type(self.view)):  # if not, the mode has moved on to another scene
            self.view = view
        self._bring_in_aids(events)
        for event in events:
            if isinstance(event, RaysExplained) and not self.tabletop.is_bare:
                self.context.say(spoken.now_explained(event.rays))
            if not isinstance(event, PlaceSuggested):
                self.animate(event)
            elif self._may_move_cursor and self.context.uses_keyboard:
                self.tabletop.input.point_at(event.place)
        return None
