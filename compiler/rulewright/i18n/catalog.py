"""The translations in use, as a whole: the part that the scripts need, and a digest for caches."""

import json
from functools import lru_cache
from gettext import NullTranslations
from hashlib import sha256
from typing import NamedTuple

from rulewright.i18n import current, is_translated, language

# Each of CLDR's plural categories that whole numbers have holds one of these.
_COUNTS = (*range(200), 1_000_000)
# The runtimes' errors are declared once, in Python.
_OF_SCRIPTS = ("web/", "compiler/rulewright/runtime/messages.py")


class Catalog(NamedTuple):
    # CLDR's plural categories, in the order of a message's forms.
    plurals: list[str]
    # The forms of each of the scripts' messages that has a translation.
    script_messages: dict[str, list[str]]
    digest: str


def catalog() -> Catalog | None:
    """None where nothing is translated, and then Babel is not loaded."""
    return _catalog(current(), language()) if is_translated() else None


@lru_cache(maxsize=1)
def _catalog(translations: NullTranslations, tag: str) -> Catalog:
    from babel import Locale

    from rulewright.i18n import po

    # Asking for a count of each category spares the scripts a PO file's own rule of plurals.
    category = Locale.parse(tag, sep="-").plural_form
    counts = {"other": 2} | {category(count): count for count in reversed(_COUNTS)}
    every, of_scripts = {}, {}
    for message in (message for message in po.template() if message.id):
        english = [message.id] if isinstance(message.id, str) else list(message.id)
        key = english[0]
        if message.pluralizable:
            forms = [translations.ngettext(key, english[1], count) for count in counts.values()]
        elif message.context:
            forms = [translations.pgettext(message.context, key)]
        else:
            forms = [translations.gettext(key)]
        key = f"{message.context}\x04{key}" if message.context else key
        every[key] = forms
        in_scripts = any(path.startswith(_OF_SCRIPTS) for path, _ in message.locations)
        if in_scripts and not set(english).issuperset(forms):
            of_scripts[key] = forms
    return Catalog(list(counts), of_scripts, sha256(json.dumps([tag, every]).encode()).hexdigest())
