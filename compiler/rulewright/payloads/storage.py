"""What the scripts need to list the sheets that a device keeps."""

from typing import TypedDict


class KeptSheet(TypedDict):
    """A kind of sheet that is kept, as every page of the site knows it."""

    game: str
    sheet: str
    title: str
    gameTitle: str
    href: str
    # The path of the field that holds a sheet's name.
    namedBy: list[str]
    playable: bool
