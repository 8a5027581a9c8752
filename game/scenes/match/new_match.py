"""Setting up a match, against a friend or the computer."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.setup import Variant
from game.graphics import theme
from game.modes.match.head_to_head import head_to_head
from game.modes.match.hiding import Hiding
from game.modes.match.mode import MatchMode
from game.modes.match.opponents import OPPONENTS
from game.modes.match.person import Person
from game.modes.match.rules import ROUND_COUNTS, Match
from game.scenes.context import Context
from game.scenes.menu.box_picker import SIZE, BoxPicker
from game.scenes.menu.lobby import CHANGE_BOX, CONTINUE, LobbyScene, form_exits
from game.storage.formats import UNREADABLE, Kind, read_variant, write_variant
from game.storage.settings import MAX_NAME, MatchForm
from game.system.intents import Intent, Key
from game.text import common, controls, hints, menu
from game.text import match as match_text
from game.text.language import spelt
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Chooser, Switch
from game.widgets.commands import BACK, Command
from game.widgets.field import Field
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Dialog, Play, Request, are_you_sure
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Row, Stack, Widget, Widgets

OPPONENT = Command(match_text.OPPONENT)
WHO_STARTS = Command(controls.WHO_STARTS)
FIRST_NAME = Command(match_text.HIDES_FIRST)
SECOND_NAME = Command(match_text.SEEKS_FIRST)
ROUND_COUNT = Command(match_text.ROUNDS)
MORE_OPTIONS = Command(match_text.MORE_OPTIONS)
FOR_A_FRIEND = Command(match_text.FOR_A_FRIEND)
ALLOW_HINTS = Command(match_text.ALLOW_HINTS)
ALLOW_TWINS = Command(match_text.ALLOW_TWINS)


class NewMatchScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        names = match_text.PLAYER(number=1)[-MAX_NAME:], match_text.PLAYER(number=2)[-MAX_NAME:]
        form = context.settings.match_form
        self._match = _remembered(form, names, context.settings.variant)
        self._first = Field(FIRST_NAME, MAX_NAME, names[0], value=form.names[0][:MAX_NAME])
        self._second = Field(SECOND_NAME, MAX_NAME, names[1], value=form.names[1][:MAX_NAME])
        self._opponent = form.rival if form.rival in OPPONENTS else ""
        self._opponent_seat = form.rival_seat
        self._records = head_to_head(context.records, OPPONENTS)
        self._picker: BoxPicker | None = None
        self._shows_options = form.allows_twins or form.allows_hints
        self._unfinished = context.records.latest_if_unfinished(Kind.MATCH)
        if self._unfinished:
            self.focus.move_to(CONTINUE, is_a_button=True)
        elif context.uses_keyboard:
            self.focus.move_to(OPPONENT)
        elif not self._opponent:
            self.focus.move_to(FIRST_NAME)

    @property
    def shown_variant(self) -> Variant:
        return self._match.variant

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Take Enter in the first name's field, to go on to the second."""
        if intent is Key.ACCEPT and self.focus.id is FIRST_NAME and self._first.value:
            return partial(self.focus.move_to, SECOND_NAME)
        return None

    def panel(self) -> tuple[Widgets, Widgets]:
        match, error = self._match, self._first.error or self._second.error
        if self._picker:
            done = main_button(BACK, partial(self._pick_the_box, False), hints.DONE())
            return (heading(menu.THE_BOX()), *self._picker.widgets(match.variant)), (SPRING, done)
        names = {each: match_text.OPPONENTS[each]() for each in OPPONENTS}
        opponents = {"": match_text.A_FRIEND(), **names}
        resume = None
        if self._unfinished and not error:
            resume = self.continue_button(self._unfinished, is_primary=True)
        upper = (
            heading(menu.TWO_PLAYERS()),
            Button(
                CHANGE_BOX,
                partial(self._pick_the_box, True),
                note=common.variant_name(match.variant),
            ),
            Chooser(
                OPPONENT, opponents, self._opponent, partial(setattr, self, "_opponent")
            ).captioned(),
            self._seats(),
            Text(error, 15, theme.BAD, lines=2) if error else None,
        )
        counts = {count: str(count) for count in ROUND_COUNTS}
        rounds = Chooser(
            ROUND_COUNT, counts, match.round_count, lambda n: self._change(round_count=n)
        )
        twins = partial(self._change, allows_twins=not match.allows_twins)
        hinted = partial(self._change, allows_hints=not match.allows_hints)
        options = Stack(
            Switch(ALLOW_HINTS, match.allows_hints, hinted),
            Switch(ALLOW_TWINS, match.allows_twins, twins),
            gap=4,
        )
        more = Button(MORE_OPTIONS, self._show_options)
        for_a_friend = Button(
            FOR_A_FRIEND,
            lambda: Play(Hiding(self.context, match.variant)),
            tip=match_text.FOR_A_FRIEND_TIP(),
        )
        lower = (
            rounds.captioned(),
            None if self._shows_options or resume else caption(match_text.WHO_WINS()),
            Stack(
                options if self._shows_options else more,
                None if self._opponent else for_a_friend,
                gap=4,
            ),
            resume,
            *form_exits(match_text.START(), self._start, is_primary=resume is None),
        )
        return upper, lower

    def choose(self, variant: Variant) -> None:
        self._change(variant=variant)

    def _pick_the_box(self, is_picking: bool) -> None:
        self._picker = BoxPicker(self.choose) if is_picking else None
        self.focus.move_to(SIZE if is_picking and self.context.uses_keyboard else None)

    def _seats(self) -> Widget:
        if not self._opponent:
            first = Stack(caption(match_text.HIDES_FIRST()), self._first, gap=2)
            return Row(first, Stack(caption(match_text.SEEKS_FIRST()), self._second, gap=2))
        about = (
            match_text.record_against(self._records[self._opponent])
            or match_text.ABOUT_OPPONENTS[self._opponent]()
        )
        choose = partial(setattr, self, "_opponent_seat")
        seat = Chooser(WHO_STARTS, spelt(match_text.WHO_STARTS), self._opponent_seat, choose)
        return Stack(seat, Text(about, 14, theme.DIM, lines=2), gap=4)

    def _change(self, **choices: Any) -> None:
        self._match = replace(self._match, **choices)

    def _show_options(self) -> None:
        self._shows_options = True
        self.focus.move_to(ALLOW_HINTS if self.context.uses_keyboard else None)

    def _start(self) -> Play | Dialog | None:
        first, second = (" ".join(f.value.split()) or f.hint for f in (self._first, self._second))
        if not self._opponent and first.casefold() == second.casefold():
            self._second.error = match_text.NAMES_MUST_DIFFER()
            self.focus.move_to(SECOND_NAME)
            return None

        def begin() -> Play:
            match = replace(self._match, seats=(Person(first), Person(second)))
            if self._opponent:
                name, seed = match_text.OPPONENTS[self._opponent](), self.context.new_seed()
                seats = OPPONENTS[self._opponent](name=name, seed=seed), Person(match_text.YOU())
                match = replace(match, seats=seats[::-1] if self._opponent_seat else seats)
            typed = first if self._first.value else "", second if self._second.value else ""
            choices = match.round_count, match.allows_twins, match.allows_hints
            form = MatchForm(
                typed, write_variant(match.variant), *choices, self._opponent, self._opponent_seat
            )
            self.context.change_settings(match_form=form)
            return Play(MatchMode.begin(self.context, match))

        if self._unfinished:
            detail = match_text.ONLY_IN_HISTORY(match=menu.unfinished(self._unfinished))
            return are_you_sure(
                match_text.ASK_NEW(), detail, match_text.START(), begin, no=common.BACK()
            )
        return begin()


def _remembered(form: MatchForm, names: tuple[str, str], on_the_menu: Variant) -> Match:
    """The last match's choices, with the menu's lid and scoring."""
    seats = Person(names[0]), Person(names[1])
    try:
        last = read_variant(form.variant)
        variant = replace(on_the_menu, grid=last.grid, atom_count=last.atom_count)
        return Match(
            seats, variant, form.round_count, form.allows_twins, allows_hints=form.allows_hints
        )
    except UNREADABLE:  # there has been no match yet
        return Match(seats, on_the_menu)
