"""Our scripts, styles and icons, and their addresses on the site.

Scripts and styles lie in a folder named after their content, so that no cache can give a page those
of another release. The folder is two deep, since scripts find the site's root from it.
"""

from importlib.resources import files

from rulewright.emit import Files
from rulewright.emit.site.versions import content_hash

# For what must outlast a version: an installed app's icons, and the script that tells an old page
# that its other files are gone.
FIXED = "assets/rulewright"
_LASTING = ("guard.js", "icon.png", "icon.svg")
# `python3 noxfile.py -s generate` makes these from web/.
BUNDLES = files(__package__) / "bundles"
# The service worker goes to the top of the site, and only `serve` has the others.
_ELSEWHERE = ("worker.js", "reload.js", "edit.js", "edit.css")

_SHIPPED = {
    file.name: file.read_bytes()
    for folder in (BUNDLES, files(__package__) / "icons")
    for file in sorted(folder.iterdir(), key=lambda file: file.name)
    if file.name not in _ELSEWHERE
}
HASHED = f"{FIXED}-{content_hash(*(part for n, d in _SHIPPED.items() for part in (n.encode(), d)))}"


def asset_files(*, translated: bool = False) -> Files:
    names = (name for name in _SHIPPED if translated or not name.startswith("languages."))
    return {f"{FIXED if n in _LASTING else HASHED}/{n}": _SHIPPED[n] for n in names}
