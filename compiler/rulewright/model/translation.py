"""What a book in a further language has beside its translated games and pages."""

from collections.abc import Mapping
from typing import NamedTuple

# The keys of mkdocs.yml that hold a text for readers, as the titles in its `nav` do.
SITE_TEXTS = ("site_name", "site_description", "copyright")


class Progress(NamedTuple):
    texts: int
    translated: int
    # Those that were translated before the original changed. Readers see the original.
    changed: int

    @property
    def summary(self) -> str:
        done = f"{self.translated:,} of {self.texts:,} texts translated"
        return f"{done}, {self.changed:,} to review" if self.changed else done


class Translation(NamedTuple):
    progress: Progress
    # What readers see for each text that formulas need as it was typed, such as a choice.
    labels: Mapping[str, str]
    # The same for the texts of mkdocs.yml.
    site_words: Mapping[str, str]
    # It differs whenever a file that the translation came from does.
    digest: str
