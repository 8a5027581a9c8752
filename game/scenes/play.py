"""A scored game."""

from game.engine.moves import Action
from game.engine.setup import PENALTY
from game.graphics import theme
from game.graphics.layout import Column
from game.scenes.context import Context
from game.scenes.game_scene import GameScene
from game.scenes.scene import GAME_NAME
from game.scenes.sitting import Sitting
from game.scenes.transitions import Go, ShowRules, Sit, Transition
from game.system.intents import Key
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.dialog import Dialog
from game.widgets.sheet import Sheet


class PlayScene(GameScene):
    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting.game)
        self.sitting = sitting
        entry = sitting.entry()
        self._is_repeat = bool(entry and entry.seen)

    @property
    def title(self) -> str:
        return f"{GAME_NAME} - score {self.game.score}"

    def moved(self) -> Transition | None:
        self.sitting.keep(self.game)
        return Sit(self.sitting) if self.game.is_over else None

    def draw(self, sheet: Sheet) -> None:
        self.draw_board(sheet)
        upper, lower = sheet.layout.panel_columns(lower_height=272)
        sheet.caption(self.sitting.caption, upper.take(17, gap=0))
        panel.draw_score(sheet, upper, self.game)
        self.draw_tray(sheet, upper)
        self.draw_log(sheet, upper, self.game.rays, self.explained)
        message, accent = self.commentary() or (self._opening_words(), theme.BRASS)
        panel.draw_message(sheet, lower.take(94), message, accent)
        self._draw_buttons(sheet, lower)
        self.draw_dragged()

    def _opening_words(self) -> str:
        if self.game.rays:
            return self.next_step()
        hidden = f"Find the {words.counted(self.game.setup.atom_count, 'atom')} under the lid."
        repeat = " You have met this molecule before, so it will not count." * self._is_repeat
        return f"{hidden} {self.next_step()}{repeat}"

    def _draw_buttons(self, sheet: Sheet, column: Column) -> None:
        self.draw_check_button(sheet, column.take(38))
        hint, give_up = column.row(2, 28, gap=5)
        tip = None if self.game.hints else "Hints are free, but the game will not rank."
        why_not = self.sitting.why_no_hints
        button(sheet, hint, "Hint", self.ask_for_hint, "H", why_disabled=why_not, tip=tip)
        button(sheet, give_up, "Give up", self._ask_to_give_up, "G")
        self.draw_undo_buttons(sheet, column.row(2, 28, gap=5), self.game.worksheet)
        new, menu = column.row(2, 28, gap=5)
        why_not = self.sitting.why_no_new_game
        button(sheet, new, "New game", self._ask_for_new_game, "N", why_disabled=why_not)
        button(sheet, menu, "Menu", lambda: Go.MENU, Key.BACK)
        rules, sound = column.row(2, 28, gap=5)
        button(sheet, rules, "Rules", lambda: ShowRules(self), Key.RULES)
        label = "Sound on" if self.context.is_muted else "Mute"
        button(sheet, sound, label, self.context.toggle_mute, "M")

    def _ask_to_give_up(self) -> None:
        detail = f"The atoms are shown, and each one without a marble on it costs {PENALTY}."
        self.ask(Dialog("Give up?", detail, "Give up", lambda: self.attempt(Action.GIVE_UP)))

    def _ask_for_new_game(self) -> Transition | None:
        def abandon() -> Transition:
            self.attempt(Action.GIVE_UP)
            return self.sitting.what_follows()

        if not self.game.moves:
            return self.sitting.what_follows()
        detail = "This game will count as given up. To keep it for later, go to the menu instead."
        self.ask(Dialog("Start a new game?", detail, "New game", abandon))
        return None
