"""What a translated site has besides: the words of its scripts, and its theme's language."""

import json
from importlib.util import find_spec
from pathlib import Path

from rulewright.emit import Files
from rulewright.emit.site.assets import FIXED, HASHED
from rulewright.emit.site.settings import Settings
from rulewright.emit.site.versions import content_hash
from rulewright.i18n import language
from rulewright.model.language import shown_language
from rulewright.views.script_catalog import script_catalog

# It keeps one address, since guard.js needs its words when an old page's other files are gone.
_PATH = f"{FIXED}/catalog.js"


def catalog_script() -> bytes:
    """A classic script that sets `rulewrightCatalog`. It is empty if nothing is translated."""
    if not (payload := script_catalog()):
        return b""
    text = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
    # A further language's site lies in a folder of the project's, whose sheets it shares.
    home = 'self.rulewrightHome = "..";\n' if shown_language().source else ""
    return f"self.rulewrightCatalog = {text};\n{home}".encode()


def catalog_files() -> Files:
    return {_PATH: script} if (script := catalog_script()) else {}


def with_catalog(settings: Settings) -> Settings:
    """Modules wait for the end of the page, so the script runs before all of ours."""
    if not (script := catalog_script()):
        return settings
    from rulewright.i18n.conventions import locale

    direction = locale(language()).text_direction
    first = {"path": f"{_PATH}?v={content_hash(script)}", "type": "text/javascript"}
    return settings | {
        "theme": settings["theme"] | {"language": _theme_language(), "direction": direction},
        "extra_css": [*settings["extra_css"], f"{HASHED}/language.css"],
        "extra_javascript": [first, *settings["extra_javascript"]],
    }


def _theme_language() -> str:
    """Material has words of its own, and fails on a language that it lacks."""
    spec = find_spec("material")
    folders = spec and spec.submodule_search_locations
    known = {
        file.stem
        for folder in folders or ()
        for file in Path(folder, "templates/partials/languages").iterdir()
    }
    return next((tag for tag in (language(), language().partition("-")[0]) if tag in known), "en")
