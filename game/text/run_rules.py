"""The name and the one line of each twist, relic and tool."""

from collections.abc import Iterable

from game.modes.run import relics, twists
from game.modes.run.boxes import Jolt
from game.modes.run.rule import RunRule, Tool
from game.text import common
from game.text.language import Phrase, sentences, signed

_ABOUT: dict[RunRule | Tool, tuple[Phrase, Phrase]] = {
    Tool.TRACER: (Phrase("Tracer"), Phrase("2 uses: see a ray’s true path.")),
    Tool.PEEK: (Phrase("Peek", "a tool"), Phrase("3 uses: look under a square.")),
    Tool.SECOND_CHANCE: (Phrase("Second chance"), Phrase("1 wrong check is free.")),
    Tool.BATTERY: (Phrase("Battery"), Phrase("2 more energy, at once.")),
    twists.Jammed(): (Phrase("Jammed"), Phrase("A third of the ports cannot fire.")),
    twists.OldPegs(): (Phrase("Old pegs"), Phrase("Some rays are already fired.")),
    twists.UnknownCount(): (Phrase("Unknown count"), common.UNKNOWN_COUNT),
    twists.Hexagon(): (Phrase("Hexagon"), Phrase("Rays turn by 60° or 120°.")),
    twists.GlassStrip(): (
        Phrase("Strip of glass"),
        Phrase("You see into each square of one line."),
    ),
    twists.Toll(): (Phrase("Toll"), Phrase("Ports with a red ring cost 1 more.")),
    twists.Ration(): (Phrase("Ration"), Phrase("Only 2 rays for each atom.")),
    twists.ThinIce(): (Phrase("Thin ice"), Phrase("Wrong marbles cost double.")),
    twists.Hungry(): (Phrase("Hungry atoms"), Phrase("An absorbed ray costs 1 more.")),
    twists.GlassLid(): (
        Phrase("Costly glass"),
        Phrase("You see each path, but a ray costs 1 more energy."),
    ),
    relics.Mirror(): (Phrase("Mirror"), Phrase("A reflected ray gives 1 energy back.")),
    relics.Arrow(): (
        Phrase("Arrow"),
        Phrase("A ray that comes out straight opposite gives 1 energy back."),
    ),
    relics.Boomerang(): (
        Phrase("Boomerang"),
        Phrase("A ray that comes out at another port of its own side gives 4 energy back."),
    ),
    relics.FourWinds(): (
        Phrase("Four winds"),
        Phrase("Fire from four sides of a box, and get 2 energy back."),
    ),
    relics.Cornerstone(): (
        Phrase("Cornerstone"),
        Phrase("In each box, your first ray from a corner port costs 1 less."),
    ),
    relics.Zipper(): (
        Phrase("Zipper"),
        Phrase("Twice in each box, a ray from the port beside your last costs 1 less."),
    ),
    relics.Oracle(): (
        Phrase("Oracle"),
        Phrase(
            "With your marbles down and every peg ticked, a ray that agrees gives 1 energy back."
        ),
    ),
    relics.Thrift(): (
        Phrase("Thrift"),
        Phrase("Solve at the first check, with under 2 rays an atom, and get up to 2 energy back."),
    ),
    relics.SafetyNet(): (
        Phrase("Safety net"),
        Phrase("In each box, your first wrong check costs 5 less."),
    ),
    relics.Lantern(): (
        Phrase("Lantern"),
        Phrase("In each box, your first absorbed ray is traced."),
    ),
    relics.Prism(): (Phrase("Prism"), Phrase("Every deflected ray is traced.")),
    relics.Keyhole(): (
        Phrase("Keyhole"),
        Phrase("A reflected ray peeks under the squares beside its port."),
    ),
    relics.Loupe(): (
        Phrase("Loupe"),
        Phrase("Each box wins a peek under a square. One that finds an atom gives 1 energy."),
    ),
    relics.Spool(): (
        Phrase("Spool"),
        Phrase("Each box wins a tracer, to see one ray’s true path."),
    ),
    relics.Dynamo(): (Phrase("Dynamo"), Phrase("Each traced ray gives 1 energy back.")),
}
_NAMED = Phrase("{name}: {line}")
_ENERGY = Phrase("{change} energy.")
_ACTED = Phrase("{name}!")


def about(thing: RunRule | Tool) -> tuple[str, str]:
    name, line = _ABOUT[thing]
    return name(), line()


def in_one_line(thing: RunRule | Tool) -> str:
    name, line = about(thing)
    return _NAMED(name=name, line=line)


def what_acted(jolts: Iterable[Jolt]) -> str:
    """Each twist or relic that acted, with the energy that it took or gave."""
    totals: dict[str, int] = {}
    for energy, cause in jolts:
        if cause:
            totals[about(cause)[0]] = totals.get(about(cause)[0], 0) + energy
    return sentences(
        *(
            _NAMED(name=name, line=_ENERGY(change=signed(total))) if total else _ACTED(name=name)
            for name, total in totals.items()
        )
    )
