"""Setting up a match for two players."""

from game.engine.match import MAX_NAME, ROUND_COUNTS, Match
from game.graphics import theme
from game.scenes.context import Context
from game.scenes.lobby import LobbyScene
from game.scenes.transitions import Resume, Transition
from game.system.intents import Intent, Key
from game.text import words
from game.widgets.buttons import chooser
from game.widgets.field import Field
from game.widgets.sheet import Sheet

_DEFAULT_NAMES = ("Player 1", "Player 2")
_TWIN_RULES = {
    False: "Atoms must not have a twin: another layout that answers every port alike.",
    True: "Any layout goes. Marbles on one that answers every port alike win too.",
}


class NewMatchScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.fields = [Field(name, MAX_NAME, name) for name in _DEFAULT_NAMES]
        self.focus = self.fields[0].name
        self._round_count = ROUND_COUNTS[0]
        self._allows_twins = self._allows_hints = False

    def intercepts(self, intent: Intent) -> bool:
        """Enter after the first name goes on to the second."""
        first, second = self.fields
        if intent is Key.ACCEPT and self.focus == first.name and first.value:
            self.focus = second.name
            return True
        return False

    def draw_panel(self, sheet: Sheet) -> None:
        upper, lower = sheet.layout.form_columns()
        sheet.heading("Two players", upper.take(28, gap=2))
        sheet.caption(words.variant_name(self.context.settings.variant), upper.take(17, gap=10))
        for field, role in zip(self.fields, ("Hides first", "Seeks first"), strict=True):
            sheet.caption(role, upper.take(17, gap=2))
            field.draw(sheet, upper.take(34, gap=8))
        error = next((field.error for field in self.fields if field.error), "")
        about = "Take turns to hide and to seek. Size and scoring are set in the menu."
        sheet.paragraph(error or about, upper.take(44), 15, theme.BAD if error else theme.INK)

        rounds = {count: str(count) for count in ROUND_COUNTS}
        chooser(sheet, lower, "Rounds", rounds, self._round_count, self._set_round_count)
        answers = {False: "No", True: "Yes"}
        chooser(sheet, lower, "Allow superposition", answers, self._allows_twins, self._set_twins)
        sheet.paragraph(_TWIN_RULES[self._allows_twins], lower.take(42), 14, theme.DIM)
        hints = {False: "No hints", True: "Hints allowed"}
        chooser(sheet, lower, "Hints", hints, self._allows_hints, self._set_hints, False)
        self.draw_exits(sheet, lower, "Start", self._start)

    def _set_round_count(self, count: int) -> None:
        self._round_count = count

    def _set_twins(self, allowed: bool) -> None:
        self._allows_twins = allowed

    def _set_hints(self, allowed: bool) -> None:
        self._allows_hints = allowed

    def _start(self) -> Transition | None:
        first, second = (" ".join(field.value.split()) or field.name for field in self.fields)
        if first.casefold() == second.casefold():
            self.fields[1].error, self.focus = "The two names must differ.", self.fields[1].name
            return None
        variant = self.context.settings.variant
        match = Match(
            (first, second),
            variant,
            self._round_count,
            self._allows_twins,
            allows_hints=self._allows_hints,
        )
        return Resume(self.context.saves.begin(match))
