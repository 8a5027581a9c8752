"""What appears over any screen: the clipboard, sound, and trouble with the data file."""

from game.storage.faults import (
    BroughtBack,
    Fault,
    News,
    NotRead,
    NotStartedAfresh,
    NotWritten,
    Salvaged,
    SkippedGame,
    StartedAfresh,
    WrittenAgain,
)
from game.text.language import Counted, Phrase, day_name, sentences

SOUND = {False: Phrase("Sound on"), True: Phrase("Sound off")}
COPIED = Phrase("Copied:\n{text}")
RESULT_COPIED = Phrase("Copied. Paste it to a friend: it gives nothing away.")
NO_CLIPBOARD = Phrase("There is no clipboard. Note it down:\n{text}")
ASK_QUIT = Phrase("Quit without saving?")
QUITTING_LOSES = Phrase("Your latest moves could not be saved, and will be lost if you quit now.")
QUIT_ANYWAY = Phrase("Quit anyway")
WENT_ON_ELSEWHERE = Phrase("This game went on in another window.")
DAMAGED = Phrase("Damaged records")
OFFER_OF_A_COPY = Phrase(
    "There is a copy from {day}. It can bring back what was lost, and takes nothing away."
)
BRING_BACK = Phrase("Use the copy")
DO_WITHOUT = Phrase("Do without")

_FAULTS = {
    Fault.DISK_FULL: Phrase("The disk is full."),
    Fault.LOCKED: Phrase("Another program has locked the data file."),
    Fault.READ_ONLY: Phrase("The data file cannot be written."),
    Fault.NEWER_VERSION: Phrase("The data file is from a newer version, and was left untouched."),
    Fault.OTHER: Phrase("The data file cannot be used ({detail})."),
}
_NOT_SAVING = Phrase("Games are not being saved.")
_KEPT_BESIDE_IT = Phrase("Your games are saved beside it, and will go into it later.")
_WRITTEN_AGAIN = Phrase("The data file works again, and holds all that you played meanwhile.")
_BROUGHT_BACK = Phrase("The games in the copy from {day} are back.")
_NOT_READ = Phrase("Some stored games could not be read ({detail}).")
_SALVAGED = Counted(
    "The data file was damaged. A new one holds the {count} game that could be read.",
    "The data file was damaged. A new one holds the {count} games that could be read.",
)
_NOTHING_SALVAGED = Phrase("The data file was damaged, and no game in it could be read.")
_WITHOUT_MOVES = Counted(
    "{count} can no longer be replayed, but its result still counts.",
    "{count} can no longer be replayed, but their results still count.",
)
_LOST = Counted("At least {count} game was lost.", "At least {count} games were lost.")
_SETTINGS_LOST = Phrase("Your settings were lost.")
_KEPT_AS = Phrase("The old file is kept as {name}.")
_SKIPPED = Phrase("A stored game does not replay. It was skipped, and is kept.")
_ONLY_A_RESULT = Phrase("That game can no longer be replayed. Its result still counts.")
_AFRESH = Phrase("Your records start afresh.")
_NOT_AFRESH = Phrase("Your records are unchanged: no copy of them could be kept ({detail}).")


def storage_news(news: News) -> str:
    match news:
        case NotWritten(fault, detail, has_stand_in):
            so = _KEPT_BESIDE_IT if has_stand_in else _NOT_SAVING
            return sentences(_FAULTS[fault](detail=detail), so())
        case WrittenAgain():
            return _WRITTEN_AGAIN()
        case BroughtBack(day):
            return _BROUGHT_BACK(day=day_name(day))
        case NotRead(detail):
            return _NOT_READ(detail=detail)
        case Salvaged():
            return sentences(
                _SALVAGED(news.games) if news.games else _NOTHING_SALVAGED(),
                _WITHOUT_MOVES(news.without_moves) if news.without_moves else "",
                _LOST(news.lost) if news.lost else "",
                _SETTINGS_LOST() if news.has_lost_settings else "",
                _KEPT_AS(name=news.kept_as),
            )
        case SkippedGame(has_result):
            return _ONLY_A_RESULT() if has_result else _SKIPPED()
        case StartedAfresh(kept_as):
            return sentences(_AFRESH(), _KEPT_AS(name=kept_as))
        case NotStartedAfresh(detail):
            return _NOT_AFRESH(detail=detail)
