"""The words that readers see, through gettext. web/i18n/gettext.ts is its twin for the scripts.

A message is a whole sentence or label in English, with `{name}` for each value. Given no values, it
keeps those as they are. Messages to authors are not translated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

_translations = [NullTranslations()]


@contextmanager
def translated(translations: NullTranslations) -> Iterator[None]:
    """Whatever is loaded or built meanwhile, in any thread, has these words."""
    _translations.append(translations)
    try:
        yield
    finally:
        _translations.pop()


def current() -> NullTranslations:
    return _translations[-1]


def is_translated() -> bool:
    return len(_translations) > 1


def language() -> str:
    """The catalogue's own `Language`, as HTML and `Intl` spell it: `pt-BR`."""
    return _translations[-1].info().get("language", "en").replace("_", "-")


def is_english() -> bool:
    return language().partition("-")[0] == "en"


def gettext(message: str, /, **values: object) -> str:
    text = _translations[-1].gettext(message)
    return text.format_map(values) if values else text


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a message whose English has several meanings."""
    text = _translations[-1].pgettext(context, message)
    return text.format_map(values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`{count}` is the number as `format_count` spells it, unless `values` has another spelling."""
    text = _translations[-1].ngettext(singular, plural, count)
    return text.format_map({"count": format_count(count)} | values)


def format_count(count: int) -> str:
    """With its thousands set apart: `1,500`."""
    if is_english():
        return f"{count:,}"
    from babel import Locale, numbers

    return numbers.format_decimal(count, locale=Locale.parse(language(), sep="-"))


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is declared. `gettext` translates it when used."""
    return message
