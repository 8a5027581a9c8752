"""The sheets, read back from their PDF."""

import re
from io import BytesIO
from math import dist

import pytest
from pypdf import PdfReader

from game.engine import Grid, HexGrid
from game.engine.rays import Ray
from game.engine.setup import Variant
from game.graphics.fonts import Face
from game.modes.puzzles.chapters import chapters
from game.modes.ways_in.from_codes import playable
from game.paper.files import pdf_of
from game.paper.orders import BlankSheets, CannotPrint, LessonPack, PuzzleSheets
from game.paper.pages import Pages
from game.paper.sheets import examples_for
from game.solver.puzzles import judged
from game.solver.training.exercises import EXERCISE_SETS
from game.text.squares import square_name

MM = 72 / 25.4
CODE = re.compile(r"N?P\w{2,3}(?:-\s*\w{4})+")
BOXES = [
    Variant(Grid(5, 5), 2),
    Variant(),
    Variant(HexGrid(4), 3),
    Variant(Grid(6, 6), range(2, 5)),
    Variant(Grid(5, 14), 2),
    Variant(Grid(20, 20), 2),
]


def pages_of(order, locale="en"):
    pdf = pdf_of(order, [locale], lambda share: None)
    assert isinstance(pdf, bytes), pdf
    return PdfReader(BytesIO(pdf)).pages


def split(pages):
    """The pages with the puzzles, and the text of those with the key."""
    texts = [page.extract_text() for page in pages]
    first = next(nth for nth, text in enumerate(texts) if text.startswith("Answers"))
    return pages[:first], " ".join(" ".join(texts[first:]).split())


def puzzles_on(pages):
    return [playable(code) for page in pages for code in CODE.findall(page.extract_text())]


def black_discs(page):
    """The radius of each filled black disc that is larger than a port's dot."""
    radii, fills, corners = [], [0], []
    for operands, operator in page.get_contents().operations:
        if operator in (b"q", b"Q"):
            fills = [*fills, fills[-1]] if operator == b"q" else fills[:-1]
        elif operator in (b"g", b"rg"):
            fills[-1] = float(operands[0])
        elif operator == b"c":
            corners.append((float(operands[4]), float(operands[5])))
        elif operator == b"B":
            radii += [dist(corners[0], corners[2]) / MM / 2] if corners and not fills[-1] else []
            corners = []
    return [radius for radius in radii if radius > 0.7]


@pytest.fixture
def labels(monkeypatch):
    """All that is written on the boards, by page: the words, where, and whether bold."""
    written, label = {}, Pages.label

    def note(pages, words, middle, kind, is_white=False):
        written.setdefault(pages.page, []).append((words, middle, kind.face is Face.BOLD))
        label(pages, words, middle, kind, is_white)

    monkeypatch.setattr(Pages, "label", note)
    return written


def boards_in(labels, grid):
    """Each board's pegs, by the number that stands nearest, and the code that follows it."""
    pegs, numbers, code = {}, {}, ""
    for words, middle, is_bold in labels:
        if words.startswith("Puzzle") or "page" in words:
            if code:
                yield pegs, code, numbers
            pegs, numbers, code = {}, {}, ""
        elif "-" in words:
            code += words
        elif words.isdigit() and not is_bold:
            numbers[int(words)] = middle
        elif is_bold and len(numbers) == len(grid.ports):
            pegs[min(numbers, key=lambda port: dist(numbers[port], middle))] = words


