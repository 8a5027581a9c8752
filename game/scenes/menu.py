"""The main menu."""

from game.engine.state import Outcome
from game.graphics import theme
from game.modes.daily import streak
from game.modes.practice import Practice
from game.modes.solo import Solo
from game.modes.tutorial import Tutorial
from game.scenes.lobby import LobbyScene
from game.scenes.transitions import Go, Play
from game.system.actions import KEYS, Action
from game.system.intents import Intent, Key, Typed
from game.text import common, match, practice, records, settings
from game.text import menu as say
from game.text.language import spelt
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Chooser, MarbleChooser
from game.widgets.labels import Message, caption
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Widgets


class MenuScene(LobbyScene):
    def refresh(self) -> None:
        """Only summaries are read, so that a long game does not slow the menu."""
        stored, today = self.context.records, self.context.today()
        self._unfinished = next((entry for entry in stored.unfinished() if entry.has_moves), None)
        attempts = stored.first_attempts()
        attempt = attempts.get(today)
        self._todays_result = (
            attempt if attempt and attempt.outcome is not Outcome.PLAYING else None
        )
        self._streak = streak(attempts, today)

    def intercepts(self, intent: Intent, sheet: Sheet) -> bool:
        """With nothing in focus, digits and the side arrows set the atom count."""
        variant = self.context.settings.variant
        if isinstance(intent, Typed) and intent.text in tuple("0123456789"):
            count = int(intent.text) or 10
        elif intent in (Key.LEFT, Key.RIGHT) and not self.focus.id:
            count = variant.atom_count + (1 if intent is Key.RIGHT else -1)
        else:
            return False
        if 1 <= count <= variant.grid.max_atoms:
            self._choose_count(count)
        return True

    def on(self, intent: Intent, sheet: Sheet) -> object:
        return Go.PASTE_CODE if intent == KEYS[Action.PASTE] else None

    def panel(self) -> tuple[Widgets, Widgets]:
        context, variant = self.context, self.context.settings.variant
        count = MarbleChooser(variant.grid.max_atoms, variant.atom_count, self._choose_count)
        lids = spelt(common.LIDS)
        change = say.CHANGE_VARIANT(grid=variant.grid, scoring=common.SCORINGS[variant.scoring]())
        upper = (
            count.captioned(say.ATOMS_TO_FIND(count=variant.atom_count)),
            Chooser(Action.LID, lids, variant.lid, lambda lid: context.change_variant(lid=lid)),
            caption(say.LID_MEANINGS[variant.lid](), "center"),
            main_button(Action.ACCEPT, common.PLAY(), self._play),
            Button(Action.CHANGE_VARIANT, change, Go.VARIANT),
        )
        lower = (
            *self._suggestion(),
            Row(
                Button(Action.DAILY, say.DAILY(), Go.DAILY),
                Button(Action.TWO_PLAYERS, match.HEADING(), Go.NEW_MATCH),
            ),
            Row(
                Button(
                    Action.PRACTICE, practice.HEADING(), lambda: Play(Practice(context, variant))
                ),
                Button(Action.ENTER_CODE, say.ENTER_CODE(), Go.ENTER_CODE),
            ),
            Row(
                Button(Action.TUTORIAL, say.TUTORIAL(), self._learn),
                Button(Action.RULES, say.RULES(), Go.RULES),
            ),
            Row(
                Button(Action.RECORDS, records.HEADING(), Go.RECORDS),
                Button(Action.SETTINGS, settings.HEADING(), Go.SETTINGS),
            ),
            Button(Action.QUIT, say.QUIT(), Go.QUIT),
        )
        return upper, lower

    def _suggestion(self) -> Widgets:
        """The one thing most worth doing besides Play."""
        if self._unfinished:
            note = Message(say.unfinished(self._unfinished), lines=2)
            return note, Button(Action.CONTINUE, say.CONTINUE(), Go.CONTINUE)
        if not self.context.settings.tutorial_offered:
            note = Message(say.NEWCOMER(), theme.COOL, lines=2)
            return note, Button(Action.SUGGESTED_TUTORIAL, say.START_TUTORIAL(), self._learn)
        note = Message(say.daily_news(self._todays_result, self._streak), lines=2)
        label = say.SEE_DAILY() if self._todays_result else say.PLAY_DAILY()
        return note, Button(Action.SUGGESTED_DAILY, label, Go.DAILY)

    def _choose_count(self, count: int) -> None:
        self.context.change_variant(atom_count=count)
        self.context.play_sound("click")

    def _play(self) -> Play:
        self.context.change_settings(tutorial_offered=True)
        return Play(Solo.deal(self.context, self.context.settings.variant))

    def _learn(self) -> Play:
        self.context.change_settings(tutorial_offered=True)
        return Play(Tutorial(self.context, self.context.settings.variant))
