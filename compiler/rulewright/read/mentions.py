"""Finds the attachments that a text names, in whatever syntax: Markdown, HTML, CSS or YAML."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from html import unescape
from posixpath import basename, relpath, splitext
from urllib.parse import unquote

_ESCAPED = re.compile(r"\\([!-\-:-@\[\]-`{-~])")
_IN_NAME = re.compile(r"[\w.-]")
_IN_PATH = re.compile(r"[\w./-]")


def _plain(text: str) -> str:
    text = _ESCAPED.sub(r"\1", unquote(unescape(text)))
    return unicodedata.normalize("NFC", re.sub(r"\\+", "/", text)).lower()


class Mentions:
    def __init__(self, attachments: Iterable[str]) -> None:
        """Each is a path within docs/. One without a suffix, such as CNAME, is never found."""
        self._by_name: dict[str, list[str]] = {}
        for path in attachments:
            self._by_name.setdefault(_plain(basename(path)), []).append(path)
        suffixes = {re.escape(suffix) for name in self._by_name if (suffix := splitext(name)[1])}
        self._suffix = re.compile(rf"(?:{'|'.join(suffixes) or '(?!)'})(?![^\W_])", re.IGNORECASE)
        self._lengths = sorted({len(name) for name in self._by_name}, reverse=True)

    def might_be_in(self, text: str) -> bool:
        return bool(self._suffix.search(text))

    def used(self, text: str, *folders: str) -> set[str]:
        """Those that it names by their path from one of the `folders`, or from the site's root."""
        return {path for exact, _ in self._found(text, folders) for path in exact}

    def hinted(self, text: str, *folders: str) -> set[str]:
        """The same, but where a path leads nowhere, every file of that name.

        Nothing checks the paths of a draft, and Obsidian needs only a file's name.
        """
        return {path for exact, named in self._found(text, folders) for path in exact or named}

    def _found(self, text: str, folders: tuple[str, ...]) -> Iterator[tuple[list[str], list[str]]]:
        text = _plain(text) if self.might_be_in(text) else ""
        for end in (suffix.end() for suffix in self._suffix.finditer(text)):
            for start in (end - length for length in self._lengths if length <= end):
                named = self._by_name.get(text[start:end])
                if named and not (start and _IN_NAME.match(text, start - 1)):
                    before = text[max(end - 1000, 0) : end]
                    yield _led_to(before, named, folders), named
                    # `old map.png` does not name map.png too.
                    break


def _led_to(before: str, paths: list[str], folders: tuple[str, ...]) -> list[str]:
    """Those of the `paths` that the path with which `before` ends leads to."""

    def ends_with(path: str, boundary: re.Pattern[str]) -> bool:
        rest = before.removesuffix(_plain(path))
        rest = rest[:-2] if rest.endswith("./") and not rest.endswith("../") else rest
        return rest != before and not boundary.match(rest[-1:])

    for folder in folders:
        start = f"/{folder}"
        if found := [p for p in paths if ends_with(relpath(f"/{p}", start), _IN_PATH)]:
            return found
    whole = [path for path in paths if ends_with(path, _IN_NAME)]
    return [path for path in whole if len(path) == max(map(len, whole))]