@pytest.mark.parametrize("box", BOXES, ids=str)
def test_each_code_opens_the_puzzle_above_it_and_only_the_key_has_its_answer(box, labels):
    puzzle_pages, key = split(pages_of(PuzzleSheets(box, 2, 5, seed=3)))
    puzzles = puzzles_on(puzzle_pages)
    assert len({each.molecule for each in puzzles}) == 5
    boards = [each for page in labels.values() for each in boards_in(page, box.grid)]
    for number, (puzzle, (pegs, code, numbers)) in enumerate(zip(puzzles, boards, strict=True), 1):
        assert playable(code) == puzzle and puzzle.atom_count == box.atom_count
        ends = {"AB": lambda port: None, "RE": lambda port: port}
        drawn = {
            Ray(port, ends.get(peg, lambda _, peg=peg: int(peg))(port))
            for port, peg in pegs.items()
        }
        assert drawn == {ray.seen_from(port) for ray in puzzle.rays for port in ray.ports}
        assert isinstance(box.grid, HexGrid) or dist(numbers[1], numbers[2]) >= 8
        assert all(8 < x < 202 and 12 < y < 285 for x, y in numbers.values())
        own = re.search(rf"Puzzle {number} · .*?The atoms are in (.*?)\. (.*?)(Puzzle|$)", key)
        names = {square_name(atom) for atom in puzzle.molecule.atoms}
        assert set(re.findall(r"[A-T]\d+", own[1])) == names
        read = re.findall(r"(?:\): (?:an atom|atoms)|Only) in ([A-T\d, and]+?) do", own[2])
        assert set(re.findall(r"[A-T]\d+", " ".join(read))) == names
    for nth, page in enumerate(puzzle_pages):
        count = len(CODE.findall(page.extract_text()))
        absorbed = sum(words == "AB" for words, *_ in labels[nth + 1])
        in_the_rules = (
            0 if nth else sum(len(each.molecule.atoms) for each in examples_for(box.grid))
        )
        assert count <= 6 and len(black_discs(page)) == absorbed + in_the_rules


def test_a_seed_gives_the_same_puzzles_and_without_a_grade_they_rise():
    first, again, other = (
        puzzles_on(pages_of(PuzzleSheets(Variant(Grid(6, 6), 3), None, 8, seed)))
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert [judged(each.molecule, each.rays).grade for each in first] == [1, 1, 2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize(
    ("locale", "size", "word"),
    [
        ("en_GB", 210, "Answers"),
        ("en_US", 216, "Answers"),
        ("de_DE", 210, "Lösungen"),
        ("es_MX", 216, "Soluciones"),
    ],
)
def test_the_region_picks_the_paper_and_the_language_the_words(locale, size, word, monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    pages = pages_of(PuzzleSheets(Variant(), 1, 1, 1), locale)
    assert round(pages[0].mediabox.width / MM) == size and word in pages[-1].extract_text()


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.id)
def test_a_lesson_pack_has_its_idea_an_example_and_fresh_puzzles_that_need_it(chapter):
    (first, *others), key = split(pages_of(LessonPack(chapter, 1)))
    assert chapter.idea in " ".join(first.extract_text().split())
    puzzles, exercises = puzzles_on(others), EXERCISE_SETS[chapter.id]
    assert len({each.molecule for each in puzzles}) == 6 and not puzzles_on([first])
    assert all(map(exercises.is_needed_by, puzzles)) and key.count("The atoms are in") == 6


@pytest.mark.parametrize("box", [BOXES[1], BOXES[2], BOXES[-1]], ids=str)
def test_blank_sheets_have_two_empty_grids(box, labels):
    _, *pages = pages_of(BlankSheets(box))
    last = [words for nth in range(len(pages)) for words, *_ in labels[nth + 2]]
    assert last.count(str(box.grid.ports[-1])) == 2 and not any(map(black_discs, pages))


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (
            PuzzleSheets(Variant(Grid(4, 4), 1), 4, 1, 1),
            "cannot give a puzzle of grade 4, only of 1, 2 or 3",
        ),
        (PuzzleSheets(Variant(Grid(4, 4), 1), 1, 17, 1), "does not have 17 different puzzles"),
    ],
)
def test_an_order_that_the_box_cannot_meet_says_why(order, words):
    refusal = pdf_of(order, ["en"], lambda share: None)
    assert isinstance(refusal, CannotPrint) and words in str(refusal)
