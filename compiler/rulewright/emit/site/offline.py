"""The files that let a site be installed and used with no network."""

import json
import re
from collections.abc import Mapping
from html import unescape
from zlib import crc32

from rulewright.emit import Files
from rulewright.emit.site.assets import BUNDLES, FIXED
from rulewright.emit.site.indexes import is_marked
from rulewright.emit.site.versions import around_search, content_hash
from rulewright.model.keys import INDEX_FILE
from rulewright.payloads.offline import (
    MANIFEST,
    SMALLER_COPY,
    SUMMARY,
    WORKER,
    Precache,
    SiteSummary,
)

# `mkdocs build --dirty` leaves pages that have one already.
_MARK = re.compile(rb'<div hidden data-mark="[^"]*"></div>')


def offline_files(title: str, site: Mapping[str, bytes]) -> Files:
    """The worker's files, and the pages again, each with the mark by which the worker knows it.

    `site` has every file. With none, the worker stores nothing, as a live preview needs.
    """
    # The PDFs are downloads, and can outweigh all the pages. Of a picture, one size is enough.
    wanted = {
        path: data
        for path, data in sorted(site.items())
        if not path.startswith(("print/", "sitemap.xml"))
        and path not in (WORKER, SUMMARY, MANIFEST, "404.html")
        and not ((copy := re.search(SMALLER_COPY, path)) and path[: copy.start()] in site)
    }
    marks, pages, search = {}, {}, b""
    for path, data in wanted.items():
        if not (parts := around_search(path, data)):
            marks[path] = content_hash(data)
            continue
        # The search's hash is left out, or every page would be fetched again after any edit.
        before, search, after = parts[0], parts[1], _MARK.sub(b"", parts[2])
        marks[path] = f"rw-page-{crc32(after, crc32(before)):08x}{len(before):x}-"
        # It comes last, so that a page that was cut short has none.
        body, end, rest = after.rpartition(b"</body>") if b"</body>" in after else (after, b"", b"")
        mark = f'<div hidden data-mark="{marks[path]}"></div>'.encode()
        pages[path] = b"".join((before, search, body, mark, end, rest))
    version = content_hash(json.dumps(marks).encode()) if marks else ""
    has_indexes = not is_marked(site.get(INDEX_FILE, b"").decode(errors="replace"))
    precache = Precache(
        version=version, search=search.decode(), files=marks, hasIndexes=has_indexes
    )
    worker = (BUNDLES / "worker.js").read_bytes()
    summary = SiteSummary(version=version, bytes=sum(map(len, (wanted | pages).values())))
    manifest = {
        "name": unescape(title),
        "start_url": "./" if has_indexes else INDEX_FILE,
        "display": "standalone",
        "theme_color": "#33201c",
        "background_color": "#fffdf9",
        "icons": [
            {"src": f"{FIXED}/icon.svg", "sizes": "any", "type": "image/svg+xml"},
            {"src": f"{FIXED}/icon.png", "sizes": "512x512", "type": "image/png"},
        ],
    }
    return pages | {
        WORKER: f"self.SITE = {json.dumps(precache)};\n".encode() + worker,
        SUMMARY: json.dumps(summary).encode(),
        MANIFEST: json.dumps(manifest).encode(),
    }
