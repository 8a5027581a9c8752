"""Choosing the grid, the atom count and the scoring."""

from game.engine.grid import MAX_SIDE, MIN_SIDE, Grid
from game.graphics import theme
from game.scenes.lobby import LobbyScene
from game.scenes.transitions import Deal
from game.text import words
from game.widgets.buttons import chooser, marble_chooser
from game.widgets.sheet import Sheet

_SMALL_PRESETS = ((Grid(5, 5), 3), (Grid(8, 8), 4), (Grid(8, 8), 5))
_LARGE_PRESETS = ((Grid(10, 10), 6), (Grid(12, 12), 8))


class VariantScene(LobbyScene):
    def draw_panel(self, sheet: Sheet) -> None:
        change, variant = self.context.change_variant, self.context.settings.variant
        grid = variant.grid
        upper, lower = sheet.layout.form_columns()
        sheet.heading("Size and scoring", upper.take(28))
        sheet.caption("Presets: grid / atoms", upper.take(17, gap=2))
        for name, presets in (("Small presets", _SMALL_PRESETS), ("Large presets", _LARGE_PRESETS)):
            labels = {preset: f"{preset[0]} / {preset[1]}" for preset in presets}
            chosen = grid, variant.atom_count
            chooser(sheet, upper, name, labels, chosen, self._choose_preset, is_captioned=False)
        sides = {side: str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}
        chooser(
            sheet, upper, "Rows", sides, grid.rows, lambda rows: change(grid=Grid(rows, grid.cols))
        )
        chooser(
            sheet,
            upper,
            "Columns",
            sides,
            grid.cols,
            lambda cols: change(grid=Grid(grid.rows, cols)),
        )

        marble_chooser(
            sheet, lower, grid.max_atoms, variant.atom_count, lambda n: change(atom_count=n)
        )
        chooser(
            sheet, lower, "Scoring", words.SCORINGS, variant.scoring, lambda s: change(scoring=s)
        )
        sheet.paragraph(words.SCORING_MEANINGS[variant.scoring], lower.take(40), 14, theme.DIM)
        self.draw_exits(sheet, lower, "Play", lambda: Deal(variant))

    def _choose_preset(self, preset: tuple[Grid, int]) -> None:
        self.context.change_variant(grid=preset[0], atom_count=preset[1])
