"""What is offered or asked once: the lesson on a new kind of box, and whether to pay for a hint."""

from game.engine.moves import Move
from game.modes.lid_on.seeking import AskForHint, AskForOdds, AskWhyNot
from game.modes.mode import Mode
from game.modes.on_the_board.view import Board
from game.modes.tutorial.progress import Subject, lessons_to_do, subjects_of
from game.scenes.context import Context
from game.scenes.panels.coaching import HINT
from game.text import hints, tutorial
from game.text.language import sentences
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.requests import Choice, Dialog, Play
from game.widgets.stacks import Widget

LEARN = Command(tutorial.TAKE_A_LESSON)

HINT_COST = "hint cost"
"""Its name among what has been taught."""


def subject_for(context: Context, board: Board) -> Subject | None:
    """The lesson that a board calls for, unless the player has taken it or passed it by."""
    settings = context.settings
    new = (
        each for each in subjects_of(board.grid, board.atom_count) if each not in settings.taught
    )
    return next((each for each in new if lessons_to_do(settings.lessons_done, each)), None)


def lesson(context: Context, subject: Subject, game: Mode) -> Widget:
    def learn() -> Play:
        from game.modes.tutorial.mode import Tutorial  # it loads the campaign, which can wait

        context.teach(subject)
        return Play(Tutorial(context, subject, game_left=game))

    return Button(
        LEARN, learn, tutorial.OFFERS[subject](), tip=tutorial.OFFER_TIP(), is_primary=True
    )


def before_a_first_hint(context: Context, mode: Mode, board: Board, move: Move) -> Dialog | None:
    """The question to ask before a move, if it is the player's first hint to cost stars."""
    is_a_hint = isinstance(move, AskForHint | AskForOdds | AskWhyNot)
    if not (is_a_hint and mode.would_a_hint_cost_stars) or HINT_COST in context.settings.taught:
        return None

    def accept() -> Move:
        context.teach(HINT_COST)
        return move

    cost = hints.COSTS_THE_STARS if board.can_fire else hints.COSTS_A_STAR
    detail = sentences(cost(), hints.ASKED_ONCE())
    return Dialog(hints.ASK_THE_COACH(), detail, (Choice(HINT, accept, hints.YES_ASK()),))
