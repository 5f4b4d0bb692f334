"""What the service worker, and the page that installs it, are told of the site."""

from typing import TypedDict

# A service worker can serve only its own folder and those below, so these are at the top.
WORKER = "offline.js"
SUMMARY = "offline.json"
MANIFEST = "manifest.webmanifest"
# The attribute that marks each page of a site for a host with no folder indexes.
NO_INDEXES = "data-no-indexes"
# How the address of a picture's smaller copy ends. The worker answers it with the picture itself.
SMALLER_COPY = r"\.w[0-9]+\.webp$"


class Precache(TypedDict):
    """It is written ahead of the worker's script, as `self.SITE`."""

    # Empty while the author previews the site, and then nothing is stored.
    version: str
    # The hash in the search index's address.
    search: str
    # Each one's mark: its hash, or a word that a page holds.
    files: dict[str, str]
    # Whether the host answers a folder's address with its index.html.
    hasIndexes: bool


class Stored(TypedDict):
    """What the worker keeps at the summary's address once it has installed its version."""

    # Whether it has every page and script, and all else that the host will give.
    isWhole: bool


class SiteSummary(TypedDict):
    version: str
    bytes: int
