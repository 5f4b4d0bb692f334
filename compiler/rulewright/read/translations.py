"""The PO files that hold a game's texts in other languages."""

import io
import re
from itertools import takewhile
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

_KEYWORD = r"(?:msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]+\])?)"
# Babel drops the first and last character of a text without asking whether they are quotes.
_LINE = re.compile(rf'\s*(?:#.*|(?:{_KEYWORD}\s+)?"(?:[^"\\]|\\[\\"nrt])*")?\s*')
# Earlier originals, which Babel cannot read, and references, which it reads slowly.
_UNREAD = re.compile(r"^#(?:~?\||:).*$", re.MULTILINE)
_QUOTES = 'Each text goes in straight quotes. Within one, write \\" for a quote, \\\\ for \\.'
_MAY_FOLLOW = {"msgstr": ("msgctxt", "msgid"), "msgctxt": ("msgid",), "msgid": ("msgstr",)}
_PAIRS = "Each text is a `msgid` line, with its translation in a `msgstr` line below."


class PoFile(NamedTuple):
    name: str
    lines: list[str]
    catalog: Catalog

    def position(self, message: Message) -> Position:
        """That of its translation."""
        below = range((message.lineno or 1) - 1, len(self.lines))
        at = next((n for n in below if self.lines[n].lstrip().startswith("msgstr")), below.start)
        return Position(self.name, at + 1, 1, self.lines[at])

    def extensions(self) -> dict[str, str]:
        """The headers that start with `X-`. Babel does not keep them."""
        header = read_po(io.StringIO(f'msgid "header"\n{self._header()}')).get("header")
        pairs = re.findall(r"(?m)^(X-[\w-]+): *(.*)", str(header.string)) if header else []
        return dict(pairs)

    def _header(self) -> str:
        lines = map(str.strip, self.lines)
        first = next((line for line in lines if line.startswith("msgid")), "")
        rest = [next(lines, ""), *takewhile(lambda line: line.startswith('"'), lines)]
        is_header = first.split() == ["msgid", '""'] and rest[0].startswith("msgstr")
        return "\n".join(rest) if is_header else 'msgstr ""'

    def previous(self, message: Message) -> str:
        """The original that a fuzzy translation was made from. Babel does not read it."""
        end = start = (message.lineno or 1) - 1
        while start and self.lines[start - 1].startswith(("#", "msgctxt")):
            start -= 1
        lines = [line[2:].strip() for line in self.lines[start:end] if line.startswith("#|")]
        if not all(map(_LINE.fullmatch, lines)) or not any(x.startswith("msgid ") for x in lines):
            return ""
        found = read_po(io.StringIO("\n".join([*lines, 'msgstr ""'])))
        return next((one.id for one in found if one.id and isinstance(one.id, str)), "")


def read_po_file(name: str, text: str, *, plurals: bool = False) -> PoFile:
    """Raises ProblemsError. Only the interface's messages have `plurals`."""
    lines = text.split("\n")

    def refused(index: int, message: str, hint: str) -> ProblemsError:
        index = max(min(index, len(lines) - 1), 0)
        position = Position(name, index + 1, 1, lines[index])
        return ProblemsError([Problem(position, Code.BAD_TRANSLATION, message, hint)])

    seen: dict[str, int] = {}
    key, start, state = "", 0, "msgstr"
    for index, line in enumerate(lines):
        if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise refused(index, "this file has a merge conflict", "Keep one of the two versions.")
        if not _LINE.fullmatch(line):
            raise refused(index, "this line is not in the PO format", _QUOTES)
        word, quote, rest = line.strip().partition('"')
        if not quote or word.startswith("#"):
            continue
        word = word.strip()
        word = "msgstr" if plurals and word == "msgstr[0]" else word
        if word == "msgid_plural" or word.startswith("msgstr["):
            if plurals:
                continue
            raise refused(index, "a game's text has no plural forms", "Give it one `msgstr`.")
        if word and word not in _MAY_FOLLOW[state]:
            raise refused(index, f"`{word}` cannot follow `{state}`", _PAIRS)
        if word and state == "msgstr":
            key, start = "", index
        state = word or state
        if state != "msgstr":
            key += "\x04" * (word == "msgid") + rest[:-1]
        elif word and (first := seen.setdefault(key, start)) != start:
            message = f"this text is on line {first + 1} too"
            raise refused(start, message, "Remove one of the two.")
    if state != "msgstr":
        raise refused(start, "this text has no `msgstr`", _PAIRS)
    try:
        catalog = read_po(io.StringIO(_UNREAD.sub("", text)), abort_invalid=True)
    except PoFileError as error:
        raise refused(error.lineno, "this line is not in the PO format", _QUOTES) from None
    except (ValueError, LookupError) as error:
        message = f"this file's header cannot be read: {error}"
        raise refused(0, message, "Correct it, or remove its lines.") from None
    return PoFile(name, lines, catalog)
