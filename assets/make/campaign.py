"""Fill the campaign's empty places: `python -m assets.make.campaign`.

Progress is saved under the puzzles' ids, so one stays unless its id is added to `rejected` in
assets/campaign.toml. A new one is "Untitled" until someone has played it and named it. Without
that file all are chosen afresh, from fixed seeds, in about ten minutes.
"""

import json
import tomllib
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from pathlib import Path

from assets.make.campaign_choice import for_lesson, for_slot, score
from assets.make.campaign_plan import PLANS, Plan
from assets.make.campaign_study import Study
from game.modes.puzzles.chapters import Level, chapters_in
from game.solver.reports import Puzzle

FILE = Path(__file__).parents[1] / "campaign.toml"
_HEADER = """\
# The campaign, chosen by `python -m assets.make.campaign`. Edit only titles and `rejected` here;
# all else comes from assets/make/campaign_plan.py. Progress is saved under the ids.
# `board` shows the answer, and `ports` are the entries of the rays that are the clues.
# A chapter's lesson is a small puzzle whose walk-through shows its idea.
"""


def name_of(plan: Plan, study: Study, known: list[Level]) -> tuple[str, str]:
    """Its id and title. A new id ends in the checksum of the puzzle's code."""
    for level in known:
        if (level.molecule, level.rays) == (study.molecule, study.rays):
            return level.id, level.title
    return f"{plan.id}-{study.code[-4:].lower()}", "Untitled"


def chosen(plan: Plan, old: Sequence[Level], rejected: list[str]) -> list[Study]:
    """The lesson, and then the puzzles. `old` holds those that the chapter has now."""
    picks: list[Study] = []
    for slot, level in zip_longest((plan.lesson, *plan.slots), old):
        kept = level and Study(Puzzle(level.molecule, level.rays))
        if kept and name_of(plan, kept, [])[0] not in rejected:
            picks.append(kept)
            continue
        taken = [each.molecule for each in picks] + [each.molecule for each in old]
        studies = [
            study
            for study in (for_slot(plan, slot) if picks else for_lesson(plan))
            if name_of(plan, study, [])[0] not in rejected and study.molecule not in taken
        ]
        if not studies:
            raise SystemExit(f"no candidate fits {slot} in the chapter {plan.id}")
        best = max(studies, key=lambda study: score(plan, slot, study, picks))
        picks.append(best)
        figures = f"{len(best.rays)} clues, effort {best.effort:.1f}, best of {len(studies)}"
        print(name_of(plan, best, [])[0], figures, sep=" | ", flush=True)
    return picks


def chapter_lines(plan: Plan, picks: list[Study], known: list[Level]) -> Iterator[str]:
    lesson, *puzzles = picks
    yield from ("", "[[chapter]]", *_keys(id=plan.id, title=plan.title, idea=plan.idea))
    yield from ("", "[chapter.lesson]", *_board(lesson))
    for study in puzzles:
        name, title = name_of(plan, study, known)
        yield from ("", "[[chapter.puzzle]]", *_keys(id=name, title=title), *_board(study))


def _keys(**values: object) -> list[str]:
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]


def _board(study: Study) -> Iterator[str]:
    grid, atoms = study.molecule.grid, study.molecule.atoms
    yield 'board = """'
    rows = [list(row) for _, row in groupby(grid.squares, lambda square: square[0])]
    for row in rows:
        indent = " " * (max(map(len, rows)) - len(row))
        yield indent + " ".join("O" if square in atoms else "." for square in row)
    yield '"""'
    yield from _keys(ports=[ray.entry for ray in study.rays])


def main() -> None:
    old = FILE.read_text("utf-8") if FILE.exists() else "rejected = []\nchapter = []"
    known = [level for chapter in chapters_in(old) for level in chapter.puzzles]
    levels = {each.id: (each.lesson, *each.puzzles) for each in chapters_in(old)}
    rejected = tomllib.loads(old)["rejected"]
    lines = [_HEADER, *_keys(rejected=rejected)]
    for plan in PLANS:
        lines += chapter_lines(plan, chosen(plan, levels.get(plan.id, ()), rejected), known)
    FILE.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
