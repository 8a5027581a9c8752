"""The sheets that can be printed, each from top to bottom."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from game.board.diagrams import Diagram, diagrams
from game.engine.codes.puzzles import to_puzzle_code
from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.setup import PENALTY, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.graphics.fonts import Face
from game.modes.puzzles.chapters import Chapter
from game.paper.boards import PaperBoard, cell_that_fits, size_of
from game.paper.orders import (
    BlankSheets,
    CannotPrint,
    LessonPack,
    OwnPuzzle,
    PrintOrder,
    PuzzleSheets,
)
from game.paper.pages import BODY, HEADING, MARGIN, SMALL, STRONG, TITLE, Pages
from game.solver.cards.card import Card, Picture
from game.solver.puzzles import different_puzzles, grades_for
from game.solver.reports import Puzzle
from game.solver.training.choosing import walk_through_of
from game.solver.training.exercises import EXERCISE_SETS
from game.text import common, paper, paper_steps
from game.text.language import dotted, listed, sentences, speaking_of
from game.text.tutorial import translated

_LEAST_SQUARE, _LARGEST_SQUARE = 8, 13  # mm
_LEAST_HEXAGON = 9.5  # its ports stand closer
_ARRANGEMENTS = (2, 3), (2, 2), (1, 2), (1, 1)  # boards across and down a page
_KEY_SQUARE = 6.2
_CAPTION, _CODE_LINE, _GAP = 6, 4.5, 3
_OVERHANG = 5  # how far the ports' numbers may reach into the margin
_GROUPS_A_LINE = 22


class Exercise(NamedTuple):
    """A puzzle on a sheet, with the cards that lead to its answer."""

    puzzle: Puzzle
    grade: int | None
    cards: Sequence[Card]


def sheets_for(order: PrintOrder, report: Callable[[float], None]) -> bytes:
    """The whole PDF. Raises CannotPrint."""
    match order:
        case PuzzleSheets(variant, _, count, seed):
            made = ((each, grade, walk_through_of(each)) for each, grade in _puzzles_for(order))
            name = dotted(common.variant_name(Variant(*variant.size)), paper.SEED(seed=str(seed)))
            pages = _puzzle_sheets(name, _gathered(made, count, report))
        case OwnPuzzle(puzzle, grade):
            pages = _puzzle_sheets(
                paper.OWN_PUZZLE(), [Exercise(puzzle, grade, walk_through_of(puzzle))]
            )
        case LessonPack(chapter, seed):
            pages = _lesson_pack(chapter, seed, report)
        case BlankSheets(variant):
            pages = _blank_sheets(variant)
    return bytes(pages.output())


def _puzzles_for(order: PuzzleSheets) -> Iterator[tuple[Puzzle, int]]:
    box, grades = common.variant_name(Variant(*order.variant.size)), grades_for(*order.variant.size)
    if order.grade and order.grade not in grades:
        offered = listed(grades, is_a_choice=True)
        raise CannotPrint(paper.NO_SUCH_GRADE(box=box, grade=order.grade, grades=offered))
    wanted = [order.grade or grades[nth * len(grades) // order.count] for nth in range(order.count)]
    try:
        yield from zip(
            different_puzzles(*order.variant.size, wanted, order.seed), wanted, strict=True
        )
    except ValueError as error:
        raise CannotPrint(paper.TOO_FEW(box=box, count=order.count)) from error


def _gathered(
    made: Iterator[tuple[Puzzle, int, Sequence[Card]]], count: int, report: Callable[[float], None]
) -> list[Exercise]:
    exercises = []
    for each in made:
        exercises.append(Exercise(*each))
        report(len(exercises) / (count + 1))
    return exercises


def _puzzle_sheets(name: str, exercises: Sequence[Exercise]) -> Pages:
    pages, grid = Pages(name), exercises[0].puzzle.molecule.grid
    with speaking_of(grid):
        _begin(pages, common.GAME_NAME)
        _rules(pages, grid, paper.HOW_TO_SOLVE())
        _puzzles(pages, exercises)
        _key(pages, exercises)
    return pages


def _lesson_pack(chapter: Chapter, seed: int, report: Callable[[float], None]) -> Pages:
    title, lesson = translated(chapter.title), EXERCISE_SETS[chapter.id]
    pages, grid = Pages(dotted(title, paper.SEED(seed=str(seed)))), chapter.lesson.molecule.grid
    made = ((each, grade, lesson.cards_of(each)) for each, grade in lesson.puzzles(seed))
    exercises = _gathered(made, len(lesson.recipes), report)
    example = Puzzle(chapter.lesson.molecule, chapter.lesson.rays)
    with speaking_of(grid):
        _begin(pages, f"{common.GAME_NAME}: {title}")
        _rules(pages, grid, paper.HOW_TO_SOLVE())
        pages.paragraph(paper.THE_IDEA(), HEADING)
        pages.paragraph(translated(chapter.idea))
        _worked_example(pages, example, lesson.cards_of(example))
        pages.add_page()
        _puzzles(pages, exercises)
        _key(pages, exercises)
    return pages


def _blank_sheets(variant: Variant) -> Pages:
    pages, grid = Pages(common.variant_name(Variant(*variant.size))), variant.grid
    atoms = common.counted(common.ATOMS, variant.atom_count)
    with speaking_of(grid):
        _begin(pages, common.GAME_NAME)
        _rules(pages, grid, paper.FOR_TWO(atoms=atoms))
        pages.paragraph(paper.SCORING(penalty=PENALTY))
        pages.add_page()
        half = pages.whole_room / 2 - 3 * _CAPTION - _GAP
        cell = cell_that_fits(grid, pages.epw, half)
        if cell < _least_cell(grid):
            cell = _cell_of_one(pages, grid, 3 * _CAPTION)
        for heading, foot in (
            (paper.TO_HIDE_IN(atoms=atoms), ""),
            (paper.TO_SEEK_IN(), paper.TALLY()),
        ):
            height = size_of(grid, cell)[1]
            pages.make_room(height + 3 * _CAPTION)
            pages.paragraph(heading, HEADING)
            board = PaperBoard(pages, grid, cell, (pages.w / 2, pages.y))
            board.name_places()
            board.draw_holes()
            pages.label(foot, (pages.w / 2, pages.y + height + _CAPTION), BODY)
            pages.y += height + _CAPTION + _GAP
    return pages


def _begin(pages: Pages, title: str) -> None:
    pages.add_page()
    pages.paragraph(title, TITLE)


def examples_for(grid: Shape) -> list[Diagram]:
    """The screen's. On squares their words are fuller, since no ray moves to help them."""
    if isinstance(grid, HexGrid):
        return diagrams(on_hexagons=True)
    usual = zip(diagrams(on_hexagons=False), paper.RULES_ON_SQUARES, strict=False)
    two_turns = Diagram(paper.MANY_TURNS, Molecule(Grid(4, 4), {(0, 3), (3, 3)}), 2)
    return [*(diagram._replace(rule=rule) for diagram, rule in usual), two_turns]


