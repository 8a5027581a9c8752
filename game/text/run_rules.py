"""The words for a run's tools, twists and relics: what each is, and what it has done."""

from collections.abc import Iterable, Sequence

from game.modes.run.box import Earnings, EnergyChange
from game.modes.run.count_up import Payment
from game.modes.run.occasions import When
from game.modes.run.parts import Gives
from game.modes.run.rulebook import Boss, Family, Rule, Rulebook, Tool, Twist
from game.modes.run.views import Holding
from game.text.language import Counted, Phrase, number, sentences, signed

FAMILIES = {
    Family.REFLECTIONS: Phrase("Reflections"),
    Family.LONG_PATHS: Phrase("Long paths"),
    Family.ABSORPTIONS: Phrase("Absorptions"),
    Family.CROSSINGS: Phrase("Rays that meet"),
    Family.FEW_RAYS: Phrase("Few rays"),
}
_TOOLS = {Tool.TRACER: Phrase("Tracer"), Tool.PEEK: Phrase("Peek", "a tool")}
_USES = {
    Tool.TRACER: Counted("See a ray’s true path.", "{count} uses: see a ray’s true path."),
    Tool.PEEK: Counted("Look under a square.", "{count} uses: look under a square."),
}
_BOSS, _HELP, _HARM = Phrase("Boss"), Phrase("This helps you"), Phrase("This works against you")
_SOURCES = {When.ATOM_COUNTED: Phrase("Atoms found"), When.ENERGY_COUNTED: Phrase("Spare energy")}
_NAMED = Phrase("{name}: {line}")
_ENERGY = Phrase("{change} energy.")
_ACTED = Phrase("{name}!")
_AGAIN = Phrase("again")
_PERCENT = Phrase("{figure}%")
_EARNED = Counted("It has earned {count} point.", "It has earned {count} points.")
_SAVED = Counted("It has given {count} energy.", "It has given {count} energy.")
_GROWN = Phrase("It has grown to {figure}.")
_CHARGES = Counted("It has {count} charge left.", "It has {count} charges left.")


def name_of(thing: Rule | Tool) -> str:
    return _TOOLS[thing]() if isinstance(thing, Tool) else Phrase(thing.name)()


def line_of(rule: Rule) -> str:
    return Phrase(rule.line)()


def about(thing: Rule | Tool, book: Rulebook) -> tuple[str, str]:
    line = _USES[thing](book.uses[thing]) if isinstance(thing, Tool) else line_of(thing)
    return name_of(thing), line


def in_one_line(rule: Rule) -> str:
    return _NAMED(name=name_of(rule), line=line_of(rule))


def kind_of(twist: Twist) -> str:
    return _BOSS() if isinstance(twist, Boss) else _HELP() if twist.is_a_help else _HARM()


def figure_of(payment: Payment) -> str:
    """What flies across the screen."""
    if payment.percent:
        return _factor(payment.percent)
    match payment.gives:
        case Gives.REPEAT:
            return _AGAIN()
        case Gives.NOTHING:
            return number(0)
        case Gives.PERCENT:
            return _PERCENT(figure=signed(payment.size))
        case Gives.GROWTH if payment.cause:
            return f"↑{_growth(payment.cause, payment.size)}"
    return signed(payment.size)


def source_name(source: Rule | When, paid: Sequence[Payment]) -> str:
    name = _SOURCES[source]() if isinstance(source, When) else name_of(source)
    return " ".join((name, *(_factor(each.percent) for each in paid if each.percent)))


def sum_of(paid: Sequence[Payment]) -> str:
    """Their points, or else the share that is still to be added."""
    if points := sum(each.points for each in paid):
        return number(points)
    return _PERCENT(figure=signed(sum(each.size for each in paid)))


def briefly(earnings: Earnings) -> str:
    """The points that a relic has earned, or else the energy."""
    if earnings.points:
        return number(earnings.points)
    return signed(earnings.energy) if earnings.energy else ""


def story_of(holding: Holding) -> str:
    rule, (points, energy), growth, charges = holding
    return sentences(
        _GROWN(figure=_growth(rule, growth)) if growth else "",
        _EARNED(points) if points else "",
        _SAVED(energy) if energy else "",
        _CHARGES(sum(charges)) if charges else "",
    )


def _factor(percent: int) -> str:
    return f"×{number(1 + percent / 100, decimals=2)}"


def _growth(rule: Rule, size: int) -> str:
    return _PERCENT(figure=size) if rule.gives(Gives.PERCENT) else number(size)


def what_acted(changes: Iterable[EnergyChange]) -> str:
    """Each twist or relic that acted, with the energy that it took or gave."""
    totals: dict[str, int] = {}
    for energy, cause in changes:
        if cause:
            totals[name_of(cause)] = totals.get(name_of(cause), 0) + energy
    return sentences(
        *(
            _NAMED(name=name, line=_ENERGY(change=signed(total))) if total else _ACTED(name=name)
            for name, total in totals.items()
        )
    )
