"""The game's state in plain words."""

from collections.abc import Sequence

from game.engine.grid import Square
from game.engine.rays import Event, Ray, Step
from game.engine.setup import PENALTY, Lid, Origin, Scoring, Setup, Variant
from game.engine.state import Check, Game, Outcome
from game.solver.reports import Analysis, Line
from game.storage import news
from game.storage.records import Entry

SCORINGS = {Scoring.ARCADE: "Arcade", Scoring.BOARD_GAME: "Board game"}
LIDS = {Lid.CLOSED: "Closed lid", Lid.GLASS: "Glass lid"}
LID_MEANINGS = {
    Lid.CLOSED: "You see only where rays come out.",
    Lid.GLASS: "Easier: you see the path of each ray.",
}
SCORING_MEANINGS = {
    Scoring.ARCADE: f"A ray costs 1. Check again and again, at {PENALTY} for each wrong marble.",
    Scoring.BOARD_GAME: "A peg costs 1, so a deflection costs 2. One check wins or loses.",
}
ORIGINS = {
    Origin.DEALT: "",
    Origin.DAILY: "Daily",
    Origin.SEED: "Seed",
    Origin.CODE: "Challenge",
    Origin.MATCH: "Match",
}
OUTCOMES = {
    Outcome.PLAYING: "Unfinished",
    Outcome.SOLVED: "Solved",
    Outcome.LOST: "Lost",
    Outcome.GAVE_UP: "Gave up",
}

_RULES = {
    Event.ENTERED: "Nothing is in the way, so the ray goes in.",
    Event.STRAIGHT: "No atom ahead or on a diagonal: straight on.",
    Event.TURNED: "An atom on one diagonal: the ray turns away from it.",
    Event.TURNED_BACK: "Atoms on both diagonals: the ray turns back.",
    Event.REFLECTED_AT_EDGE: "An atom diagonally ahead of the port: reflected without entering.",
    Event.ABSORBED: "An atom straight ahead: absorbed.",
    Event.CAME_OUT: "The ray comes out.",
}


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def sentence(fragment: object) -> str:
    """An error's message, as a sentence for the screen."""
    text = str(fragment)
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."


def variant_name(variant: Variant) -> str:
    """Defaults go unsaid."""
    return dotted(
        str(variant.grid),
        counted(variant.atom_count, "atom"),
        SCORINGS[variant.scoring] if variant.scoring is not Scoring.ARCADE else "",
        "Glass" if variant.lid is Lid.GLASS else "",
    )


def setup_name(setup: Setup) -> str:
    origin = f"Daily {setup.day}" if setup.day else ORIGINS[setup.origin]
    return dotted(origin, variant_name(setup.variant))


def score_sum(game: Game) -> str:
    spent = counted(game.ray_points, "ray" if game.setup.scoring is Scoring.ARCADE else "peg")
    return f"{spent} + {game.penalty} penalty"


def square_name(square: Square) -> str:
    return f"row {square[0] + 1}, column {square[1] + 1}"


def ray_name(ray: Ray) -> str:
    if ray.is_deflected:
        return f"{ray.entry}→{ray.exit}"
    return f"{ray.entry} {'absorbed' if ray.is_absorbed else 'reflected'}"


def what_happened(ray: Ray) -> str:
    if ray.is_deflected:
        return f"The ray from {ray.entry} came out at {ray.exit}."
    return f"The ray from {ray.entry} was {'absorbed' if ray.is_absorbed else 'reflected'}."


def rule_at(step: Step) -> str:
    return _RULES[step.event]


def prediction_caption(predicted: Ray, known: Ray | None, has_marbles: bool) -> str:
    if not has_marbles:
        claim = f"With no atoms, {predicted.entry} would go straight to {predicted.exit}."
    elif predicted.is_deflected:
        claim = f"Your marbles send {predicted.entry} to {predicted.exit}."
    else:
        fate = "absorb" if predicted.is_absorbed else "reflect"
        claim = f"Your marbles would {fate} ray {predicted.entry}."
    if known is None:
        return f"{claim} Fire it to see what the box says."
    if known == predicted:
        return f"{claim} The box agrees."
    said = known.exit if known.is_deflected else "absorbed" if known.is_absorbed else "reflected"
    return f"{claim} The box said {said}."


def check_verdict(check: Check, is_repeat: bool) -> str:
    cost = (
        "You have paid for this check already"
        if is_repeat
        else f"That costs {PENALTY * check.wrong}"
    )
    if len(check.marbles) == 1:
        return f"The marble is wrong. {cost}."
    verb = "is" if check.right == 1 else "are"
    return f"{check.right} of {len(check.marbles)} marbles {verb} right. {cost}."


def rounded_count(count: float) -> str:
    for size, name in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if count >= size:
            return f"{float(f'{count / size:.2g}'):g} {name}"
    return f"{float(f'{count:.2g}'):,.0f}"


def percent(odds: float, is_exact: bool) -> str:
    """Rounding never makes a thing look certain."""
    if odds == 1 and is_exact:
        return "100"
    if not 0.01 <= odds <= 0.99:
        return "<1" if odds < 0.01 else ">99"
    return f"{'' if is_exact else '≈'}{odds * 100:.0f}"


def layout_count(analysis: Analysis) -> str:
    return f"{analysis.layouts:,}" if analysis.exact else f"about {rounded_count(analysis.layouts)}"


def molecules_that_fit(analysis: Analysis) -> str:
    ending = "molecule fits" if analysis.layouts == 1 else "molecules fit"
    return sentence(f"{layout_count(analysis)} {ending}")


def guess_odds(line: Line, lid: Lid) -> str:
    """The solver sees only pegs, so it cannot call a win under glass a guess."""
    if line.one_chance_in is None or lid is Lid.GLASS:
        return ""
    odds = line.one_chance_in
    if not line.analyses[-1].exact:
        return f"The win was a guess: about 1 chance in {rounded_count(odds)}."
    figure = f"{odds:,.1f}".removesuffix(".0")
    return f"The win was a guess: 1 chance in {figure}."


def why_unranked(entry: Entry) -> str:
    """For a game that was solved."""
    if entry.assisted:
        return "hints were used"
    if entry.seen:
        return "you had met this molecule before"
    return {Origin.SEED: "the seed was chosen", Origin.CODE: "it came from a code"}.get(
        entry.origin, "it was part of a match"
    )


def storage_news(item: news.News) -> str:
    match item:
        case news.NotSaving(fault, detail):
            cause = {
                news.Fault.DISK_FULL: "the disk is full",
                news.Fault.LOCKED: "another program has locked the data file",
                news.Fault.READ_ONLY: "the data folder cannot be written",
                news.Fault.NEWER_VERSION: "the data file is from a newer version",
            }.get(fault, f"the data file cannot be used ({detail})")
            return f"Games are not being saved: {cause}."
        case news.SavingAgain():
            return "Saving works again. Everything that you played meanwhile is saved."
        case news.NotRead(detail):
            return f"Some stored games could not be read ({detail})."
        case news.Salvaged(games, kept_as):
            return (
                f"The data file was damaged. Carried into a new one: {counted(games, 'game')}. "
                f"The old file is kept as {kept_as}."
            )
        case news.SkippedGame():
            return "A stored game does not replay. It was skipped, and is kept."