def _rules(pages: Pages, grid: Shape, task: str) -> None:
    """Half a page that is enough for someone who has never seen the game."""
    pages.paragraph(sentences(paper.THE_BOX(), paper.how_rays_go(grid)), SMALL)
    examples, width = examples_for(grid), pages.epw / 3
    for row in (examples[:3], examples[3:]):
        top = bottom = pages.y + 1
        for nth, (rule, molecule, port) in enumerate(row):
            left, cell = MARGIN + nth * width, cell_that_fits(molecule.grid, 0.56 * width, 34)
            across, down = size_of(molecule.grid, cell)
            board = PaperBoard(pages, molecule.grid, cell, (left + 1.5 + across / 2, top))
            board.number_ports(molecule.fire(port).ports)
            board.draw_ray(path_of(molecule, port).waypoints, has_arrows=True)
            board.draw_atoms(molecule.atoms)
            board.draw_pegs([molecule.fire(port)])
            pages.y = top + 2
            pages.paragraph(
                rule[0](), SMALL._replace(face=Face.BOLD), left + across + 3, width - across - 4.5
            )
            pages.paragraph(rule[1](), SMALL, left + across + 3, width - across - 4.5)
            bottom = max(bottom, top + down, pages.y)
        for nth in range(len(row)):
            pages.rect(MARGIN + nth * width, top - 1, width - 1, bottom - top + 1.5)
        pages.y = bottom + 1.5
    pages.y += 1
    pages.paragraph(sentences(paper.what_pegs_say(), task), SMALL)
    pages.line(MARGIN, pages.y + 1, pages.w - MARGIN, pages.y + 1)
    pages.y += _GAP + 1


def _least_cell(grid: Shape) -> float:
    return _LEAST_HEXAGON if isinstance(grid, HexGrid) else _LEAST_SQUARE


def _cell_of_one(pages: Pages, grid: Shape, words: float) -> float:
    """For a board alone on its page. The widest reach into the margins, to keep their squares."""
    fitting = cell_that_fits(grid, pages.epw, pages.whole_room - words)
    return min(max(fitting, _least_cell(grid)), _LARGEST_SQUARE)


