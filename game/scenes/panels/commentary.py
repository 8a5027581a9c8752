"""The panel's running commentary: what just happened, or what is being pointed at."""

from game.board.rays.flights import Flight, HiddenFlight
from game.board.tabletop import Tabletop
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.graphics import theme
from game.modes.on_the_board.events import CheckFailed, RaysExplained
from game.modes.on_the_board.view import Board
from game.scenes.panels import coaching
from game.solver.possible_routes import Route
from game.text import play, rays
from game.text.language import sentences
from game.text.refusals import refusal
from game.widgets.labels import Message

_EXPLAINS_ROUTES = 2  # for how many rays of a game


def interruption(tabletop: Tabletop, next_step: str = "") -> Message | None:
    """What comes before all other words: a refusal, a call to pick a place, or a failed check."""
    if tabletop.refusal:
        return Message(refusal(tabletop.refusal), theme.BAD)
    if tabletop.input.asking and not tabletop.input.linking:
        return Message(tabletop.input.asking.prompt(), theme.COACH)
    failed = [play.check_verdict(each) for each in tabletop.news if isinstance(each, CheckFailed)]
    return Message(sentences(*failed, next_step), theme.BAD) if failed else None


def on_seeking(board: Board, tabletop: Tabletop, next_step: str) -> Message | None:
    if message := interruption(tabletop, next_step):
        return message
    if tabletop.input.linking:
        return Message(play.LINKING(), theme.BRASS)
    if board.hint:
        return coaching.card(board.hint.page)
    if any(isinstance(event, RaysExplained) for event in tabletop.news) and not (
        tabletop.is_bare or tabletop.pointed_port
    ):
        is_progress = board.in_tray or board.is_all_explained
        colour = theme.GOOD if is_progress else theme.COOL
        return Message(sentences(play.explained(board), next_step), colour)
    port = tabletop.pointed_port or (
        tabletop.latest.ray.entry if tabletop.latest and tabletop.is_news else None
    )
    known = board.known_ray(port) if port else None
    if port is None or not (known or (board.marks.marbles and not tabletop.is_bare)):
        return _on_tool(tabletop)
    if known and not tabletop.motion.has_landed(known):
        meaning = (
            rays.MAY_GO()
            if isinstance(tabletop.latest, HiddenFlight) and not tabletop.is_bare
            else ""
        )
        return Message(sentences(rays.GOES_IN(port=port), meaning), theme.HOT)
    if known and board.marks.pins.intersection(known.ports) and not tabletop.is_news:
        return Message(play.PINNED(), theme.BRASS)
    if known and tabletop.is_news and (lesson := _for_a_newcomer(board, tabletop, known)):
        return Message(sentences(rays.what_happened(known), lesson), theme.HOT)
    if known and (board.lid is Lid.GLASS or tabletop.is_bare or not board.marks.marbles):
        return Message(sentences(rays.what_happened(known), next_step), theme.HOT)
    claim = rays.prediction(board.guess.fire(port), known)
    return Message(claim, theme.COOL)


def on_latest_ray(tabletop: Tabletop) -> str:
    """Words on the latest ray, with the lid off: the rules that applied, and its result."""
    flight = tabletop.latest
    if not isinstance(flight, Flight):
        return ""
    steps = flight.steps_taken(tabletop.time.shown)
    turns = [step for step in steps if step.atoms]
    if flight.stop is not None:
        return rays.rule(tabletop.grid, steps[-1])
    if tabletop.is_ray_under_way:
        return rays.rule(tabletop.grid, (turns or steps)[-1])
    rules = dict.fromkeys(rays.rule(tabletop.grid, step) for step in turns)
    return sentences(*rules, rays.what_happened(flight.ray))


def _routes_shown(tabletop: Tabletop, port: int) -> tuple[Route, ...]:
    latest = tabletop.latest
    return latest.routes if isinstance(latest, HiddenFlight) and port in latest.ray.ports else ()


def _for_a_newcomer(board: Board, tabletop: Tabletop, ray: Ray) -> str:
    """What the light and the marks of the latest ray mean, where they could mislead."""
    routes = _routes_shown(tabletop, ray.entry)
    if not routes or board.marks.marbles:
        return ""
    light = rays.ONLY_POSSIBLE if len(routes) > 1 else rays.ONE_ROUTE
    meaning = light() if len(board.rays) <= _EXPLAINS_ROUTES else ""
    if board.explains(ray.entry):
        return rays.LIKE_AN_EMPTY_BOX()
    return sentences(meaning, rays.SIMPLEST_CAUSE() if tabletop.link_in_hand(board) else "")


def _on_tool(tabletop: Tabletop) -> Message | None:
    """How the tool in hand is used, unless it is the marble."""
    use = play.TOOL_USES.get(tabletop.input.tool)
    return Message(use()) if use else None
