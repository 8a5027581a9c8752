"""Puzzles: their map, their panel and their stars. Titles and ideas are in assets/campaign.toml."""

from game.modes.on_the_board.view import Board
from game.modes.puzzles.campaign import CampaignView
from game.modes.puzzles.chapters import Stop, stops
from game.modes.puzzles.endless import EndlessView, Feats, Series
from game.modes.puzzles.mode import PuzzleView
from game.modes.puzzles.progress import TO_OPEN_THE_NEXT
from game.modes.puzzles.rules import HINT_TRIES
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
MERITS = Phrase("Solved"), Phrase("Without a hint"), Phrase("Within your tries")

_TRIES_LEFT = Counted("{count} try left for this star", "{count} tries left for this star")
_NO_TRIES = Phrase("Out of tries")
_TAKEN_BY_HINTS = Phrase("Out of tries: a hint takes {tries}")
_WHAT_TAKES_A_TRY = Phrase("Each new square that you put a marble on takes a try.")
_IN_PENCIL_TOO = Phrase("A marble in pencil takes a try too.")
_COSTS_A_STAR = Phrase("costs a star, and {tries} tries")
_COSTS_RATING = Phrase("costs rating, and {tries} tries")
_COSTS_TRIES = Phrase("costs {tries} tries")
_NONE_TO_SPARE = Phrase("A wrong square now may cost the third star.")
_TRIES_ARE_GONE = Phrase(
    "Your tries have run out, and the third star with them. Play on for the others."
)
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


def tries(view: PuzzleView) -> str:
    if not view.is_out_of_tries:
        return _TRIES_LEFT(view.tries_left)
    return _TAKEN_BY_HINTS(tries=HINT_TRIES) if view.has_hints else _NO_TRIES()


def hint_cost(view: PuzzleView) -> str:
    if view.has_hints:
        return "" if view.is_out_of_tries else _COSTS_TRIES(tries=HINT_TRIES)
    return (_COSTS_RATING if isinstance(view, TrainingView) else _COSTS_A_STAR)(tries=HINT_TRIES)


def at_stake(view: PuzzleView) -> str:
    """The warning when the third star is about to go, or has just gone."""
    board, left = view.board, view.tries_left
    if left == -1:
        return sentences(next_step(board), _TRIES_ARE_GONE())
    to_place = max(board.to_place, not board.is_all_explained)
    return sentences(next_step(board), _NONE_TO_SPARE()) if left == to_place else ""


def next_step(board: Board) -> str:
    return "" if board.in_tray else _NOT_YET()


def find(board: Board) -> str:
    return common.counted(_FIND, board.atom_count)


def task(board: Board) -> str:
    rule = _WHAT_TAKES_A_TRY if board.inked is None else _IN_PENCIL_TOO
    return next_step(board) or sentences(find(board), rule())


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
