"""Puzzles: their map, their panel and their stars. Titles and ideas are in assets/campaign.toml."""

from game.modes.on_the_board.view import Board
from game.modes.puzzles.campaign import CampaignView
from game.modes.puzzles.chapters import Stop, stops
from game.modes.puzzles.endless import EndlessView, Feats, Series
from game.modes.puzzles.mode import PuzzleView
from game.modes.puzzles.progress import TO_OPEN_THE_NEXT
from game.modes.puzzles.rules import MAY_TAKE_BACK
from game.modes.puzzles.training import TrainingView
from game.text import common, training
from game.text.language import Counted, Phrase, clock_time, dotted, sentences
from game.text.tutorial import translated

CAMPAIGN = Phrase("Campaign")
STARS_OF = Phrase("{stars} of {most} stars")
ALL_SOLVED = Phrase("You have solved them all.")
GRADES = {1: Phrase("Easy"), 2: Phrase("Medium"), 3: Phrase("Hard"), 4: Phrase("Expert")}
GRADE_MEANINGS = {
    1: Phrase("One ray at a time"),
    2: Phrase("Compare routes"),
    3: Phrase("Count the atoms"),
    4: Phrase("Ask what if"),
}

SHARED = Phrase("A shared puzzle")
MAP = Phrase("All the puzzles")
SKIP = Phrase("Another puzzle")
NEXT_PUZZLE = Phrase("Next puzzle")
NEXT_CHAPTER = Phrase("Next chapter")
SHOW_ME = Phrase("Show me")
WALK_THROUGH = Phrase("Walk through it")
LESSON_DONE = Phrase("That is the idea. Now use it by yourself.")

SOLVE_IT = Phrase("Solve it")
MERITS = Phrase("Solved"), Phrase("Without a hint"), Phrase("At most one marble taken back")

_TAKEN_BACK = Counted("You took back {count} marble.", "You took back {count} marbles.")
_ALL_TICKED = Phrase("Every peg has a tick already, so look for where an atom would spoil none.")
_IN_PENCIL = Phrase("Marbles in pencil are free, and earn no tick until you keep them.")
_COSTS_A_STAR = Phrase("costs a star")
_COSTS_RATING = Phrase("costs a star, and rating")
_NONE_TO_SPARE = Phrase("You have taken back one marble. Another would cost the third star.")
_STAR_IS_GONE = Phrase("You have taken back more than one marble, which costs the third star.")
_LESSON_OF = Phrase("Lesson: {title}")
_NUMBERED = Phrase("Puzzle {number}: {title}")
_CHAPTER = Phrase("Chapter {number}")
_PUZZLE = Phrase("Puzzle {number}")
_LESSON = Phrase("Lesson")
_CHAPTER_SHUT = Counted(
    "Solve {count} puzzle of “{title}” to open this chapter.",
    "Solve {count} puzzles of “{title}” to open this chapter.",
)
_CHAPTER_SO_FAR = Phrase("Solved in this chapter: {solved} of {total}.")
_NEXT_IS_OPEN = Phrase("The next chapter is open!")
_CHAPTER_DONE = Phrase("Chapter {number} is complete!")
_PUZZLE_SHUT = Phrase("Each puzzle that you solve in this chapter opens another.")
_FIND = Counted(
    "The rays are fired. Put {count} marble where it explains every peg.",
    "The rays are fired. Put {count} marbles where they explain every peg.",
)
_NOT_YET = Phrase("Every marble is down, but they do not explain every peg.")
_TOOK = Phrase("It took {time}.")
_NEW_BEST = Phrase("That is your best time.")
_BEST_IS = Phrase("Your best is {time}.")
_SO_FAR = Counted("You have solved {count} like this.", "You have solved {count} like this.")


def stop_name(stop: Stop) -> str:
    title = translated(stop.level.title)
    return _NUMBERED(number=stop.number, title=title) if stop.number else _LESSON_OF(title=title)


def stop_caption(stop: Stop) -> str:
    which = _PUZZLE(number=stop.number) if stop.number else _LESSON()
    return dotted(_CHAPTER(number=stop.chapter_number), which)


def why_shut(stop: Stop, is_chapter_open: bool) -> str:
    if is_chapter_open or stop.chapter_before is None:
        return _PUZZLE_SHUT()
    return _CHAPTER_SHUT(TO_OPEN_THE_NEXT, title=translated(stop.chapter_before.title))


def how_far(view: CampaignView) -> str:
    chapter, solved = view.stop.chapter, view.solved_in_chapter
    if view.following is None:
        return ALL_SOLVED()
    if solved == len(chapter.puzzles):
        return _CHAPTER_DONE(number=view.stop.chapter_number)
    has_opened = solved == TO_OPEN_THE_NEXT and any(
        each.chapter_before is chapter for each in stops()
    )
    so_far = _CHAPTER_SO_FAR(solved=solved, total=len(chapter.puzzles))
    return sentences(so_far, _NEXT_IS_OPEN() if has_opened else "")


def series_caption(series: Series) -> str:
    return dotted(training.TRAINING(), common.variant_name(series.variant))


def hint_cost(view: PuzzleView) -> str:
    if view.has_hints:
        return ""
    return _COSTS_RATING() if isinstance(view, TrainingView) else _COSTS_A_STAR()


def what_to_do(view: PuzzleView) -> str:
    board = view.board
    if board.inked is not None:
        return _IN_PENCIL()
    if view.taken_back > MAY_TAKE_BACK:
        return sentences(next_step(board), _STAR_IS_GONE())
    if view.taken_back:
        return sentences(next_step(board), _NONE_TO_SPARE())
    task = "" if board.marks.marbles else find(board)
    return next_step(board) or sentences(task, _ALL_TICKED() if board.is_all_explained else "")


def why_no_third_star(view: PuzzleView) -> str:
    is_lost = view.solved and not view.solved.merits.without_guessing
    return _TAKEN_BACK(view.taken_back) if is_lost and view.taken_back > 1 else ""


def next_step(board: Board) -> str:
    return "" if board.in_tray else _NOT_YET()


def find(board: Board) -> str:
    return common.counted(_FIND, board.atom_count)


def how_it_went(view: EndlessView) -> str:
    (solved, best), seconds = view.feats, view.seconds
    if view.could_rank and (best is None or seconds < best):
        record = _NEW_BEST()
    else:
        record = "" if best is None else _BEST_IS(time=clock_time(best))
    return sentences(_TOOK(time=clock_time(seconds)), record, _SO_FAR(solved + 1))


def feats_so_far(feats: Feats) -> str:
    best = "" if feats.best_seconds is None else _BEST_IS(time=clock_time(feats.best_seconds))
    return sentences(_SO_FAR(feats.solved), best) if feats.solved else ""
