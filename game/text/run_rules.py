"""The name and the one line of each tool, and of each twist and relic in a rulebook."""

from collections.abc import Iterable

from game.modes.run.rulebook import Rule, Tool
from game.modes.run.run import EnergyChange
from game.text.language import Phrase, sentences, signed

_TOOLS = {
    Tool.TRACER: (Phrase("Tracer"), Phrase("2 uses: see a ray’s true path.")),
    Tool.PEEK: (Phrase("Peek", "a tool"), Phrase("3 uses: look under a square.")),
}
_NAMED = Phrase("{name}: {line}")
_ENERGY = Phrase("{change} energy.")
_ACTED = Phrase("{name}!")


def about(thing: Rule | Tool) -> tuple[str, str]:
    name, line = _TOOLS[thing] if isinstance(thing, Tool) else map(Phrase, (thing.name, thing.line))
    return name(), line()


def in_one_line(thing: Rule | Tool) -> str:
    name, line = about(thing)
    return _NAMED(name=name, line=line)


def what_acted(changes: Iterable[EnergyChange]) -> str:
    """Each twist or relic that acted, with the energy that it took or gave."""
    totals: dict[str, int] = {}
    for energy, cause in changes:
        if cause:
            totals[about(cause)[0]] = totals.get(about(cause)[0], 0) + energy
    return sentences(
        *(
            _NAMED(name=name, line=_ENERGY(change=signed(total))) if total else _ACTED(name=name)
            for name, total in totals.items()
        )
    )
