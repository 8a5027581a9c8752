"""Setting up a match: against the computer, a friend here, or a friend far away."""

from enum import Enum
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.setup import Variant
from game.graphics import theme
from game.modes.match.far_match import FarMatch
from game.modes.match.head_to_head import Due, head_to_head
from game.modes.match.mode import MatchMode
from game.modes.match.opponents import OPPONENTS
from game.modes.match.person import Person
from game.modes.match.post_box import due_in
from game.modes.match.rules import ROUND_COUNTS, Match
from game.scenes.context import Context
from game.scenes.match.emblems import emblem_of
from game.scenes.match.name_field import name_field
from game.scenes.match.post_box import MatchList
from game.scenes.menu.box_picker import SIZE, BoxPicker
from game.scenes.menu.lobby import CHANGE_BOX, CONTINUE, PASTE, LobbyScene, form_exits
from game.solver.players.decisions import Strength
from game.storage.formats import UNREADABLE, Kind, read_variant, write_variant
from game.storage.settings import MAX_NAME, MatchForm
from game.system.intents import Intent, Key
from game.text import common, controls, hints, letters, menu
from game.text import match as match_text
from game.text.language import spelt
from game.widgets import felt
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Chooser, Switch, WordyChooser
from game.widgets.commands import BACK, Command
from game.widgets.controls import ControlRole
from game.widgets.field import Field
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Choice, Dialog, Go, Play, Request, are_you_sure
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Centred, Row, Stack, Widget, Widgets

OPPONENT = Command(match_text.OPPONENT)
WHO_STARTS = Command(controls.WHO_STARTS)
FIRST_NAME = Command(match_text.HIDES_FIRST)
SECOND_NAME = Command(match_text.SEEKS_FIRST)
ROUND_COUNT = Command(match_text.ROUNDS)
MORE_OPTIONS = Command(match_text.MORE_OPTIONS)
RIVAL = Command(match_text.RIVAL)
ALLOW_HINTS = Command(match_text.ALLOW_HINTS)
ALLOW_TWINS = Command(match_text.ALLOW_TWINS)


class Opponent(Enum):
    COMPUTER = match_text.THE_COMPUTER
    FRIEND_HERE = match_text.FRIEND_HERE
    FRIEND_FAR_AWAY = match_text.FRIEND_FAR_AWAY


_FAR = "far"
"""How the settings remember a friend far away, in the place of a rival."""


class NewMatchScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        names = match_text.PLAYER(number=1)[-MAX_NAME:], match_text.PLAYER(number=2)[-MAX_NAME:]
        form = context.settings.match_form
        self._match = _remembered(form, names, context.settings.variant)
        self._first = Field(FIRST_NAME, MAX_NAME, names[0], value=form.names[0][:MAX_NAME])
        self._second = Field(SECOND_NAME, MAX_NAME, names[1], value=form.names[1][:MAX_NAME])
        self._rival = form.rival if form.rival in OPPONENTS else next(iter(OPPONENTS))
        friend = Opponent.FRIEND_FAR_AWAY if form.rival == _FAR else Opponent.FRIEND_HERE
        self._opponent = Opponent.COMPUTER if form.rival in OPPONENTS else friend
        self._own_name, self._list = name_field(context), MatchList(context)
        self._opponent_seat = form.rival_seat
        self._records = head_to_head(context.records, OPPONENTS)
        self._picker: BoxPicker | None = None
        self._shows_options = form.allows_twins or form.allows_hints
        self._unfinished = context.records.latest_if_unfinished(Kind.MATCH)
        if any(due_in(group) is Due.YOU for group in self._list.groups):
            self.focus.move_to((ControlRole.ROW, 0), is_a_button=True)
        elif self._unfinished:
            self.focus.move_to(CONTINUE, is_a_button=True)
        elif context.uses_keyboard:
            self.focus.move_to(OPPONENT)
        elif self._opponent is Opponent.FRIEND_HERE and not self._list.groups:
            self.focus.move_to(FIRST_NAME)

    @property
    def shown_variant(self) -> Variant:
        return self._match.variant

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Take Enter in the first name's field, to go on to the second."""
        if intent is Key.ACCEPT and self.focus.id is FIRST_NAME and self._first.value:
            return partial(self.focus.move_to, SECOND_NAME)
        return None

    def refresh(self) -> None:
        self._list.refresh()

    def draw_beside_the_panel(self, sheet: Sheet) -> None:
        """The matches by message take the place of the board, if there are any."""
        if not self._list.groups:
            super().draw_beside_the_panel(sheet)
            return
        layout = sheet.layout
        tray = layout.board_area.clip(
            layout.window.move_to(top=layout.panel.top, height=layout.panel.height)
        )
        tray = layout.board_area if layout.is_tall else tray
        felt.lay_felt(sheet, layout.panel)
        felt.lay_tray(sheet, tray)
        self._list.widget().draw(sheet, layout.inside(tray))

    def draw(self, sheet: Sheet) -> None:
        super().draw(sheet)
        sheet.offer(Choice(PASTE, Go.PASTE_CODE))

    def panel(self) -> tuple[Widgets, Widgets]:
        match, error = self._match, self._first.error or self._second.error
        if self._picker:
            done = main_button(BACK, partial(self._pick_the_box, False), hints.DONE())
            return (heading(menu.THE_BOX()), *self._picker.widgets(match.variant)), (SPRING, done)
        opponents = {each: each.value() for each in Opponent}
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
            WordyChooser(OPPONENT, opponents, self._opponent, partial(setattr, self, "_opponent")),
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
        lower = (
            rounds.captioned(),
            None if self._shows_options or resume else caption(match_text.WHO_WINS()),
            options if self._shows_options else more,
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
        if self._opponent is Opponent.FRIEND_FAR_AWAY:
            return Stack(self._own_name, Text(letters.ABOUT(), 14, theme.DIM, lines=2), gap=4)
        if self._opponent is Opponent.FRIEND_HERE:
            first = Stack(caption(match_text.HIDES_FIRST()), self._first, gap=2)
            return Row(first, Stack(caption(match_text.SEEKS_FIRST()), self._second, gap=2))
        about = (
            match_text.record_against(self._records[self._rival])
            or match_text.ABOUT_OPPONENTS[self._rival]()
        )
        choose = partial(setattr, self, "_opponent_seat")
        seat = Chooser(WHO_STARTS, spelt(match_text.WHO_STARTS), self._opponent_seat, choose)
        names = {each: match_text.OPPONENTS[each]() for each in OPPONENTS}
        rival = Chooser(RIVAL, names, self._rival, partial(setattr, self, "_rival"))
        who = Row(
            Centred(emblem_of(Strength(self._rival), 36)), Text(about, 14, theme.DIM, lines=2)
        )
        return Stack(rival, who, seat, gap=4)

    def _change(self, **choices: Any) -> None:
        self._match = replace(self._match, **choices)

    def _show_options(self) -> None:
        self._shows_options = True
        self.focus.move_to(ALLOW_HINTS if self.context.uses_keyboard else None)

    def _start(self) -> Play | Dialog | None:
        first, second = (" ".join(f.value.split()) or f.hint for f in (self._first, self._second))
        if self._opponent is Opponent.FRIEND_HERE and first.casefold() == second.casefold():
            self._second.error = match_text.NAMES_MUST_DIFFER()
            self.focus.move_to(SECOND_NAME)
            return None

        is_far = self._opponent is Opponent.FRIEND_FAR_AWAY

        def begin() -> Play:
            match, context = (
                replace(self._match, seats=(Person(first), Person(second))),
                self.context,
            )
            is_computer = self._opponent is Opponent.COMPUTER
            if is_computer:
                name, seed = match_text.OPPONENTS[self._rival](), context.new_seed()
                seats = OPPONENTS[self._rival](name=name, seed=seed), Person(match_text.YOU())
                match = replace(match, seats=seats[::-1] if self._opponent_seat else seats)
            typed = first if self._first.value else "", second if self._second.value else ""
            choices = match.round_count, match.allows_twins, match.allows_hints
            rival = self._rival if is_computer else _FAR if is_far else ""
            form = MatchForm(
                typed, write_variant(match.variant), *choices, rival, self._opponent_seat
            )
            context.change_settings(match_form=form)
            return Play(
                FarMatch.invite(context, match.terms) if is_far else MatchMode.begin(context, match)
            )

        if self._unfinished and not is_far:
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