def _puzzles(pages: Pages, exercises: Sequence[Exercise]) -> None:
    """As many to a page as leave the squares large enough for a pencil."""
    grid = max((each.puzzle.molecule.grid for each in exercises), key=lambda each: each.area)
    codes = [_lines_of(to_puzzle_code(each.puzzle.riddle)) for each in exercises]
    words = _CAPTION + _CODE_LINE * max(map(len, codes)) + _GAP
    widest_code = max(pages.width_of(line, SMALL) for lines in codes for line in lines)
    for across, down in _ARRANGEMENTS:
        width = (pages.epw + 2 * _OVERHANG) / across
        room = width - 2 * _GAP + 1, pages.whole_room / down - words
        cell = min(cell_that_fits(grid, *room), _LARGEST_SQUARE)
        if cell >= _least_cell(grid) and widest_code < width - _GAP:
            break
    else:
        cell = _cell_of_one(pages, grid, words)
    height = size_of(grid, cell)[1] + words
    for first in range(0, len(exercises), across):
        pages.make_room(height - _GAP)
        for nth, (puzzle, grade, _) in enumerate(exercises[first:][:across], first):
            middle, own = MARGIN - _OVERHANG + (nth - first + 0.5) * width, puzzle.molecule.grid
            pages.label(
                paper.caption(nth + 1, puzzle, grade), (middle, pages.y + _CAPTION / 2), STRONG
            )
            board = PaperBoard(pages, own, cell, (middle, pages.y + _CAPTION))
            board.name_places()
            board.draw_pegs(puzzle.rays)
            below = pages.y + _CAPTION + size_of(own, cell)[1]
            for row, line in enumerate(codes[nth]):
                pages.label(line, (middle, below + (row + 0.8) * _CODE_LINE), SMALL)
        pages.y += max(height, min(pages.whole_room / down, height + 2 * _GAP))


def _lines_of(code: str) -> list[str]:
    groups = code.split("-")
    each = ceil(len(groups) / ceil(len(groups) / _GROUPS_A_LINE))
    return "-\n".join("-".join(groups[at:][:each]) for at in range(0, len(groups), each)).split()


def _key(pages: Pages, exercises: Sequence[Exercise]) -> None:
    """Each answer with its rays, and its steps beside it, or below it if the board is wide."""
    pages.add_page()
    pages.paragraph(paper.KEY(), TITLE)
    pages.paragraph(paper.ABOUT_THE_KEY(), SMALL)
    for number, (puzzle, grade, cards) in enumerate(exercises, 1):
        grid = puzzle.molecule.grid
        cell = min(
            _KEY_SQUARE * _least_cell(grid) / _LEAST_SQUARE, cell_that_fits(grid, pages.epw, 190)
        )
        across, down = size_of(grid, cell)
        is_beside = across < 0.56 * pages.epw
        left = MARGIN + (across + _GAP) * is_beside
        steps = [paper.atoms_at(puzzle.molecule), *paper_steps.numbered(cards)]
        needed = sum(pages.height_of(each, SMALL, pages.w - MARGIN - left) for each in steps)
        pages.make_room(_CAPTION + (max(down, needed) if is_beside else down))
        pages.paragraph(paper.caption(number, puzzle, grade), STRONG)
        board = PaperBoard(pages, grid, cell, (MARGIN + across / 2, pages.y))
        board.name_places()
        for ray in puzzle.rays:
            board.draw_ray(path_of(puzzle.molecule, ray.entry).waypoints)
        board.draw_atoms(puzzle.molecule.atoms)
        board.draw_pegs(puzzle.rays)
        page, below = pages.page, pages.y + down
        pages.y = pages.y if is_beside else below
        for step in steps:
            pages.paragraph(step, SMALL, left)
        pages.y = max(pages.y, below if pages.page == page else 0) + _GAP


def _worked_example(pages: Pages, example: Puzzle, cards: Sequence[Card]) -> None:
    """The bare puzzle, and then a picture for each step with its words below, three in a row."""
    grid, width = example.molecule.grid, pages.epw / 3
    cell = cell_that_fits(grid, width - _GAP, 60)
    down, task = size_of(grid, cell)[1], paper.FIND(atoms=common.ATOMS(len(example.molecule.atoms)))
    cards = [each for card in cards for each in card.inner or [card]]
    pictures = [Picture(), *(card.picture for card in cards)]
    steps = list(zip(pictures, [task, *paper_steps.numbered(cards)], strict=True))
    pages.paragraph(paper.WORKED_EXAMPLE(), HEADING)
    pages.paragraph(paper.SIGNS(), SMALL)
    for first in range(0, len(steps), 3):
        row = steps[first:][:3]
        height = down + max(pages.height_of(words, SMALL, width - _GAP) for _, words in row)
        pages.make_room(height)
        top = pages.y
        for nth, (picture, words) in enumerate(row):
            left = MARGIN + nth * width
            board = PaperBoard(pages, grid, cell, (left + (width - _GAP) / 2, top))
            board.name_places()
            board.draw_card(picture)
            board.draw_pegs(example.rays)
            pages.y = top + down + 1
            pages.paragraph(words, SMALL, left, width - _GAP)
        pages.y = top + height + _GAP
