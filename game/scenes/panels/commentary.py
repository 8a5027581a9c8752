"""The panel's running commentary: what just happened, or what is being pointed at."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.journal import Jotting
from game.board.rays.flights import Flight, HiddenFlight
from game.board.tabletop import Tabletop
from game.graphics import theme
from game.modes.on_the_board.events import CheckFailed, RayFired, RaysExplained
from game.modes.on_the_board.view import Aid, Board
from game.scenes.panels import coaching
from game.scenes.panels.crib import crib
from game.text import play, rays, signs
from game.text.language import sentences
from game.text.refusals import refusal
from game.text.signs import Sign
from game.widgets.legend import Footnote
from game.widgets.slips import Message

_SIGNS_OF_AIDS = {
    Aid.MAYBE: Sign.MAYBE,
    Aid.LINK: Sign.LINK,
    Aid.LOCK: Sign.LOCK,
    Aid.PENCIL: Sign.PENCIL,
}


def interruption(tabletop: Tabletop) -> Message | None:
    """What comes before all other words: a refusal, or a call to pick a place."""
    if tabletop.refusal:
        return Message(refusal(tabletop.refusal), theme.BAD)
    if tabletop.input.linking:
        return Message(play.LINKING(), theme.BRASS)
    if tabletop.input.asking:
        return Message(tabletop.input.asking.prompt(), theme.COACH)
    return None


def jotting(board: Board, tabletop: Tabletop) -> Jotting | None:
    """What the journal says of the last move, if it was a ray or a failed check."""
    for event in tabletop.news:
        match event:
            case CheckFailed():
                return Jotting(play.check_verdict(event), theme.BAD)
            case RayFired(ray) if tabletop.latest:
                aside = "" if tabletop.is_bare else rays.on_a_new_peg(board, ray)
                on_its_way = tabletop.latest.end, rays.GOES_IN(port=ray.entry)
                return Jotting(rays.what_happened(ray), theme.HOT, aside, *on_its_way)
    return None


def on_seeking(board: Board, tabletop: Tabletop, next_step: str) -> Message:
    """The journal: the newest thing clear, with what to do next, and earlier things small."""
    footnotes = tuple(_footnotes(board, tabletop))
    urgent = interruption(tabletop)
    if board.hint and not urgent:
        return replace(coaching.card(board.hint.page), footnotes=footnotes)
    journal, now = tabletop.journal, tabletop.time.shown
    told = [each.words if now >= each.told_at else each.meanwhile for each in journal.jottings]
    use = play.TOOL_USES.get(tabletop.input.tool)
    advice = rays.SIMPLEST_CAUSE() if tabletop.link_in_hand(board) else use() if use else next_step
    if urgent:
        words, colour = urgent.words, urgent.accent
    elif journal.is_current:
        newest, words = journal.jottings[0], told.pop(0)
        colour = newest.colour
        words = sentences(words, newest.aside, advice) if now >= newest.told_at else words
    else:
        has_gained = any(isinstance(event, RaysExplained) for event in tabletop.news)
        words = sentences("" if tabletop.is_bare else play.explained(board), advice) or play.task(
            board
        )
        colour = theme.GOOD if has_gained and not tabletop.is_bare else theme.BRASS
    return Message(words, colour, earlier=told, filler=crib(board.grid), footnotes=footnotes)


def _footnotes(board: Board, tabletop: Tabletop) -> Iterator[Footnote]:
    """Those on a new aid, on the latest ray's light, and on the port that is pointed at."""
    if (aid := tabletop.new_aid) and not tabletop.is_ray_under_way:
        yield Footnote(play.introduction(aid, board), _SIGNS_OF_AIDS.get(aid), teaches=aid)
    latest = tabletop.latest
    if isinstance(latest, HiddenFlight) and tabletop.is_news and latest.routes:
        yield Footnote(signs.caption_of_routes(latest.ray, len(latest.routes)), Sign.ROUTES)
    port = tabletop.asked_about
    if isinstance(port, int) and not board.hint:
        known = board.known_ray(port)
        if known and not tabletop.motion.has_landed(known):
            return
        if board.marks.marbles and not tabletop.is_bare and not board.seen_path(port):
            yield Footnote(rays.prediction(board, port), is_asked_for=True)
        elif known:
            yield Footnote(rays.what_happened(known), is_asked_for=True)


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
