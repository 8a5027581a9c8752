"""The panel's running commentary: what just happened, or what is being pointed at."""

from game.board.rays.flights import Flight
from game.board.tabletop import Tabletop
from game.engine.setup import Lid
from game.graphics import theme
from game.modes.events import CheckFailed, RaysExplained
from game.modes.views import Board
from game.scenes.panels import coaching
from game.text import hints, play, rays
from game.text.language import sentences
from game.text.refusals import refusal
from game.widgets.labels import Message


def complaint(table: Tabletop) -> Message | None:
    """The message about a move that was refused or a check that failed, if there is one."""
    if table.refusal:
        return Message(refusal(table.refusal), theme.BAD)
    failed = [event for event in table.news if isinstance(event, CheckFailed)]
    return Message(play.check_verdict(failed[0]), theme.BAD) if failed else None


def on_seeking(board: Board, table: Tabletop, next_step: str) -> Message | None:
    if message := complaint(table):
        return message
    if table.input.asking:
        return Message(hints.PICK_A_SQUARE(), theme.COACH)
    if board.hint:
        return coaching.card(board.hint.page)
    if any(isinstance(event, RaysExplained) for event in table.news) and not (
        table.is_bare or table.pointed_port
    ):
        return Message(sentences(play.explained(board), next_step), theme.GOOD)
    port = table.pointed_port or (
        table.latest.ray.entry if table.latest and table.is_news else None
    )
    known = board.known_ray(port) if port else None
    if port is None or (table.is_bare and not known):
        return None
    if known and not table.motion.has_landed(known):
        return Message(rays.GOES_IN(port=port), theme.HOT)
    if known and table.pinned.intersection(known.ports) and not table.news:
        return Message(play.PINNED(), theme.BRASS)
    if known and (board.lid is Lid.GLASS or table.is_bare or not board.marks.marbles):
        return Message(sentences(rays.what_happened(known), next_step), theme.HOT)
    claim = rays.prediction(board.guess.fire(port), known, bool(board.marks.marbles))
    return Message(claim, theme.COOL)


def on_latest_ray(table: Tabletop) -> str:
    """Words on the latest ray, with the lid off: the rules that applied, and its result."""
    flight = table.latest
    if not isinstance(flight, Flight):
        return ""
    steps = flight.steps_taken(table.time.shown)
    turns = [step for step in steps if step.atoms]
    if flight.stop is not None:
        return rays.RULES[steps[-1].event]()
    if table.is_ray_under_way:
        return rays.RULES[(turns or steps)[-1].event]()
    rules = dict.fromkeys(rays.RULES[step.event]() for step in turns)
    return sentences(*rules, rays.what_happened(flight.ray))
