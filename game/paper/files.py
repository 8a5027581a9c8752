"""From an order to a PDF, and from that to a file that is never left half written."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.paper.orders import BlankSheets, CannotPrint, LessonPack, PrintOrder
from game.text import catalogues, paper
from game.text.tutorial import translated


def pdf_of(
    order: PrintOrder, locales: Sequence[str], report: Callable[[float], None]
) -> bytes | CannotPrint:
    """A job: the whole file, in the language and on the paper of `locales`."""
    from game.paper.sheets import sheets_for  # it loads the PDF library, and numpy

    catalogues.speak(locales)
    try:
        return sheets_for(order, report)
    except CannotPrint as error:
        return error


def write_over(path: Path, make: Callable[[], bytes | CannotPrint]) -> None:
    """Make a file, or raise CannotPrint. Any old one stays until the new one is whole."""
    whole = Path(os.path.realpath(path))
    half = whole.parent / f".{os.getpid()}.pdf"
    try:
        if whole.exists() and not whole.is_file():
            raise CannotPrint(paper.NOT_A_FILE(path=path))
        half.touch()  # so that a bad folder is noticed before the work is done
        if isinstance(pdf := make(), CannotPrint):
            raise pdf
        half.write_bytes(pdf)
        half.replace(whole)
    except OSError as error:
        raise CannotPrint(paper.NOT_WRITTEN(path=path, cause=error.strerror)) from error
    finally:
        with suppress(OSError):
            half.unlink()


def write_into(folder: Path, order: PrintOrder, pdf: bytes) -> Path:
    """Put a file in a folder, under a name that no other has. Raises CannotPrint."""
    names = (f"{name_of(order)}{f' {nth}' if nth > 1 else ''}.pdf" for nth in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(folder / name for name in names if not os.path.lexists(folder / name))
    except OSError as error:
        raise CannotPrint(paper.NOT_WRITTEN(path=folder, cause=error.strerror)) from error
    write_over(path, lambda: pdf)
    return path


def name_of(order: PrintOrder) -> str:
    match order:
        case LessonPack(chapter):
            return paper.LESSON_FILE(chapter=translated(chapter.title))
        case BlankSheets():
            return paper.BLANK_FILE()
    return paper.PUZZLES_FILE()
