"""Where the images, sounds and data files are."""

from pathlib import Path


def asset_path(*parts: str) -> Path:
    """An asset's path. A wheel has the assets inside the package, and a checkout beside it."""
    package = Path(__file__).parent
    packed = package / "_assets"
    return (packed if packed.is_dir() else package.parent / "assets").joinpath(*parts)
