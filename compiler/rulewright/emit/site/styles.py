"""Our style sheets. The builder links all of them, and each page then loses those it does not use.

So they all come before an author's own, and a site from another builder has every one.
"""

import re

from rulewright.emit.site.assets import HASHED

# Each with the classes that show that a page needs it.
_OPTIONAL = {
    "cards.css": ("rw-cards", "rw-chapters"),
    "tables.css": ("rw-rows",),
    "edition.css": ("rw-edition",),
    "entries.css": ("rw-entry", "rw-entries"),
    "supplement.css": ("rw-source", "rw-from"),
}
_CLASS = re.compile("|".join(one for classes in _OPTIONAL.values() for one in classes))
STYLES = [f"{HASHED}/{name}" for name in ("site.css", *_OPTIONAL)]
# A form links this itself. What its scripts will draw is known by the JSON of its layout.
_EXTRAS = "sheet_extras.css"
_NEEDS_EXTRAS = re.compile(
    r'rw-(?:answer|of-formula|embed|examples)|"style":"(?:dots|clock)"|"kind":"portrait"'
    r'|"bands":\[\[|"fixed":true'
)


def _link(name: str) -> str:
    return rf"<link [^>]*{HASHED}/{re.escape(name)}[^>]*>"


def without_unused_styles(page: str) -> str:
    # The theme would show the next page, and a table be measured, before its styles had come.
    if '"navigation.instant"' in page:
        return page
    used = set(_CLASS.findall(page))
    for name, classes in _OPTIONAL.items():
        if used.isdisjoint(classes):
            page = re.sub(_link(name), "", page, count=1)
    if _EXTRAS in page and not _NEEDS_EXTRAS.search(page):
        page = re.sub(_link(_EXTRAS), "", page)
    return page
