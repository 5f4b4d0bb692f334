"""Tells each page where this version's search index is.

Its folder is named after its content, which any cell can change. So MkDocs is given a placeholder
of the same length, and need not run again.
"""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from rulewright.emit import Files

_LENGTH = 12
_BEFORE = "guard.js?search="
GUARD = _BEFORE + "0" * _LENGTH


def content_hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:_LENGTH]


def pages_with_search(files: Mapping[str, bytes], search: str) -> Files:
    """The pages among `files` that run our scripts, each naming the index with this hash."""
    pages = {}
    for path, data in files.items():
        if path.endswith(".html") and (found := data.rfind(_BEFORE.encode())) >= 0:
            start = found + len(_BEFORE)
            pages[path] = b"".join((data[:start], search.encode(), data[start + _LENGTH :]))
    return pages


def settings_with_search(settings: Mapping[str, Any], search: str) -> Any:
    """For another builder, whose pages we cannot change afterwards."""
    return json.loads(json.dumps(settings).replace(GUARD, _BEFORE + search))
