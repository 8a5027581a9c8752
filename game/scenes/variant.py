"""Choosing the grid, the atom count and the scoring."""

from game.engine.grid import MAX_SIDE, MIN_SIDE, Grid
from game.engine.setup import PENALTY
from game.graphics import theme
from game.modes.solo import Solo
from game.scenes.lobby import LobbyScene, form_exits
from game.scenes.transitions import Play
from game.system.actions import Action
from game.text import common
from game.text import menu as say
from game.text.language import spelt
from game.widgets.choosers import Chooser, MarbleChooser
from game.widgets.labels import Text, heading
from game.widgets.stacks import Widgets

_SMALL_PRESETS = ((Grid(5, 5), 3), (Grid(8, 8), 4), (Grid(8, 8), 5))
_LARGE_PRESETS = ((Grid(10, 10), 6), (Grid(12, 12), 8))


class VariantScene(LobbyScene):
    def panel(self) -> tuple[Widgets, Widgets]:
        change, variant = self.context.change_variant, self.context.settings.variant
        grid, sides = variant.grid, {side: str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}
        rows = Chooser(Action.ROWS, sides, grid.rows, lambda n: change(grid=Grid(n, grid.cols)))
        cols = Chooser(Action.COLUMNS, sides, grid.cols, lambda n: change(grid=Grid(grid.rows, n)))
        count = MarbleChooser(grid.max_atoms, variant.atom_count, lambda n: change(atom_count=n))
        scorings = spelt(common.SCORINGS)
        scoring = Chooser(Action.SCORING, scorings, variant.scoring, lambda s: change(scoring=s))
        upper = (
            heading(say.SIZE_AND_SCORING()),
            self._presets(Action.SMALL_PRESET, _SMALL_PRESETS).captioned(say.PRESETS()),
            self._presets(Action.LARGE_PRESET, _LARGE_PRESETS),
            rows.captioned(say.ROWS()),
            cols.captioned(say.COLUMNS()),
        )
        lower = (
            count.captioned(say.ATOMS_TO_FIND(count=variant.atom_count)),
            scoring.captioned(say.SCORING()),
            Text(say.SCORING_MEANINGS[variant.scoring](penalty=PENALTY), 14, theme.DIM),
            *form_exits(common.PLAY(), lambda: Play(Solo.deal(self.context, variant))),
        )
        return upper, lower

    def _presets(
        self, action: Action, sizes: tuple[tuple[Grid, int], ...]
    ) -> Chooser[tuple[Grid, int]]:
        return Chooser(
            action,
            {size: f"{size[0]} / {size[1]}" for size in sizes},
            self.context.settings.variant.size,
            lambda size: self.context.change_variant(grid=size[0], atom_count=size[1]),
        )
