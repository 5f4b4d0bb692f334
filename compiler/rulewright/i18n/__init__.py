"""The words that readers see, through gettext. web/i18n/gettext.ts is its twin for the scripts.

A message is a whole sentence or label in English, with `{name}` for each value. Given no values, it
keeps those as they are. Messages to authors are not translated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()
_translations = ContextVar("translations", default=ENGLISH)


@contextmanager
def translated(translations: NullTranslations) -> Iterator[None]:
    """Whatever is loaded or built meanwhile, in this thread, has these words."""
    token = _translations.set(translations)
    try:
        yield
    finally:
        _translations.reset(token)


def current() -> NullTranslations:
    return _translations.get()


def is_translated() -> bool:
    return current() is not ENGLISH


def language() -> str:
    """The catalogue's own `Language`, as HTML and `Intl` spell it: `pt-BR`."""
    return current().info().get("language", "en").replace("_", "-")


def is_english() -> bool:
    return language().partition("-")[0] == "en"


def gettext(message: str, /, **values: object) -> str:
    text = current().gettext(message)
    return text.format_map(values) if values else text


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a message whose English has several meanings."""
    text = current().pgettext(context, message)
    return text.format_map(values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`{count}` is the number as `format_count` spells it, unless `values` has another spelling."""
    text = current().ngettext(singular, plural, count)
    return text.format_map({"count": format_count(count)} | values)


def labelled(label: str, text: str) -> str:
    """`Weight: 2`. French puts a space before the colon."""
    return gettext("{label}: {text}", label=label, text=text)


def with_colon(label: str) -> str:
    return gettext("{label}:", label=label)


def format_count(count: int) -> str:
    """With its thousands set apart: `1,500`."""
    if is_english():
        return f"{count:,}"
    from babel import Locale, numbers

    return numbers.format_decimal(count, locale=Locale.parse(language(), sep="-"))


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is declared. `gettext` translates it when used."""
    return message
