"""The lid slides off."""

from math import cos, pi

from pygame import Rect

from game.board.confetti import draw_confetti
from game.board.flights import Flight, path_of
from game.board.verdicts import Verdicts
from game.engine.codes import to_code
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Move
from game.engine.setup import Lid, Origin
from game.engine.state import Outcome
from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.layout import Column
from game.jobs.jobs import TwinJob
from game.scenes.board_scene import BoardScene
from game.scenes.context import Context
from game.scenes.scene import GAME_NAME
from game.scenes.sharing import shared_result
from game.scenes.sitting import Sitting
from game.scenes.study import Study
from game.scenes.transitions import Go, Review, Transition
from game.storage.records import Entry
from game.system.intents import Intent, Key, Press
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.sheet import Sheet, right_of

# Seconds from the start of the scene.
_SLIDE_START, _SLIDE = 0.15, 0.8
_VERDICT = _SLIDE_START + _SLIDE
_COUNT = 0.9
_REPLAY_START, _LONGEST_REPLAY = _VERDICT + 0.5, 6.0
_CONFETTI = 2.4
_TWIN_FADE, _TWIN_FADES = 2.4, 4

_MAY_HAVE_TWINS = (Origin.CODE, Origin.MATCH)


class RevealScene(BoardScene):
    enter_on_a_port = "shows its ray"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting.game.setup.grid)
        self.sitting, self.game = sitting, sitting.game
        game, molecule = self.game, self.game.setup.molecule
        self._answer = game.answer
        self._twin: Molecule | None = None
        self._twin_since = 0.0
        may_have_twin = game.setup.origin in _MAY_HAVE_TWINS and self._answer == molecule
        self._twin_question = context.coach.ask(TwinJob(molecule)) if may_have_twin else None
        self.study = Study(context, sitting)
        self._verdicts = Verdicts.of(game.marks.marbles, self._answer.atoms)
        entry = sitting.entry()
        self.is_new_best = bool(entry and context.records.is_new_best(entry))
        self._is_replay = bool(entry and entry.seen)
        self._standing = self._describe_standing(entry)

        self.time.cue("slide", _SLIDE_START)
        self.time.cue("chime" if game.is_solved else "wrong", _VERDICT)
        gap = min(0.3, _LONGEST_REPLAY / (len(game.rays) + 1))
        self._paths = [path_of(molecule, ray.entry) for ray in game.rays]
        for nth, path in enumerate(self._paths):
            flight = Flight(path, _REPLAY_START + nth * gap, pace=0.06)
            self.view.launch([flight], is_new=False, is_silent=True)
        self.time.run_until(_VERDICT + _CONFETTI)

    @property
    def title(self) -> str:
        outcome = "solved" if self.game.is_solved else "not solved"
        return f"{GAME_NAME} - {outcome}, score {self.game.score}"

    def refresh(self) -> None:
        self.study.keep_par()
        found = self._twin_question and self._twin_question.answer
        twin = self._answer if self._answer != self.game.setup.molecule else found and found[0]
        if twin and not self._twin:
            self._twin, self._twin_since = twin, max(self.time.now, _VERDICT)
            self.time.run_until(self._twin_since + _TWIN_FADE * _TWIN_FADES)

    def intercepts(self, intent: Intent) -> bool:
        """The first Enter, Space or click on the board only skips the show."""
        on_board = isinstance(intent, Press) and self.view.layout.frame.collidepoint(intent.point)
        is_key = intent in (Key.ACCEPT, Key.SELECT) and not (self.focus or self.input.digits)
        if (on_board or is_key) and self.time.now < _VERDICT + _CONFETTI:
            self.time.skip()
            return True
        return super().intercepts(intent)

    def on(self, intent: Intent) -> Transition | None:
        is_aiming = self.input.digits or (self.input.by_keyboard and self.input.pointed_port)
        if intent is Key.ACCEPT and not is_aiming:
            return self.sitting.what_follows()
        return super().on(intent)

    def play(self, move: Move) -> None:
        if isinstance(move, Fire):
            flight = Flight(path_of(self.game.setup.molecule, move.port), self.time.now)
            self.view.launch([flight], is_new=False)

    def draw(self, sheet: Sheet) -> None:
        self._draw_board(sheet)
        upper, lower = sheet.layout.panel_columns(lower_height=246)
        sheet.caption(self.sitting.caption, upper.take(17, gap=0))
        self._draw_outcome(sheet, upper.take(34, gap=0))
        counted = round(self.game.score * self.time.progress(_VERDICT - _SLIDE / 2, _COUNT))
        panel.draw_score(sheet, upper, self.game, counted)
        self._verdicts.draw_legend(sheet, upper.row(3, 22, gap=4))
        sheet.text(self._par_line(), upper.take(22), 15, face=Face.STRONG)
        self.draw_log(sheet, upper, self.game.rays)
        panel.draw_message(sheet, lower.take(94), self._message())
        self._draw_buttons(sheet, lower)
        if self.game.is_solved:
            progress = self.time.progress(_VERDICT, _CONFETTI)
            draw_confetti(self.view, progress, is_lavish=self.is_new_best)

    def _draw_board(self, sheet: Sheet) -> None:
        view, molecule = self.view, self.game.setup.molecule
        view.draw_table(sheet, Lid.OFF)
        slid = self.time.progress(_SLIDE_START, _SLIDE)
        port = self.pointed_port if slid == 1 else None
        if slid == 1:
            view.draw_paths(self._paths, 0.17 if port else 0.5)
        if port:
            view.draw_path(path_of(molecule, port))
        self._draw_atoms()
        view.draw_lid(self.game.setup.lid, slid)
        view.draw_flights()
        self._verdicts.draw(view, self.time.progress(_VERDICT, 0.35))
        self.draw_cursor(self.game.rays)
        view.draw_pegs(self.game.rays)

    def _draw_atoms(self) -> None:
        """Atoms on which the twins differ fade from one to the other, and come to rest as both."""
        hidden = self.game.setup.molecule.atoms
        twin = self._twin.atoms if self._twin else hidden
        turns = _TWIN_FADES * self.time.progress(self._twin_since, _TWIN_FADE * _TWIN_FADES)
        swing = 0.42 * cos(2 * pi * turns) * min(1, _TWIN_FADES - turns)
        self.view.draw_atoms(hidden & twin)
        self.view.draw_atoms(hidden - twin, 0.58 + swing)
        self.view.draw_atoms(twin - hidden, 0.58 - swing)
        self.view.ring_squares((hidden ^ twin) - self._answer.atoms, theme.COACH)

    def _draw_outcome(self, sheet: Sheet, strip: Rect) -> None:
        outcome = "Solved!" if self.game.is_solved else "Not solved"
        taken = sheet.text(
            outcome, strip, 27, theme.GOOD if self.game.is_solved else theme.BAD, Face.TITLE
        )
        if self.is_new_best:
            ribbon = right_of(taken, strip).move_to(size=(sheet.px(96), sheet.px(24)))
            ribbon.midright = strip.midright
            sheet.box(ribbon, theme.BRASS, radius=12)
            sheet.text("New best!", ribbon, 15, theme.ENGRAVED, Face.BOLD, "center")

    def _draw_buttons(self, sheet: Sheet, column: Column) -> None:
        sitting = self.sitting
        button(
            sheet, column.take(38), sitting.next_label, sitting.what_follows, "N", is_primary=True
        )
        review, solver = column.row(2)
        button(sheet, review, "Review", lambda: Review(self.study, self), "R")
        button(sheet, solver, "Replay par", lambda: Review(self.study, self, True), "P")
        share, code = column.row(2)
        button(sheet, share, "Copy result", self._copy_result, "S")
        button(sheet, code, "Copy code", self._copy_code, "C")
        button(sheet, column.take(30), "Menu", lambda: Go.MENU, Key.BACK)

    def _copy_result(self) -> None:
        self.context.copy(shared_result(self.game, self.study.par, self._is_replay))

    def _copy_code(self) -> None:
        self.context.copy(to_code(self.game.setup.molecule))

    def _par_line(self) -> str:
        if self.study.par is None:
            return "Par: the coach stopped" if self.study.solver.failed else "Par: thinking…"
        par = "Closed-lid par" if self.game.setup.lid is Lid.GLASS else "Par"
        return f"{par} is {self.study.par}. You scored {self.game.score}."

    def _message(self) -> str:
        if self.refusal:
            return self.refusal
        if port := self.pointed_port:
            ray = path_of(self.game.setup.molecule, port).ray
            unfired = "" if self.game.known_ray(port) else " You did not fire it."
            return words.what_happened(ray) + unfired
        if self._twin:
            return (
                "This molecule has a twin, shown fading with it. Every port answers alike "
                "for the two, so marbles on either are right."
            )
        line = self.study.player.answer
        luck = words.guess_odds(line, self.game.setup.lid) if line else ""
        if line and self.game.outcome is Outcome.LOST and line.analyses[-1].best_port:
            luck = f"Your rays left {words.layout_count(line.analyses[-1])} molecules possible."
        look = "Type any port’s number" if self.context.uses_keyboard else "Point at any port"
        return " ".join(filter(None, (self._standing, luck, f"{look} to see its ray.")))

    def _describe_standing(self, entry: Entry | None) -> str:
        if entry is None or not self.game.is_solved:
            return ""
        records, day = self.context.records, self.game.setup.day
        if day and not entry.seen:
            return f"Daily streak: {words.counted(records.streak(self.context.today()), 'day')}."
        if not entry.ranks:
            return f"Not ranked: {words.why_unranked(entry)}."
        return "" if self.is_new_best else f"Your best is {records.best(entry.variant)}."
