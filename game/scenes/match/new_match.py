"""Setting up a match for two players."""

from typing import Any

from msgspec.structs import replace

from game.engine.setup import Variant
from game.engine.shapes.shape import Shape
from game.graphics import theme
from game.modes.kinds import Kind
from game.modes.match.mode import MatchMode
from game.modes.match.rules import ROUND_COUNTS, Match
from game.scenes.context import Context
from game.scenes.menu.lobby import LobbyScene, form_exits
from game.scenes.menu.variant import SIZES
from game.storage.settings import MAX_NAME
from game.system.intents import Intent, Key
from game.text import common, menu
from game.text import match as say
from game.text.language import spelt
from game.widgets.actions import Action
from game.widgets.choosers import Chooser
from game.widgets.field import Field
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Dialog, Play
from game.widgets.sheet import Sheet
from game.widgets.stacks import Stack, Widgets


class NewMatchScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        names = say.PLAYER(number=1)[-MAX_NAME:], say.PLAYER(number=2)[-MAX_NAME:]
        self._match = Match(names, context.settings.variant)
        self._first = Field(Action.FIRST_NAME, MAX_NAME, names[0])
        self._second = Field(Action.SECOND_NAME, MAX_NAME, names[1])
        self._unfinished = context.records.latest_if_unfinished(Kind.MATCH)
        if self._unfinished:
            self.focus.move_to(Action.CONTINUE, is_a_button=True)
        else:
            self.focus.move_to(Action.FIRST_NAME)

    @property
    def shown_variant(self) -> Variant:
        return self._match.variant

    def intercepts(self, intent: Intent, sheet: Sheet) -> bool:
        """Take Enter in the first name's field, to go on to the second."""
        if intent is Key.ACCEPT and self.focus.id is Action.FIRST_NAME and self._first.value:
            self.focus.move_to(Action.SECOND_NAME)
            return True
        return False

    def panel(self) -> tuple[Widgets, Widgets]:
        match, error = self._match, self._first.error or self._second.error
        about = Text(error or say.ABOUT(), 15, theme.BAD if error else theme.INK, lines=2)
        resume = None
        if self._unfinished and not error:
            resume = self.continue_button(self._unfinished, is_primary=True)
        upper = (
            Stack(heading(menu.TWO_PLAYERS()), caption(common.variant_name(match.variant)), gap=0),
            Chooser(Action.SIZE, {g: str(g) for g in SIZES}, match.variant.grid, self._choose_size),
            Stack(caption(say.HIDES_FIRST()), self._first, gap=2),
            Stack(caption(say.SEEKS_FIRST()), self._second, gap=2),
            None if resume else about,
        )
        counts = {count: str(count) for count in ROUND_COUNTS}
        twins = self._chooser(Action.ALLOW_TWINS, spelt(say.ANSWERS), "allows_twins")
        lower = (
            self._chooser(Action.ROUND_COUNT, counts, "round_count").captioned(say.ROUNDS()),
            twins.captioned(say.ALLOW_TWINS()),
            Text(say.TWIN_RULES[match.allows_twins](), 14, theme.DIM),
            self._chooser(Action.ALLOW_HINTS, spelt(say.HINT_RULES), "allows_hints"),
            resume,
            *form_exits(say.START(), self._start, is_primary=resume is None),
        )
        return upper, lower

    def _chooser(self, action: Action, options: dict[Any, str], choice: str) -> Chooser[Any]:
        def choose(option: Any) -> None:
            self._match = replace(self._match, **{choice: option})

        return Chooser(action, options, getattr(self._match, choice), choose)

    def _choose_size(self, grid: Shape) -> None:
        self._match = replace(self._match, variant=self._match.variant.on(grid))

    def _start(self) -> Play | Dialog | None:
        first, second = (" ".join(f.value.split()) or f.hint for f in (self._first, self._second))
        if first.casefold() == second.casefold():
            self._second.error = say.NAMES_MUST_DIFFER()
            self.focus.move_to(Action.SECOND_NAME)
            return None

        def begin() -> Play:
            return Play(MatchMode.begin(self.context, replace(self._match, names=(first, second))))

        if self._unfinished:
            detail = say.ONLY_IN_HISTORY(match=menu.unfinished(self._unfinished))
            return Dialog(say.ASK_NEW(), detail, say.START(), begin, no=common.BACK())
        return begin()
