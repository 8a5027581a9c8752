"""What rays do, on pegs, on the board and in the panel."""

from game.engine.rays import Ray, Step
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import RayEvent, Shape
from game.modes.on_the_board.view import Board
from game.text.language import Phrase, sentences

_ABSORBED_PEG = Phrase("AB", "on a peg: absorbed")
_REFLECTED_PEG = Phrase("RE", "on a peg: reflected")

GOES_IN = Phrase("A ray goes in at {port}…")
_LIKE_AN_EMPTY_BOX = Phrase("An empty box does that too, so it gets a tick.")
SIMPLEST_CAUSE = Phrase("An atom in a faint circle would be the simplest cause.")
IF_MARBLES_WERE_RIGHT = Phrase("if your marbles were right")
GAIN_IF_RIGHT = Phrase("{points} if your marbles are right")
ENTER_FIRES = Phrase("Port {port}: Enter fires it")
ENTER_SHOWS = Phrase("Port {port}: Enter shows its ray")
FIRE_THIS = Phrase("Fire {port}")

_RULES = {
    RayEvent.ENTERED: Phrase("Nothing is in the way, so the ray goes in."),
    RayEvent.STRAIGHT: Phrase("No atom ahead or on a diagonal: straight on."),
    RayEvent.TURNED: Phrase("An atom on one diagonal: the ray turns away from it."),
    RayEvent.TURNED_BACK: Phrase("Atoms on both diagonals: the ray turns back."),
    RayEvent.REFLECTED_AT_EDGE: Phrase(
        "An atom diagonally ahead of the port: reflected without entering."
    ),
    RayEvent.ABSORBED: Phrase("An atom straight ahead: absorbed."),
    RayEvent.CAME_OUT: Phrase("The ray comes out."),
}
_HEX_RULES = _RULES | {
    RayEvent.STRAIGHT: Phrase("No atom ahead, or just left or right of that: straight on."),
    RayEvent.TURNED: Phrase("An atom just to one side of its way: the ray turns 60° away from it."),
    RayEvent.TURNED_BACK: Phrase("Atoms to both sides of its way: the ray turns back."),
    RayEvent.REFLECTED_AT_EDGE: Phrase("An atom on the edge beside the port: reflected at once."),
}
_SHARP_TURN = Phrase("One atom ahead and one to its side: not absorbed, but turned 120°.")
ATOM_TAGS = {
    RayEvent.TURNED: Phrase("turns it away"),
    RayEvent.TURNED_BACK: Phrase("two turn it back"),
    RayEvent.REFLECTED_AT_EDGE: Phrase("reflects it at the edge"),
    RayEvent.ABSORBED: Phrase("absorbs it"),
}

ByResult = tuple[Phrase, Phrase, Phrase]
"""Phrases for a ray absorbed, reflected and deflected. Each may use {entry} and {exit}."""

_NAMES = Phrase("{entry} absorbed"), Phrase("{entry} reflected"), Phrase("{entry}→{exit}")
_QUOTED = Phrase("“{result}”")
_HAPPENED = (
    Phrase("The ray from {entry} was absorbed."),
    Phrase("The ray from {entry} was reflected."),
    Phrase("The ray from {entry} came out at {exit}."),
)
_PREDICTED = (
    Phrase("As they stand, your marbles would absorb it."),
    Phrase("As they stand, your marbles would reflect it."),
    Phrase("As they stand, your marbles would send it to {exit}."),
)
_EXPLAINED = Phrase("Your marbles explain that.")
NOT_FIRED = Phrase("Ray {entry} has not been fired.")


def rule(grid: Shape, step: Step) -> str:
    """The rule that applied at a step of a ray."""
    if not isinstance(grid, HexGrid):
        return _RULES[step.event]()
    is_sharp = step.event is RayEvent.TURNED and len(step.atoms) > 1
    return _SHARP_TURN() if is_sharp else _HEX_RULES[step.event]()


def by_result(phrases: ByResult, ray: Ray, **values: object) -> str:
    phrase = phrases[0 if ray.is_absorbed else 1 if ray.is_reflected else 2]
    return phrase(entry=ray.entry, exit=ray.exit, **values)


def peg_label(ray: Ray, port: int) -> str:
    if ray.is_deflected:
        return str(ray.seen_from(port).exit)
    return _ABSORBED_PEG() if ray.is_absorbed else _REFLECTED_PEG()


def ray_name(ray: Ray) -> str:
    return by_result(_NAMES, ray)


def quoted(ray: Ray) -> str:
    return _QUOTED(result=ray_name(ray))


def peg_name(ray: Ray) -> str:
    """A result in brief: a pair of pegs by both its ports, and a single peg by its one."""
    return ray_name(ray) if ray.is_deflected else str(ray.entry)


def what_happened(ray: Ray) -> str:
    return by_result(_HAPPENED, ray)


def on_a_new_peg(board: Board, ray: Ray) -> str:
    """Why a peg has a tick as soon as it arrives, if it has."""
    if not board.explains(ray.entry):
        return ""
    return _EXPLAINED() if board.marks.marbles else _LIKE_AN_EMPTY_BOX()


def prediction(board: Board, port: int) -> str:
    known, claim = board.known_ray(port), by_result(_PREDICTED, board.guess.fire(port))
    if known is None:
        return sentences(NOT_FIRED(entry=port), claim)
    return sentences(what_happened(known), _EXPLAINED() if board.explains(port) else claim)
