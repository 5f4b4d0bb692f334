"""Brings a PO file up to date with a game's texts, and loses none of the work in it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from difflib import SequenceMatcher
from typing import TypeVar

from babel import Locale
from babel.messages.catalog import Message

from rulewright.i18n.po_writer import ExtendedCatalog, new_catalog, written
from rulewright.layers.translation.texts import Texts, key_of
from rulewright.model.translation import Progress
from rulewright.read.translations import PoFile

T = TypeVar("T")
_MOST_COMMENTS = 4
# Comparing texts is slow, so an entry is held against this many in its place at most.
_MOST_COMPARED = 50
_ALIKE = 0.6
_HEADER = """\
# The game's texts in {language}. `rulewright translate {tag}` keeps this file up to date.
# Keep each [[link]], {{hole}} and roll as it is. A link's label, after its |, may change.
#"""


def progress(texts: Texts, file: PoFile | None) -> Progress:
    entries = [message for message in file.catalog if message.id] if file else []
    fuzzy = {key_of(m.id) for m in entries if m.fuzzy and m.string}
    changed = (fuzzy | _predecessors(texts, entries).keys()) & texts.sources.keys()
    return Progress(len(texts.sources), len(texts.used), len(changed - texts.used.keys()))


def _predecessors(texts: Texts, entries: list[Message]) -> dict[str, Message]:
    """For each text without a translation, the entry that was most likely made for it."""
    left = [m for m in entries if m.string and not m.context and key_of(m.id) not in texts.sources]
    if not left:
        return {}
    known = {key_of(m.id) for m in entries if m.string and not m.context}
    new: dict[str, list[str]] = {}
    for key in (key for key in texts.sources if key not in known and key not in texts.used):
        for use in texts.uses[key]:
            for name in (use.comment, use.place):
                new.setdefault(name, []).append(key)
    pairs = []
    for number, message in enumerate(left):
        matcher = SequenceMatcher(None, b=key_of(message.id)[:500], autojunk=False)
        for comment in message.auto_comments:
            same = new.get(comment, [])
            for key in (same + new.get(comment.partition(": ")[0], []))[:_MOST_COMPARED]:
                matcher.set_seq1(key[:500])
                # What alone stands in the very place of the old text has replaced it.
                least = 0 if same == [key] else _ALIKE
                if matcher.quick_ratio() >= least and (ratio := matcher.ratio()) >= least:
                    pairs.append((-ratio - (key in same), number, key))
    found: dict[str, Message] = {}
    taken: set[int] = set()
    for _, number, key in sorted(pairs):
        if key not in found and number not in taken:
            found[key] = left[number]
            taken.add(number)
    return found


def updated(tag: str, typed_language: str, texts: Texts, file: PoFile | None) -> bytes:
    """A text that a pack translates is left to that, unless the file has it too."""
    catalog = _empty(tag, file)
    # Poedit has to guess it otherwise.
    source_language = {"X-Source-Language": typed_language.replace("-", "_")}
    catalog.extensions = (file.extensions() if file else {}) | source_language
    current = [message for message in file.catalog if message.id] if file else []
    obsolete = list(file.catalog.obsolete.values()) if file else []
    # A text that has come back gets its translation again.
    ranked = sorted([*obsolete, *current], key=lambda m: (bool(m.string), not m.fuzzy))
    entries = {(m.context, key_of(m.id)): m for m in ranked}
    contexts: dict[str, list[str]] = {}
    for context, key in entries:
        contexts.setdefault(key, []).extend([context] if context else [])
    before = _predecessors(texts, list(entries.values()))
    for key, source in texts.sources.items():
        if key in texts.used and (None, key) not in entries and not contexts.get(key):
            continue
        for context in (None, *contexts.get(key, ())):
            uses = [use for use in texts.uses[key] if context in (None, use.place)]
            if not uses:
                continue
            old = entries.pop((context, key), None)
            message = _copy(source, old, context)
            if old and old.fuzzy and file and (previous := file.previous(old)):
                message.previous_id = [previous]
            if not message.string and not context and (former := before.get(key)):
                message = _copy(source, former, None)
                message.flags.add("fuzzy")
                message.previous_id = [str(former.id)]
            message.locations = [(name, 0) for name in _few(use.file for use in uses)]
            message.auto_comments = _few(use.comment for use in uses)
            catalog[source] = message
    for message in entries.values():
        if message.string or message.user_comments:
            kept = _copy(str(message.id), message, message.context)
            catalog.obsolete[str(len(catalog.obsolete))] = kept
    return written(catalog)


def published(tag: str, texts: Texts) -> bytes:
    """The translations that were used, and nothing else of their file."""
    catalog = _empty(tag, None)
    # The same sources must give the same pack on any day.
    catalog.creation_date = catalog.revision_date = datetime(1970, 1, 1, tzinfo=UTC)
    for key, entries in texts.used.items():
        for context, (_, message) in entries.items():
            bare = Message("", message.string)
            catalog[texts.sources[key]] = _copy(texts.sources[key], bare, context)
    return written(catalog)


def _few(items: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(items))[:_MOST_COMMENTS]


def _copy(source: str, old: Message | None, context: str | None) -> Message:
    message = Message(source, old.string if old else "", context=context)
    message.user_comments = list(old.user_comments) if old else []
    # A hole is no format of Python's, whatever Babel takes it for.
    message.flags = {flag for flag in old.flags if not flag.endswith("-format")} if old else set()
    return message


def _empty(tag: str, file: PoFile | None) -> ExtendedCatalog:
    header = _HEADER.format(language=Locale.parse(tag, sep="-").english_name, tag=tag)
    catalog = new_catalog(tag, header, "rules", "1")
    if file and any(line.startswith('"Content-Type') for line in file.lines):
        catalog.mime_headers = file.catalog.mime_headers
        catalog.header_comment = file.catalog.header_comment
    return catalog
