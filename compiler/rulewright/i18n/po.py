"""The interface's PO files: ours for the languages that we ship, and an author's own."""

import io
import re
from collections.abc import Iterable
from copy import deepcopy
from functools import cache, lru_cache
from gettext import GNUTranslations, c2py
from importlib.resources import files
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from rulewright.i18n import po_writer

_TAG = re.compile(r"</?\w+>")
_FOLDER = files("rulewright.i18n")


@lru_cache(maxsize=16)
def parse(text: str) -> Catalog:
    """Of a file that `read_po_file` has accepted. Callers share it, so none may change it."""
    return _read(text)


def _read(text: str) -> Catalog:
    # Babel cannot read the earlier English that other tools keep above an obsolete entry.
    return read_po(io.StringIO(re.sub(r"(?m)^#~\|.*$", "", text)), abort_invalid=True)


@cache
def template() -> Catalog:
    # Its opening remark would become a comment on an author's first message.
    text = (_FOLDER / "template" / "rulewright.pot").read_text("utf-8")
    return parse(text.partition("\n")[2])


def shipped_languages() -> list[str]:
    names = (file.name for file in (_FOLDER / "catalogs").iterdir())
    return sorted(name.removesuffix(".po") for name in names if name.endswith(".po"))


@cache
def _shipped(tag: str) -> Catalog:
    """`pt-BR` has the words of `pt`."""
    file = _FOLDER / "catalogs" / f"{tag.partition('-')[0]}.po"
    return parse(file.read_text("utf-8") if file.is_file() else "")


def forms(text: str | Iterable[str] | None) -> list[str]:
    """A message's English or its translation: one text, or one for each plural."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _fields(text: str) -> set[str]:
    """Raises ValueError for a brace without its partner."""
    return {
        f"{{{name}{'!' + conversion if conversion else ''}{':' + spec if spec else ''}}}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    } | set(_TAG.findall(text))


def _is_die_letter(message: Message) -> bool:
    """It is the one message that may stay empty, since a language has a usual letter."""
    return (message.context or "").startswith("the letter of a die")


def fault(message: Message) -> str:
    """Why a translation cannot be used: its `{values}` and `<tags>` must be the English ones."""
    if _is_die_letter(message):
        is_letter = re.fullmatch(r"(?![xX])[^\W\d_]?", forms(message.string)[0])
        return "" if is_letter else "must be one letter, other than x"
    english = set().union(*map(_fields, forms(message.id)))
    # The form for one may spell its number out, and any form may add it.
    free = {"{count}"} if message.pluralizable else set()
    for text in filter(None, forms(message.string)):
        try:
            found = _fields(text)
        except ValueError:
            return "has a brace without its partner"
        if extra := found - english - free:
            return f"has {min(extra)}, which the English has not"
        if lost := english - found - free:
            return f"lacks {min(lost)}"
    return ""


def has_usable_plurals(catalog: Catalog) -> bool:
    """Whether the rule in its header gives each count one of its forms."""
    try:
        return all(
            0 <= n < catalog.num_plurals for n in map(c2py(catalog.plural_expr), range(1000))
        )
    except (ValueError, ZeroDivisionError):
        return False


def is_usable(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy and not fault(message)


def messages() -> list[Message]:
    """Those that a language has to translate."""
    return [message for message in template() if message.id and not _is_die_letter(message)]


def untranslated(tag: str, own: str) -> list[Message]:
    """The messages that neither we nor the author's file `own` translate."""
    catalogs = (parse(own), _shipped(tag))

    def is_translated(english: Message) -> bool:
        found = (catalog.get(english.id, english.context) for catalog in catalogs)
        return any(one and one.id == english.id and is_usable(one) for one in found)

    return [english for english in messages() if not is_translated(english)]


def new_catalog(tag: str) -> Catalog:
    comment = "# Rulewright's buttons and messages. Keep each {value} and <tag> as it is."
    return po_writer.new_catalog(tag, comment, "Rulewright", "interface")


@lru_cache(maxsize=16)
def translations(tag: str, own: str) -> GNUTranslations:
    """The author's words, then ours, then English."""
    first, second = (_compiled(tag, catalog) for catalog in (parse(own), _shipped(tag)))
    first.add_fallback(second)
    return first


@cache
def empty(tag: str) -> GNUTranslations:
    return _compiled(tag, Catalog())


def _compiled(tag: str, catalog: Catalog) -> GNUTranslations:
    # The rule of plurals is the file's own, since its forms were written for that.
    usable = new_catalog(tag)
    usable.mime_headers = [pair for pair in catalog.mime_headers if pair[0] == "Plural-Forms"]
    for message in catalog:
        english = template().get(message.id, message.context) if message.id else None
        if english and english.id == message.id and is_usable(message):
            usable[message.id] = message
    file = io.BytesIO()
    write_mo(file, usable)
    return GNUTranslations(io.BytesIO(file.getvalue()))


def updated(tag: str, own: str) -> str:
    """An author's file with every message of this release, and all the work that `own` holds."""
    catalog = _read(own) if own else new_catalog(tag)
    # Babel takes the template's own messages, which others read too.
    catalog.update(deepcopy(template()), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.locations = []
    return po_writer.written(catalog).decode()
