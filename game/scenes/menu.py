"""The main menu."""

from functools import partial

from game.engine.match import Match
from game.engine.setup import Lid
from game.engine.state import Game, Outcome
from game.graphics import theme
from game.graphics.layout import Column
from game.scenes.lobby import LobbyScene
from game.scenes.transitions import Deal, EnterCode, Go, Learn, ShowRules, Transition
from game.storage.records import Entry
from game.system.intents import Intent, Key, Typed
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button, chooser, marble_chooser
from game.widgets.sheet import Sheet


class MenuScene(LobbyScene):
    def refresh(self) -> None:
        context = self.context
        latest = context.saves.latest_unfinished()
        is_untouched = latest and isinstance(latest.value, Game) and not latest.value.moves
        self._unfinished = None if is_untouched else latest
        attempt = context.records.daily(context.today())
        self._daily = attempt if attempt and attempt.outcome is not Outcome.PLAYING else None
        """Today's first attempt, once it is finished."""
        self._daily_news = _daily_news(self._daily, context.records.streak(context.today()))

    def intercepts(self, intent: Intent) -> bool:
        """With nothing in focus, digits and the side arrows set the atom count."""
        variant = self.context.settings.variant
        if isinstance(intent, Typed) and intent.text in tuple("0123456789"):
            count = int(intent.text) or 10
        elif intent in (Key.LEFT, Key.RIGHT) and not self.focus:
            count = variant.atom_count + (1 if intent is Key.RIGHT else -1)
        else:
            return False
        if 1 <= count <= variant.grid.max_atoms:
            self._choose_count(count)
        return True

    def on(self, intent: Intent) -> Transition | None:
        return EnterCode(pastes=True) if intent is Key.PASTE else None

    def draw_panel(self, sheet: Sheet) -> None:
        variant = self.context.settings.variant
        upper, lower = sheet.layout.panel_columns(lower_height=284)
        marble_chooser(sheet, upper, variant.grid.max_atoms, variant.atom_count, self._choose_count)
        chooser(sheet, upper, "Lid", words.LIDS, variant.lid, self._choose_lid, is_captioned=False)
        sheet.caption(words.LID_MEANINGS[variant.lid], upper.take(17, gap=10), "center")
        button(sheet, upper.take(50, gap=8), "Play", self._play, Key.ACCEPT, is_primary=True)
        label = f"{variant.grid} grid, {words.SCORINGS[variant.scoring]}: change…"
        button(sheet, upper.take(30), label, lambda: Go.VARIANT, "S")
        self._draw_suggestion(sheet, lower)
        self._draw_modes(sheet, lower)

    def _draw_suggestion(self, sheet: Sheet, column: Column) -> None:
        """The one thing most worth doing besides Play."""
        note, rect = column.take(46), column.take(34, gap=12)
        if self._unfinished:
            value = self._unfinished.value
            if isinstance(value, Match):
                summary = f"A match: {' against '.join(value.names)}."
            else:
                summary = f"{words.setup_name(value.setup)}, score {value.score} so far."
            panel.draw_message(sheet, note, summary)
            button(sheet, rect, "Continue", lambda: Go.CONTINUE, "C")
        elif not self.context.settings.tutorial_offered:
            panel.draw_message(
                sheet, note, "New to Black Box? Learn it on the board in five minutes.", theme.COOL
            )
            button(sheet, rect, "Start the tutorial", Learn, "T")
        else:
            panel.draw_message(sheet, note, self._daily_news)
            if self._daily:
                button(sheet, rect, "See today’s result", lambda: Go.DAILY, "Y")
            else:
                button(sheet, rect, "Play today’s molecule", lambda: Go.DAILY, "D")

    def _draw_modes(self, sheet: Sheet, column: Column) -> None:
        entries: list[tuple[str, str, Transition]] = [
            ("Daily", "D", Go.DAILY),
            ("Two players", "W", Go.NEW_MATCH),
            ("Practice", "P", Go.PRACTICE),
            ("Enter a code", "E", EnterCode()),
            ("Tutorial", "T", Learn()),
            ("Rules, keys", Key.RULES, ShowRules(self)),
            ("Records", "R", Go.RECORDS),
            ("Settings", "O", Go.SETTINGS),
        ]
        cells = [cell for _ in entries[::2] for cell in column.row(2, 31)]
        for cell, (label, key, transition) in zip(cells, entries, strict=True):
            button(sheet, cell, label, partial(_return, transition), key)
        button(sheet, column.take(31), "Quit", lambda: Go.QUIT, "Q")

    def _choose_count(self, count: int) -> None:
        self.context.change_variant(atom_count=count)
        self.context.play_sound("click")

    def _choose_lid(self, lid: Lid) -> None:
        self.context.change_variant(lid=lid)

    def _play(self) -> Transition:
        self.context.change_settings(tutorial_offered=True)
        return Deal(self.context.settings.variant)


def _return(transition: Transition) -> Transition:
    return transition


def _daily_news(attempt: Entry | None, streak: int) -> str:
    if attempt is None:
        news = "Everyone gets the same molecule today."
    else:
        news = f"Today: {words.OUTCOMES[attempt.outcome].lower()}, score {attempt.score}."
        news = f"{news[:-1]}, as a replay." if attempt.seen else news
    return f"{news} Streak: {words.counted(streak, 'day')}." if streak else news
