"""Puts hashes of content into the addresses of a site's formulas and search index.

A page then gets its own version's files or none, whatever a cache holds. Any cell can change them,
so the hashes go in after MkDocs, which need not run again.
"""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from rulewright.emit import Files

_LENGTH = 12
# Each page names the index in the query of a script that they all have. The search reads it there.
_BEFORE = "guard.js?search="
NO_HASH = "0" * _LENGTH
GUARD = _BEFORE + NO_HASH


def content_hash(*parts: bytes) -> str:
    return sha256(b"\0".join(parts)).hexdigest()[:_LENGTH]


def hashed_path(path: str, digest: str) -> str:
    stem, _, suffix = path.rpartition(".")
    return f"{stem}.{digest}.{suffix}"


def with_paths(html: str, moved: Mapping[str, str]) -> str:
    """Our HTML, with the new path in each attribute that ends in an old one."""
    for old, new in moved.items():
        html = html.replace(f'{quote(old)}"', f'{quote(new)}"')
    return html


def around_search(path: str, data: bytes) -> tuple[bytes, bytes, bytes] | None:
    """A page that runs our scripts, in three parts. The second is the hash of the search index."""
    if not path.endswith(".html") or (found := data.rfind(_BEFORE.encode())) < 0:
        return None
    start = found + len(_BEFORE)
    return data[:start], data[start : start + _LENGTH], data[start + _LENGTH :]


def pages_with_search(files: Mapping[str, bytes], search: str) -> Files:
    """The pages among `files`, each naming the index with this hash."""
    return {
        path: search.encode().join(parts[::2])
        for path, data in files.items()
        if (parts := around_search(path, data))
    }


def settings_with_search(settings: Mapping[str, Any], search: str) -> Any:
    """For another builder, whose pages we cannot change afterwards."""
    return json.loads(json.dumps(settings).replace(GUARD, _BEFORE + search))
