"""The player's Documents folder, and their viewer. Each library loads only when it is wanted."""

from pathlib import Path
from threading import Thread


def documents_folder() -> Path:
    from platformdirs import user_documents_path

    return user_documents_path()


def open_address(address: str) -> None:
    import webbrowser

    Thread(target=webbrowser.open, args=[address], daemon=True).start()  # it can wait for seconds
