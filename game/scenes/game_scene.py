"""Seeking hidden atoms: the board, hints and running commentary of a game in progress."""

from pygame import Rect

from game.board import overlays
from game.board.flights import Look, Path, path_of
from game.board.lid import explained, flights_for, resting_path
from game.engine.moves import Action, Fire, Move
from game.engine.setup import Lid
from game.engine.state import Game
from game.engine.worksheet import Marks
from game.graphics import theme
from game.graphics.layout import Column
from game.graphics.theme import Colour
from game.scenes.board_scene import BoardScene
from game.scenes.context import Context
from game.scenes.hints import Hint, HintLadder
from game.scenes.transitions import Transition
from game.system.intents import Hover, Intent, Typed
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.sheet import Sheet


class GameScene(BoardScene):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game.setup.grid)
        self.game = game
        self.ladder = HintLadder(context.coach)
        self._last_port: int | None = None
        self._verdict = ""
        self._awaits_hint = False
        self.offer_cursor((0, 0))

    @property
    def marks(self) -> Marks:
        return self.game.marks

    @property
    def explained(self) -> frozenset[int]:
        game = self.game
        return explained(game.setup.lid, game.setup.molecule, game.guess, game.rays)

    @property
    def _is_all_explained(self) -> bool:
        return len(self.explained) == len(self.game.rays)

    def ask_for_hint(self) -> None:
        self.refusal = self._verdict = ""
        self.ladder.climb(self.game)
        self._awaits_hint = True
        self.refresh()

    def refresh(self) -> None:
        if self.ladder.has_shown_a_new_hint():
            self.game = self.game.after(Action.HINT)
            self.moved()
        if self._awaits_hint and (hint := self.ladder.hint) and hint.target:
            self.offer_cursor(hint.target)

    def on(self, intent: Intent) -> Transition | None:
        """A hint that arrives late must not move the cursor from under the player's hands."""
        is_echo_of_h = isinstance(intent, Typed) and intent.text.isalpha()
        self._awaits_hint &= is_echo_of_h or isinstance(intent, Hover)
        return super().on(intent)

    def moved(self) -> Transition | None:
        """Called after every move, before any of it is shown."""
        return None

    def play(self, move: Move) -> Transition | None:
        before, self.game = self.game, self.game.after(move)
        transition = self.moved()
        game, setup, self._verdict = self.game, self.game.setup, ""

        hint = self.ladder.hint
        if not (hint and hint.odds and game.results == before.results):
            self.ladder.put_away()  # the odds stay while they are true, to mark squares by

        if isinstance(move, Fire):
            self._last_port = move.port
            flights = flights_for(setup.lid, setup.molecule, game.guess, move.port, self.time.now)
            self.view.launch(flights, is_new=game.results != before.results)
        elif game.marks.marbles != before.marks.marbles:
            self.view.withdraw_predictions()
        elif move is Action.CHECK and not game.is_over and (check := game.known_check()):
            self._verdict = words.check_verdict(check, is_repeat=game.results == before.results)
            self.view.rattle()
            self.context.play_sound("wrong")
        return transition

    def draw_board(self, sheet: Sheet) -> None:
        view, game, hint = self.view, self.game, self.ladder.hint or Hint("")
        view.draw_table(sheet, game.setup.lid)
        path = self._shown_path(hint)
        if game.setup.lid is not Lid.CLOSED:
            earlier = (ray for ray in game.rays if not (path and path.ray.entry in ray.ports))
            view.draw_paths((self._path_from(ray.entry) for ray in earlier), 0.33)
        if path:
            view.draw_path(path)
        if hint.odds:
            overlays.draw_odds(view, hint.odds)
        view.draw_flights()
        view.draw_marks(self.resting_marks, hint.odds.odds if hint.odds else {})
        view.light_ports(hint.ports, theme.COACH)
        if hint.square:
            overlays.draw_claim(view, hint.square, bool(hint.holds_atom))
        for check in hint.checks:
            view.ring_squares(check.marbles, theme.COACH)
        self.draw_cursor(game.rays)
        view.draw_pegs(game.rays, self.explained)
        if path and path.look is Look.PREDICTION:
            overlays.tag_prediction(view, path, game.marks, game.known_ray(path.ray.entry))

    def draw_dragged(self) -> None:
        if self.input.drag:
            self.view.draw_marble(self.input.drag.point, scale=1.12)

    def draw_tray(self, sheet: Sheet, column: Column) -> None:
        game = self.game
        left = self.in_tray(game.worksheet)
        panel.draw_tray(
            sheet, column, "marble", game.setup.atom_count, left, self.pick_up_from_tray
        )

    def draw_check_button(self, sheet: Sheet, rect: Rect) -> None:
        left = self.game.worksheet.in_tray
        why_not = f"Place every marble first: {left} to go." if left else None
        label = "Final check" if self.game.setup.scoring.has_one_check else "Check"
        is_ready = self._is_all_explained
        button(sheet, rect, label, self.check, "C", why_disabled=why_not, is_primary=is_ready)

    def check(self) -> Transition | None:
        return self.attempt(Action.CHECK)

    def commentary(self) -> tuple[str, Colour] | None:
        """What just happened, or what is being pointed at."""
        if self.refusal or self._verdict:
            return self.refusal or self._verdict, theme.BAD
        if hint := self.ladder.hint:
            return hint.text, theme.COACH
        port = self.pointed_port or self._last_port
        if port is None:
            return None
        game, known = self.game, self.game.known_ray(port)
        if known and not self.view.has_landed(known):
            return f"A ray goes in at {port}…", theme.HOT
        if known and game.setup.lid is Lid.GLASS:
            return f"{words.what_happened(known)} {self.next_step()}", theme.HOT
        predicted = path_of(game.guess, port).ray
        caption = words.prediction_caption(predicted, known, bool(game.marks.marbles))
        return f"{caption} {self.next_step() if known else ''}".strip(), theme.COOL

    def next_step(self) -> str:
        game = self.game
        if not game.rays:
            if self.context.uses_keyboard:
                return "To fire a ray, type a port’s number and press Enter."
            return "Click a brass button to fire a ray."
        if not self._is_all_explained:
            if not game.marks.marbles:
                return f"{self.on_squares} to put down a marble."
            return "Place or move marbles until every ! is a tick."
        if game.worksheet.in_tray:
            return f"Fire on: {words.counted(game.worksheet.in_tray, 'marble')} to place."
        if game.setup.scoring.has_one_check:
            return "All ticked, but other squares may fit too, and you get one check."
        return "Every peg has a tick. Check, or fire on to be sure."

    def _shown_path(self, hint: Hint) -> Path | None:
        port = self.pointed_port or self._last_port
        if hint.text and (self.context.uses_keyboard or not self.pointed_port):
            port = hint.clash  # only the mouse can call up another path beside a hint
        return self._path_from(port) if port else None

    def _path_from(self, port: int) -> Path:
        game = self.game
        is_fired = game.known_ray(port) is not None
        return resting_path(game.setup.lid, game.setup.molecule, game.guess, port, is_fired)
