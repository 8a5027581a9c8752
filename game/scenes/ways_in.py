"""The ways into play: from the command line, a dropped code or a button, to a mode.

Each mode is imported when it is first wanted, so that the first frame waits for no other.
"""

from argparse import Namespace

from msgspec.structs import replace

from game.engine.codes.symbols import CodeError
from game.engine.setup import Variant
from game.modes.mode import Mode
from game.scenes.context import Context
from game.text import codes
from game.widgets.requests import Begin, Go, Play, Resume, Transition


def first_transition(options: Namespace, context: Context) -> Transition:
    """Where the flags lead. A deal has the lid and scoring last chosen, but not the size."""
    if options.code:
        from game.modes.ways_in.from_codes import begin_shared

        return Play(begin_shared(context, options.code))
    if options.puzzle is not None:
        from game.modes.puzzles.campaign import Campaign

        return Play(Campaign.at_puzzle(context, options.puzzle))
    if options.run:
        from game.modes.run.mode import RunMode
        from game.modes.run.rulebook import SEEDS

        seed = None if options.seed is None else options.seed % SEEDS
        if options.daily:
            return Begin.DAILY_RUN
        return Play(RunMode.begin_own(context) if seed is None else RunMode.begin(context, seed))
    if options.daily or getattr(options, "continue"):
        return Begin.DAILY if options.daily else Begin.LATEST
    if (
        options.atoms is None
        and options.size is None
        and options.seed is None
        and not options.friend
    ):
        return Go.MENU
    grid, atom_count = options.size or Variant().grid, options.atoms or Variant().atom_count
    variant = replace(context.settings.variant, grid=grid, atom_count=atom_count)
    if options.friend:
        from game.engine.codes.letters import Terms
        from game.modes.match.far_match import FarMatch

        return Play(FarMatch.invite(context, Terms(variant)))
    from game.modes.solo.mode import Solo

    return Play(Solo.deal(context, variant, options.seed))


def way_into(text: str, context: Context) -> Transition | None:
    """Where the code in a dropped text leads. If it leads nowhere, a notice says why."""
    from game.modes.ways_in.from_codes import begin_shared, playable

    try:
        return Play(begin_shared(context, playable(text)))
    except CodeError as error:
        context.notices.mention(codes.fault(error))
        return None


def mode_for(context: Context, transition: Begin | Resume) -> Mode | None:
    """The way to play that a request begins or resumes, if there is one."""
    from game.modes.lid_off.practice import Practice
    from game.modes.solo.mode import Solo
    from game.modes.tutorial.mode import Tutorial
    from game.modes.ways_in import from_records

    match transition:
        case Resume(row):
            return from_records.reopen(context, row) or from_records.latest_unfinished(context)
        case Begin.LATEST:
            return from_records.latest_unfinished(context)
        case Begin.DEAL:
            return Solo.deal(context, context.settings.variant)
        case Begin.DAILY:
            return from_records.daily(context, context.today())
        case Begin.DAILY_RUN:
            return from_records.daily_run(context)
        case Begin.TUTORIAL:
            return Tutorial.first_to_do(context)
        case Begin.PRACTICE:
            return Practice(context, context.settings.variant)
