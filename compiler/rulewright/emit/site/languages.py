"""A site among those of a project's other languages: its folder, and each page's links to them."""

from collections.abc import Mapping
from html import escape
from typing import Any

from rulewright.emit.site.addresses import Address, url
from rulewright.emit.site.assets import HASHED
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.model.translation import SITE_TEXTS


def folder(book: Rulebook) -> str:
    """Within the site, with its slash. The project's own language has none."""
    return f"{book.language.tag}/" if book.translation else ""


def site_words(book: Rulebook) -> dict[str, str]:
    return dict(book.translation.site_words) if book.translation else {}


def with_styles(book: Rulebook, settings: dict[str, Any]) -> dict[str, Any]:
    more = [f"{HASHED}/languages.css"] if book.languages else []
    return settings | {"extra_css": [*settings["extra_css"], *more]}


def menu(book: Rulebook, page: Address) -> str:
    from babel import Locale

    own, here = book.languages[0], book.language.tag
    root = "../" * len(page)
    top = root + "../" * (here != own)

    def item(tag: str) -> str:
        name = Locale.parse(tag, sep="-").get_display_name() or tag
        href = top + ("" if tag == own else f"{tag}/") + url(page) or "./"
        # With a target, the theme loads the page anew, and so its language's scripts.
        link = f'<a href="{href}" lang="{tag}" hreflang="{tag}" rel="alternate" target="_self"'
        current = ' aria-current="true"' if tag == here else ""
        return f"<li>{link}{current}>{escape(name[:1].upper() + name[1:])}</a></li>"

    label = escape(gettext("Language"))
    return (
        f'<details class="rw-languages" open><summary title="{label}">{here.upper()}</summary>'
        f"<ul>{''.join(map(item, book.languages))}</ul></details>"
        f'<script src="{root}{HASHED}/languages.js"></script>'
    )


def translated_settings(own: Any, words: Mapping[str, str], subfolder: str) -> dict[str, Any]:
    """Those of an author's settings that differ in a further language."""

    def nav(item: Any) -> Any:
        if isinstance(item, dict):
            return {words.get(title, title): nav(inner) for title, inner in item.items()}
        return list(map(nav, item)) if isinstance(item, list) else item

    changed = {key: words[own[key]] for key in SITE_TEXTS if own.get(key) in words}
    if address := own.get("site_url"):
        changed["site_url"] = f"{str(address).rstrip('/')}/{subfolder}"
    return changed | ({"nav": nav(own["nav"])} if own.get("nav") else {})
