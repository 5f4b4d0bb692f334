"""The site's default settings, in the words of mkdocs.yml."""

from html import escape
from typing import Any

from rulewright.emit.site.assets import FIXED, HASHED
from rulewright.emit.site.styles import STYLES
from rulewright.emit.site.versions import GUARD
from rulewright.i18n import gettext, is_translated, language
from rulewright.model.book import Rulebook
from rulewright.names import title_of

Settings = dict[str, Any]

ASSETS = HASHED
# The theme repeats the menu on every page. In a larger site a page has only its own group in
# full, and the others open by going to their first page.
_MOST_UNPRUNED = 150
# A supplement's menu repeats its base's titles, which the pages of neither need twice.
_MOST_WITH_SUPPLEMENT = 50
# Sections are open on every page. In a still larger site they fold like any other group.
_MOST_WITH_SECTIONS = 600
EXTENSIONS = ("attr_list", "admonition", "sane_lists", "pymdownx.superfences", "pymdownx.tasklist")


def site_title(book: Rulebook) -> str:
    """That of the project's one game, if the others are its supplements or come from packs."""
    own = {name: game for name, game in book.games.items() if not game.pack} or book.games
    first, *others = (game for game in own.values() if own.keys().isdisjoint(game.bases))
    return title_of(book.settings.package) if others else first.title


def default_settings(book: Rulebook) -> Settings:
    pages = len(book.tables) + len(book.pages)
    has_supplement = any(game.bases for game in book.games.values())
    most_unpruned = _MOST_WITH_SUPPLEMENT if has_supplement else _MOST_UNPRUNED
    return {
        "site_name": escape(site_title(book)),
        "theme": {
            "name": "material",
            # Otherwise Material loads its fonts from Google.
            "font": False,
            "favicon": f"{FIXED}/icon.svg",
            **({"rulewright_words": _theme_words()} if is_translated() else {}),
            "icon": {"logo": "material/dice-d20"},
            "features": [
                "navigation.tabs",
                *(["navigation.sections"] if pages <= _MOST_WITH_SECTIONS else []),
                "navigation.indexes",
                *(["navigation.prune"] if pages > most_unpruned else []),
            ],
            "palette": [
                _palette(
                    "light", "default", "material/weather-night", gettext("Switch to dark colours")
                ),
                _palette(
                    "dark", "slate", "material/weather-sunny", gettext("Switch to light colours")
                ),
            ],
        },
        # The site has a search of its own.
        "plugins": [{"search": {"enabled": False}}],
        "markdown_extensions": [
            *EXTENSIONS,
            # Translators: the link at the end of a footnote.
            {"footnotes": {"BACKLINK_TITLE": gettext("Back to the text")}},
        ],
        "extra_css": [*STYLES],
        "extra_javascript": [
            {"path": f"{FIXED}/{GUARD}", "type": "text/javascript"},
            {"path": f"{ASSETS}/site.js", "type": "module"},
        ],
    }


def _theme_words() -> dict[str, str]:
    """What Material has in English in every language, and the language where it lacks ours."""
    return {
        "language": language(),
        # Translators: the name of the site's theme follows.
        "Made with": escape(gettext("Made with")),
        "404 - Not found": escape(gettext("Page not found")),
    }


def _palette(preference: str, scheme: str, icon: str, switch: str) -> Settings:
    return {
        "media": f"(prefers-color-scheme: {preference})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": icon, "name": switch},
    }
