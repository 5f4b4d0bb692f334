"""Lists as a sentence has them. web/i18n/lists.ts is the twin."""

from collections.abc import Iterable
from typing import Literal

from rulewright.i18n import is_english, language


def format_list(items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> str:
    """`a, b and c`, or `a, b or c`. Other languages follow CLDR."""
    texts = list(items)
    if len(texts) < 2:
        return "".join(texts)
    if is_english():
        return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}"
    from babel import Locale, lists

    locale = Locale.parse(language(), sep="-")
    return lists.format_list(texts, "or" if conjunction == "or" else "standard", locale)
