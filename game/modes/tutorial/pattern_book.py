"""The pattern book's boards, from `assets/patterns.toml`, which says how they are written."""

import tomllib
from functools import cache

from msgspec import Struct, convert

from game.assets import asset_path
from game.engine.molecule import Molecule, drawn_shape
from game.engine.paths import path_of
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.solver.cards.card import Pattern, Picture, Role, Squares, Track


class Example(Struct, frozen=True):
    """A small board that shows one pattern."""

    molecule: Molecule
    rays: tuple[Ray, ...]
    picture: Picture
    lid: Lid


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    board: str
    rays: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    zones: tuple[str, ...] = ()
    lid: Lid = Lid.CLOSED


@cache
def examples() -> dict[Pattern, Example]:
    entries = tomllib.loads(asset_path("patterns.toml").read_text("utf-8"))
    return {each: _example(convert(entries[each.name], _Entry)) for each in Pattern}


def _example(entry: _Entry) -> Example:
    rows = [line.split() for line in entry.board.strip().splitlines()]
    grid = drawn_shape(rows)

    def marked(signs: str) -> Squares:
        return frozenset((row, col) for row, col in grid.squares if rows[row][col] in signs)

    def track(port: int, role: Role, atoms: Squares, own: Squares = frozenset()) -> Track:
        path = path_of(Molecule(grid, atoms | own), port)
        return Track(path.waypoints, role, port, own, path.ray)

    molecule, supposed = Molecule(grid, marked("OM*aAB")), marked("M?")
    if marked("b"):
        ways = marked("a"), marked("b")
        tracks = [track(entry.rays[0], Role.POSSIBLE, marked("OM"), way) for way in ways]
    elif supposed - molecule.atoms:
        tracks = [track(port, Role.POSSIBLE, supposed) for port in entry.rays]
    else:
        roles = Role.READ, *[Role.ALSO] * len(entry.rays)
        tracks = [track(*each, molecule.atoms) for each in zip(entry.rays, roles, strict=False)]
    tracks += (track(port, Role.WRONG, supposed) for port in entry.wrong)
    rays = tuple(map(molecule.fire, dict.fromkeys((*entry.rays, *entry.wrong))))
    picture = Picture(
        known_atoms=marked("M"),
        known_empty=marked("-"),
        atoms=marked("O"),
        empty=marked("xX"),
        ghost_atoms=marked("?"),
        tracks=tuple(tracks),
        zones=tuple(map(marked, entry.zones)),
        broken_ports=entry.wrong if marked("?") else (),
    )
    return Example(molecule, rays, picture, entry.lid)
