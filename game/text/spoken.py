"""The board in words, for a screen reader."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from math import dist

from game.engine.paths import path_of
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Place, Shape, Square
from game.modes.on_the_board.view import Board
from game.text import rays
from game.text.language import Phrase, listed, sentences
from game.text.signs import Sign
from game.text.squares import square_name

READ_PEGS = Phrase("Read out the pegs")
READ_MARBLES = Phrase("Read out the marbles")
READ_ROUTE = Phrase("Read out this port’s route")

SIGNS = {
    Sign.ATOM: Phrase("glowing atom"),
    Sign.SEE_THROUGH: Phrase("see-through atom"),
    Sign.MARBLE: Phrase("marble"),
    Sign.MAYBE: Phrase("question mark"),
    Sign.RINGED: Phrase("ringed"),
    Sign.TRIED: Phrase("red ring"),
    Sign.SHOWN_EMPTY: Phrase("bright cross"),
    Sign.SUPPOSED_EMPTY: Phrase("blue cross"),
    Sign.SHADED: Phrase("shaded"),
    Sign.LOOK: Phrase("lit peg"),
    Sign.FIRE: Phrase("good to fire"),
    Sign.WRONG: Phrase("wrong", "on a square or a peg"),
    Sign.JAMMED: Phrase("jammed"),
    Sign.FARE: Phrase("its ray has another cost"),
    Sign.PEEPHOLE: Phrase("peephole"),
}
"""What the cards' words call each sign that stands on a place."""
_LINES = {
    Sign.BEAM: Phrase("the ray’s way"),
    Sign.THREAD: Phrase("a way that fits"),
    Sign.PREDICTION: Phrase("dashes"),
    Sign.WRONG_WAY: Phrase("red dashes"),
}
_WAYS = {
    (1, 0): Phrase("fires right into {name}"),
    (-1, 0): Phrase("fires left into {name}"),
    (0, 1): Phrase("fires down into {name}"),
    (0, -1): Phrase("fires up into {name}"),
    (1, 1): Phrase("fires down and right into {name}"),
    (-1, 1): Phrase("fires down and left into {name}"),
    (1, -1): Phrase("fires up and right into {name}"),
    (-1, -1): Phrase("fires up and left into {name}"),
}
_PORT = Phrase("Port {port}")
_PEGS: rays.ByResult = (
    Phrase("absorbed", "a port’s peg"),
    Phrase("reflected", "a port’s peg"),
    Phrase("to {exit}", "a port’s peg"),
)
_NO_PEG = Phrase("no peg")
_EXPLAINED = {True: Phrase("explained"), False: Phrase("not explained")}
_NOW_EXPLAINED = Phrase("Now explained: {pegs}.")
_LISTED = Phrase("{what}: {places}.")
_AND_MORE = Phrase("{count} more")
GREEN_RING = Phrase("ringed in green")
_NO_PEGS, _NO_PIECES = Phrase("There are no pegs yet."), Phrase("Nothing is on the squares yet.")
_ON_NO_PORT = Phrase("Go to a port first, or type its number.")
_THE_PREDICTION = Phrase("if your marbles were right")
_TO = Phrase("{entry} to {exit}", "3→17, read out")
_MOST_NAMED = 16


def port_name(port: int, board: Board, judges_pegs: bool) -> str:
    """Its number, its peg, and where it is."""
    across, down = ((each > 0.01) - (each < -0.01) for each in board.grid.inwards(port))
    way = _WAYS[across, down](name=square_name(board.grid.line(port)[0]))
    return f"{_with_its_peg(port, board, judges_pegs)}, {way}"


def all_pegs(board: Board, judges_pegs: bool) -> str:
    each = (f"{_with_its_peg(ray.entry, board, judges_pegs)}." for ray in board.rays)
    return sentences(*each) or _NO_PEGS()


def all_marbles(board: Board) -> str:
    sign = Sign.ATOM if board.lid is Lid.OFF else Sign.MARBLE
    pieces = _listed(SIGNS[sign](), sorted(board.marks.marbles))
    return (
        sentences(pieces, _listed(SIGNS[Sign.ATOM](), sorted(board.revealed or ()))) or _NO_PIECES()
    )


def route(board: Board, port: int | None) -> str:
    """The path that has been seen, or else the one that the pieces would give."""
    if port is None:
        return _ON_NO_PORT()
    seen = board.seen_path(port)
    path = seen or path_of(board.guess, port)
    name = _LINES[Sign.BEAM] if seen or board.lid is Lid.OFF else _THE_PREDICTION
    return sentences(
        _listed(name(), _corners(board.grid, path.waypoints)), f"{rays.ray_name(path.ray)}."
    )


def now_explained(explained: Iterable[Ray]) -> str:
    return _NOW_EXPLAINED(pegs=listed([*map(rays.ray_name, explained)]))


def ringed_in_green(place: Place) -> str:
    return _listed(GREEN_RING(), [place])


def picture(grid: Shape, places: Mapping[Sign, list[Collection[object]]]) -> str:
    """Where each sign of a drawing stands, and the corners of each of its lines."""
    signs = (
        _listed(name(), sorted(group, key=str))
        for sign, name in SIGNS.items()
        for group in places[sign]
    )
    lines = (
        _listed(name(), _corners(grid, line))
        for sign, name in _LINES.items()
        for line in places[sign]
    )
    return sentences(*dict.fromkeys((*signs, *lines)))


def aloud(words: str) -> str:
    """Without the signs that a voice would stumble over."""
    words = re.sub(r"(\w+)→(\w+)", lambda ends: _TO(entry=ends[1], exit=ends[2]), words)
    return " ".join(words.replace(" · ", ", ").split())


def _with_its_peg(port: int, board: Board, judges_pegs: bool) -> str:
    ray = board.known_ray(port)
    verdict = [_EXPLAINED[board.explains(port)]()] if ray and judges_pegs else []
    return ", ".join((_PORT(port=port), rays.by_result(_PEGS, ray) if ray else _NO_PEG(), *verdict))


def _listed(what: str, places: Iterable[object]) -> str:
    names = [*_names(places)]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [_AND_MORE(count=len(names) - _MOST_NAMED + 1)]
    return _LISTED(what=what[0].upper() + what[1:], places=", ".join(names)) if names else ""


def _names(places: Iterable[object]) -> Iterator[str]:
    for place in places:
        match place:
            case int(port):
                yield _PORT(port=port)
            case int(row), int(along):
                yield square_name((row, along))


def _corners(grid: Shape, waypoints: Iterable[object]) -> list[Square]:
    """The first square of a line, each at which it turns, and the last."""
    squares = [each for each in waypoints if isinstance(each, tuple)]
    triples = zip(squares, squares[1:], squares[2:], strict=False)
    turns = [
        at for before, at, after in triples if dist(grid.centre(before), grid.centre(after)) < 1.9
    ]
    return [*squares[:1], *turns, *squares[1:][-1:]]
