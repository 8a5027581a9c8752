"""Setting up a match, against a friend or the computer."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.setup import Variant
from game.graphics import theme
from game.modes.match.head_to_head import head_to_head
from game.modes.match.hiding import Hiding
from game.modes.match.mode import MatchMode
from game.modes.match.person import Person
from game.modes.match.rival import Rival
from game.modes.match.rules import ROUND_COUNTS, Match
from game.scenes.context import Context
from game.scenes.menu.box_picker import BoxPicker
from game.scenes.menu.lobby import LobbyScene, form_exits
from game.solver.players.decisions import Strength
from game.storage.formats import UNREADABLE, Kind, read_variant, write_variant
from game.storage.settings import MAX_NAME, MatchForm
from game.system.intents import Intent, Key
from game.text import common, hints, menu
from game.text import match as say
from game.text.language import spelt
from game.widgets.actions import Action
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Chooser, Switch
from game.widgets.field import Field
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Dialog, Play, are_you_sure
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Row, Stack, Widget, Widgets


class NewMatchScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        names = say.PLAYER(number=1)[-MAX_NAME:], say.PLAYER(number=2)[-MAX_NAME:]
        form = context.settings.match_form
        self._match = _remembered(form, names, context.settings.variant)
        self._first = Field(Action.FIRST_NAME, MAX_NAME, names[0], value=form.names[0][:MAX_NAME])
        self._second = Field(Action.SECOND_NAME, MAX_NAME, names[1], value=form.names[1][:MAX_NAME])
        self._rival = {each.value: each for each in Strength}.get(form.rival)
        self._rival_seat = form.rival_seat
        self._records = head_to_head(context.records)
        self._picker: BoxPicker | None = None
        self._shows_options = form.allows_twins or form.allows_hints
        self._unfinished = context.records.latest_if_unfinished(Kind.MATCH)
        if self._unfinished:
            self.focus.move_to(Action.CONTINUE, is_a_button=True)
        elif context.uses_keyboard:
            self.focus.move_to(Action.RIVAL)
        elif not self._rival:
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
        if self._picker:
            done = main_button(Action.BACK, hints.DONE(), partial(self._pick_the_box, False))
            return (heading(menu.THE_BOX()), *self._picker.widgets(match.variant)), (SPRING, done)
        opponents = {
            each: say.RIVALS[each]() if each else say.A_FRIEND() for each in (None, *Strength)
        }
        resume = None
        if self._unfinished and not error:
            resume = self.continue_button(self._unfinished, is_primary=True)
        upper = (
            heading(menu.TWO_PLAYERS()),
            Button(
                Action.CHANGE_VARIANT,
                menu.THE_BOX(),
                partial(self._pick_the_box, True),
                note=common.variant_name(match.variant),
            ),
            Chooser(
                Action.RIVAL, opponents, self._rival, partial(setattr, self, "_rival")
            ).captioned(say.OPPONENT()),
            self._seats(),
            Text(error, 15, theme.BAD, lines=2) if error else None,
        )
        counts = {count: str(count) for count in ROUND_COUNTS}
        rounds = Chooser(
            Action.ROUND_COUNT, counts, match.round_count, lambda n: self._change(round_count=n)
        )
        twins = partial(self._change, allows_twins=not match.allows_twins)
        hinted = partial(self._change, allows_hints=not match.allows_hints)
        options = Stack(
            Switch(Action.ALLOW_HINTS, say.ALLOW_HINTS(), match.allows_hints, hinted),
            Switch(Action.ALLOW_TWINS, say.ALLOW_TWINS(), match.allows_twins, twins),
            gap=4,
        )
        more = Button(Action.MORE_OPTIONS, say.MORE_OPTIONS(), self._show_options)
        for_a_friend = Button(
            Action.FOR_A_FRIEND,
            say.FOR_A_FRIEND(),
            lambda: Play(Hiding(self.context, match.variant)),
            tip=say.FOR_A_FRIEND_TIP(),
        )
        lower = (
            rounds.captioned(say.ROUNDS()),
            None if self._shows_options or resume else caption(say.WHO_WINS()),
            Stack(
                options if self._shows_options else more,
                None if self._rival else for_a_friend,
                gap=4,
            ),
            resume,
            *form_exits(say.START(), self._start, is_primary=resume is None),
        )
        return upper, lower

    def choose(self, variant: Variant) -> None:
        self._change(variant=variant)

    def _pick_the_box(self, is_picking: bool) -> None:
        self._picker = BoxPicker(self.choose) if is_picking else None
        self.focus.move_to(Action.SIZE if is_picking and self.context.uses_keyboard else None)

    def _seats(self) -> Widget:
        if self._rival is None:
            first = Stack(caption(say.HIDES_FIRST()), self._first, gap=2)
            return Row(first, Stack(caption(say.SEEKS_FIRST()), self._second, gap=2))
        about = say.record_against(self._records[self._rival]) or say.ABOUT_RIVALS[self._rival]()
        choose = partial(setattr, self, "_rival_seat")
        seat = Chooser(Action.RIVAL_SEAT, spelt(say.WHO_STARTS), self._rival_seat, choose)
        return Stack(seat, Text(about, 14, theme.DIM, lines=2), gap=4)

    def _change(self, **choices: Any) -> None:
        self._match = replace(self._match, **choices)

    def _show_options(self) -> None:
        self._shows_options = True
        self.focus.move_to(Action.ALLOW_HINTS if self.context.uses_keyboard else None)

    def _start(self) -> Play | Dialog | None:
        first, second = (" ".join(f.value.split()) or f.hint for f in (self._first, self._second))
        if not self._rival and first.casefold() == second.casefold():
            self._second.error = say.NAMES_MUST_DIFFER()
            self.focus.move_to(Action.SECOND_NAME)
            return None

        def begin() -> Play:
            match = replace(self._match, seats=(Person(first), Person(second)))
            if self._rival:
                rival = Rival(say.RIVALS[self._rival](), self._rival, self.context.new_seed())
                seats = rival, Person(say.YOU())
                match = replace(match, seats=seats[::-1] if self._rival_seat else seats)
            typed = first if self._first.value else "", second if self._second.value else ""
            choices = match.round_count, match.allows_twins, match.allows_hints
            strength = self._rival.value if self._rival else ""
            form = MatchForm(
                typed, write_variant(match.variant), *choices, strength, self._rival_seat
            )
            self.context.change_settings(match_form=form)
            return Play(MatchMode.begin(self.context, match))

        if self._unfinished:
            detail = say.ONLY_IN_HISTORY(match=menu.unfinished(self._unfinished))
            return are_you_sure(say.ASK_NEW(), detail, say.START(), begin, no=common.BACK())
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
