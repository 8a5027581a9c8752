"""Opening what another player sent: a molecule, a challenge, a puzzle, a run or letters.

A code never makes a copy of something that the player is in the middle of, since a copy would
spoil it. It opens their own attempt, with the friend's score to beat.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.engine.atom_counts import unknown
from game.engine.codes.mailbag import Mailbag
from game.engine.codes.molecules import Uncounted, to_code
from game.engine.codes.pasted import held_in
from game.engine.codes.puzzles import Riddle
from game.engine.codes.runs import RunChallenge
from game.engine.codes.symbols import CodeError, CodeFault
from game.engine.game import Outcome
from game.engine.molecule import Molecule
from game.engine.setup import DAILY_VARIANT, Origin, Setup
from game.modes.match.delivery import deliver
from game.modes.match.for_a_friend import FriendsResult
from game.modes.mode import Mode, Services
from game.modes.puzzles.mode import PuzzleMode
from game.modes.run.mode import RunMode
from game.modes.run.rulebook import Outfit, Rulebook, rulebooks
from game.modes.run.top_ten import Placing, road_code
from game.modes.solo.daily import Daily
from game.modes.solo.mode import Solo
from game.modes.ways_in import from_records
from game.solver.dealing import daily_key, deal_from
from game.solver.puzzles import answer_to
from game.solver.reports import Puzzle
from game.storage.formats import Kind
from game.storage.records import Entry

Shared = Molecule | Uncounted | Setup | Puzzle | RunChallenge | Mailbag
_Opened = TypeVar("_Opened", bound=Mode)


def playable(message: str) -> Shared:
    """What a message holds. Raises CodeError, also for a puzzle without exactly one answer."""
    held = held_in(message)
    if isinstance(held, Riddle):
        return Puzzle(answer_to(held), held.rays, unknown(held.atom_count))
    if isinstance(held, RunChallenge):
        _rules_of(held)
    return held


def begin_shared(services: Services, held: Shared) -> Mode:
    if isinstance(held, Mailbag):
        return deliver(services, held, partial(_game, services))
    if isinstance(held, RunChallenge):
        return _run(services, held)
    if isinstance(held, Puzzle):
        return _puzzle(services, held)
    if isinstance(held, Setup):
        return _game(services, held)
    molecule, atom_count = (held, len(held.atoms)) if isinstance(held, Molecule) else held
    variant = replace(services.settings.variant, atom_count=atom_count)
    return _game(services, variant.hiding(molecule, Origin.CODE))


def _run(services: Services, sent: RunChallenge) -> Mode:
    book, outfit = _rules_of(sent)
    runs = services.records.with_code(road_code(book, sent.seed))
    same_road = (each for each in runs if Placing.of(each).facts.tier == sent.tier)
    for own in _opened(services, same_road, RunMode):
        return own.against(sent.points)
    return RunMode.begin(services, sent.seed, sent.tier, sent.points, book, outfit)


def _rules_of(sent: RunChallenge) -> tuple[Rulebook, Outfit]:
    for book in rulebooks().values():
        if book.number == sent.rulebook:
            with suppress(ValueError):
                return book, book.outfit(sent.kit, sent.locked)
    raise CodeError(CodeFault.UNKNOWN_START, start=sent.code[:2])


def _puzzle(services: Services, sent: Puzzle) -> Mode:
    riddle = Riddle(sent.molecule.grid, sent.atom_count, sent.rays)
    unfinished = filter(_is_unfinished, services.records.with_code(to_code(sent.molecule)))
    attempts = (own for own in _opened(services, unfinished, PuzzleMode) if own.riddle == riddle)
    return next(attempts, None) or PuzzleMode.begin(services, sent)


def _game(services: Services, sent: Setup) -> Mode:
    code, day = to_code(sent.molecule), _day_of(sent.molecule, services)
    entries = services.records.with_code(code)
    # A bare code plays a finished box again, unless that is the daily.
    has_no_replay = sent.challenge is not None or day is not None
    finished = [each for each in entries if has_no_replay and not _is_unfinished(each)]
    knew_it_first = all(each.was_seen for each in finished)
    if sent.challenge and knew_it_first and services.records.has(Kind.HIDDEN, code):
        return FriendsResult(services, sent, sent.challenge)
    # One that came from a code and has no move is begun again, under this code's rules.
    begun = (each for each in entries if each.has_moves or each.origin is not Origin.CODE)
    for own in _opened(services, [*finished, *filter(_is_unfinished, begun)], Solo):
        return own.against(sent)
    if day:
        setup = DAILY_VARIANT.hiding(sent.molecule, Origin.DAILY, day)
        return Daily.begin(services, setup).against(sent)
    return Solo.begin(services, sent)


def _day_of(molecule: Molecule, services: Services) -> date | None:
    """The day whose daily this is, if it is that day anywhere."""
    if (molecule.grid, len(molecule.atoms)) != DAILY_VARIANT.size:
        return None
    dailies = {
        deal_from(*DAILY_VARIANT.size, daily_key(day)): day for day in services.days_anywhere
    }
    return dailies.get(molecule)


def _is_unfinished(entry: Entry) -> bool:
    return entry.outcome is Outcome.PLAYING


def _opened(services: Services, entries: Iterable[Entry], kind: type[_Opened]) -> Iterable[_Opened]:
    modes = (from_records.open_row(services, entry.row) for entry in entries)
    return (mode for mode in modes if isinstance(mode, kind))
