"""Our scripts, styles and icons, and their addresses on the site.

Scripts and styles lie in a folder named after their content, so that no cache can give a page those
of another release. The folder is two deep, since scripts find the site's root from it.
"""

import re
from importlib.resources import files

from rulewright.emit import Files
from rulewright.emit.site.versions import content_hash

# For what must outlast a version: an installed app's icons, and the script that tells an old page
# that its other files are gone.
FIXED = "assets/rulewright"
_LASTING = ("guard.js", "icon.png", "icon.svg")
# A comment on lines of its own. Types and notes are a fifth of what a phone would download.
_COMMENT = re.compile(rb"^ *(?:/\*\*(?:[^*]|\*(?!/))*\*/\r?|// .*)\n", re.MULTILINE)

_FOLDERS = {"": files(__package__) / "static", "runtime/": files("rulewright.runtime")}
_SHIPPED = {
    place + file.name: _COMMENT.sub(b"", file.read_bytes())
    for place, folder in _FOLDERS.items()
    for file in sorted(folder.iterdir(), key=lambda file: file.name)
    if file.name.endswith((".js", ".css", ".svg", ".png"))
}
HASHED = f"{FIXED}-{content_hash(*(part for n, d in _SHIPPED.items() for part in (n.encode(), d)))}"


def asset_files() -> Files:
    return {f"{FIXED if n in _LASTING else HASHED}/{n}": data for n, data in _SHIPPED.items()}
