"""The files that let a site be installed and used with no network."""

import json
from collections.abc import Mapping
from html import unescape
from importlib.resources import files
from zlib import crc32

from rulewright.emit import Files
from rulewright.emit.site.settings import ASSETS

# A service worker can serve only its own folder and those below, so these are at the top.
WORKER, LIST, MANIFEST = "offline.js", "offline.json", "manifest.webmanifest"


def offline_files(title: str, site: Mapping[str, bytes]) -> Files:
    """`site` has every file. With none, the worker stores nothing, as a live preview needs."""
    # The PDFs are downloads, and can outweigh all the pages.
    wanted = {
        path: data
        for path, data in sorted(site.items())
        if not path.startswith(("print/", "sitemap.xml"))
        and path not in (WORKER, LIST, MANIFEST, "404.html")
    }
    marks = {path: f"{crc32(data):x}-{len(data):x}" for path, data in wanted.items()}
    version = f"{crc32(json.dumps(marks).encode()):x}" if marks else ""
    listing = {"version": version, "bytes": sum(map(len, wanted.values())), "files": marks}
    worker = (files(__package__) / "worker" / "worker.js").read_text(encoding="utf-8")
    manifest = {
        "name": unescape(title),
        "start_url": "./",
        "display": "standalone",
        "theme_color": "#33201c",
        "background_color": "#fffdf9",
        "icons": [
            {"src": f"{ASSETS}/icon.svg", "sizes": "any", "type": "image/svg+xml"},
            {"src": f"{ASSETS}/icon.png", "sizes": "512x512", "type": "image/png"},
        ],
    }
    return {
        WORKER: worker.replace('VERSION = ""', f'VERSION = "{version}"', 1).encode(),
        LIST: json.dumps(listing, separators=(",", ":")).encode(),
        MANIFEST: json.dumps(manifest).encode(),
    }
