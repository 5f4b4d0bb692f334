"""Emitters take the model and return files. They import neither each other nor MkDocs."""

from collections.abc import Callable
from typing import NamedTuple

# Each file's bytes, by its path with forward slashes.
Files = dict[str, bytes]
# Files that are made only when they are needed.
Makers = dict[str, Callable[[], bytes]]


class Download(NamedTuple):
    """A PDF that the site links to. `path` is within print/, in the build and in the site."""

    game: str
    label: str
    paper: str
    path: str
    # The name of the sheet that it is a blank of.
    sheet: str = ""
    # The name of the table whose cards it holds.
    table: str = ""
    # The name of the row that it is a variant of its sheet for.
    variant: str = ""
