"""Typing or pasting a code."""

from functools import partial

from game.engine.codes.mailbag import Mailbag
from game.engine.codes.molecules import Uncounted
from game.engine.codes.pasted import code_in, held_in
from game.engine.codes.runs import RunChallenge
from game.engine.codes.symbols import MAX_TEXT, CodeError, CodeFault
from game.engine.molecule import Molecule
from game.engine.setup import Setup, Variant
from game.graphics import theme
from game.modes.ways_in.from_codes import Shared, begin_shared, playable
from game.scenes.context import Context
from game.scenes.menu.lobby import PASTE, LobbyScene, form_exits
from game.system import clipboard
from game.system.intents import Intent, Press
from game.text import codes, common, controls, letters, menu, play, run
from game.text.language import dotted
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.field import Field
from game.widgets.labels import Text, heading
from game.widgets.requests import Play, Request
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import Widgets

CODE = Command(controls.CODE)

_FAULTS_OF_LETTERS = (
    CodeFault.HUGE,
    CodeFault.LETTER_DAMAGED,
    CodeFault.LETTER_NEWER,
    CodeFault.LETTER_SENSELESS,
    CodeFault.FOUL_HUNT,
    CodeFault.TOO_MANY_LETTERS,
)
"""Those that no typing in the field could mend."""


class EnterCodeScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.field = Field(CODE, MAX_TEXT, "B884-····-····", _code_or_all_of)
        self.focus.move_to(CODE)

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Keep the keyboard in the one field, and let a paste replace all that is in it."""
        if isinstance(intent, Press) and not sheet.control_at(intent.point):
            return partial(self.focus.move_to, CODE)
        return self.paste if intent in PASTE.keys else None

    def panel(self) -> tuple[Widgets, Widgets]:
        upper = (
            heading(menu.ENTER_CODE()),
            Text(codes.ABOUT()),
            self.field,
            Button(PASTE, self.paste),
            Message(self.field.error, theme.BAD) if self.field.error else None,
        )
        return upper, form_exits(common.PLAY(), self._play, note=self._what_it_holds())

    def _what_it_holds(self) -> str:
        try:
            held = held_in(self.field.value)
        except CodeError:
            return ""
        if isinstance(held, Mailbag):
            return letters.terms(held.letters[0].terms)
        if isinstance(held, RunChallenge):
            return dotted(menu.RUN(), run.TO_BEAT(points=held.points))
        if isinstance(held, Setup):
            return dotted(common.variant_name(held.variant), play.to_beat(held.challenge))
        if isinstance(held, Molecule):
            return common.variant_name(Variant(held.grid, len(held.atoms)))
        grid = held.molecule.grid if isinstance(held, Uncounted) else held.grid
        return common.variant_name(Variant(grid, held.atom_count))

    def paste(self) -> Play | None:
        """Letters are taken in at once, since their page says what they are. A code waits."""
        self.focus.move_to(CODE)
        try:
            held = held_in(clipboard.read())
        except CodeError as error:
            if error.fault in _FAULTS_OF_LETTERS:
                self.field.error = codes.fault(error)
                return None
        else:
            if isinstance(held, Mailbag):
                return Play(begin_shared(self.context, held))
        self.field.select_all()
        self.field.paste()
        if not self.field.error:
            self._read()
        return None

    def _read(self) -> Shared | None:
        try:
            return playable(self.field.value)
        except CodeError as error:
            self.field.error = codes.fault(error)
            self.focus.move_to(CODE)
            return None

    def _play(self) -> Play | None:
        held = self._read()
        return Play(begin_shared(self.context, held)) if held else None


def pasted_code(context: Context) -> EnterCodeScene | Play:
    """The form, filled in from the clipboard; or where the letters in the clipboard lead."""
    scene = EnterCodeScene(context)
    return scene.paste() or scene


def _code_or_all_of(message: str) -> str:
    try:
        return code_in(message)
    except CodeError:
        return message if len(message) > MAX_TEXT else message.strip()
