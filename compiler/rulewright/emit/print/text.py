"""Text for the templates: flat runs that carry their own style, and the anchors they link to."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from string import Formatter
from typing import Any, Literal, NamedTuple, Protocol

from rulewright.i18n import gettext, pgettext
from rulewright.model.book import Game, Rulebook
from rulewright.model.keys import Key, Target
from rulewright.views.credit import address_after
from rulewright.views.entries import has_entries
from rulewright.views.references import rulings_about

# A plain string, or its "text" with any of: bold, italic, raised, lowered, struck, code, faint,
# accent, mark, url, picture, and to, page and cite, which reference.py fills in.
Run = str | dict[str, Any]
Text = list[Run]
# A paragraph, a table or the like. Its "kind" names the function in blocks.typ that sets it.
Block = dict[str, Any]

NBSP = "\u00a0"
# Stands for a page's number until that is known, and is at least as wide.
PAGE_PLACEHOLDER = "000"
_WEB = re.compile(r"(?:https?|mailto):.{1,2000}", re.IGNORECASE)
as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Omission(NamedTuple):
    """Something that print cannot set. Searching `file` for `typed` gives its position."""

    file: str
    typed: str
    message: str
    hint: str


class Measurer(Protocol):
    """Measures blocks and pictures with Typst, and collects what could not be printed."""

    omissions: set[Omission]

    def heights(self, name: str, samples: Sequence[str]) -> list[float]:
        """In points, for the JSON of each block and its width. `name` is for the cache."""

    def picture(self, path: str) -> tuple[float, float] | str:
        """The width and height of a picture within docs/, or why it cannot be set."""


def styled(text: str, **style: object) -> Run:
    chosen = {name: value for name, value in style.items() if value}
    return {"text": text} | chosen if chosen else text


def restyled(text: Text, **style: object) -> Text:
    return [styled(run, **style) if isinstance(run, str) else run | style for run in text]


def plain(text: Text) -> str:
    return "".join(run if isinstance(run, str) else run["text"] for run in text)


def joined(texts: Iterable[Text], between: str) -> Text:
    return [run for text in texts for run in (between, *text)][1:]


def formatted(message: str, /, **values: Text) -> Text:
    """A translated message, with styled text in place of each `{name}`."""
    text: Text = []
    for literal, name, _, _ in Formatter().parse(message):
        if literal:
            text.append(literal)
        if name:
            text += values[name]
    return text


def lead_in(title: str) -> str:
    """A label for the text that follows it on the same line."""
    return gettext("{label}:", label=title) + " " if title else ""


def run_in_heading(title: str) -> Run:
    # Translators: a heading that opens its paragraph, on the same line.
    return styled(pgettext("run-in heading", "{title}.", title=title) + " ", bold=True, italic=True)


def with_unit(title: str, unit: str) -> str:
    return gettext("{title} ({unit})", title=title, unit=unit) if unit else title


def printed_address(text: Text, url: str) -> Text:
    """What follows the web link that `text` ends with, since paper cannot be clicked."""
    own = takewhile(lambda run: isinstance(run, dict) and run.get("url") == url, reversed(text))
    address = address_after(plain([*own][::-1]), url) if url else ""
    return [styled(address, faint=True)] if address else []


def web_address(href: str) -> str:
    """The address if a PDF reader can follow it; a relative one means nothing outside the site."""
    return href if _WEB.fullmatch(href) else ""


def label(target: Target) -> str:
    """A target's anchor. A link to an anchor that is not in the document becomes plain text."""
    return f"{target.kind}:{target.page}#{target.row}"


def note_label(file: str, number: int) -> str:
    return f"note:{file}#{number}"


def ruling_label(number: int) -> str:
    return f"ruling:#{number}"


def ruling_mark(number: int) -> str:
    # Translators: the short name of a ruling, as printed beside what it is about.
    return gettext("R{number}", number=number)


def page_reference(anchor: str, template: str = "{number}", **style: object) -> Run:
    """A page reference. reference.py fills in the template's `{number}` once it is known."""
    return styled(template.format(number=PAGE_PLACEHOLDER), to=anchor, page=template, **style)


class PrintContext:
    """What laying out one PDF needs. With `linked` off, it has no links or page references."""

    def __init__(
        self, book: Rulebook, game: Game, measurer: Measurer, *, linked: bool = True
    ) -> None:
        self.book, self.game, self.measurer, self.linked = book, game, measurer, linked
        self._rulings = rulings_about(book) if "rulings" in game.design.parts else {}
        self.ruled_rows = {(target.page, target.row) for target in self._rulings}
        # The file whose text is being set.
        self.source = game.source
        self._has_entries: dict[Key, bool] = {}

    def link(self, text: str, target: Target) -> Run:
        return styled(text, to=self.linked and label(target), url=target.web_address)

    def cite(self, anchor: str, when: Literal["always", "elsewhere", "once"] = "elsewhere") -> Text:
        """A page reference. "elsewhere" drops one to its own page; "once" also drops repeats."""
        if not self.linked:
            return []
        # Translators: follows a link. The space is a no-break space.
        return [page_reference(anchor, " " + gettext("(page\u00a0{number})"), cite=when)]

    def is_cited_in_cells(self, target: Target) -> bool:
        """In a cell, only a link to a table or to an entry gets a page reference."""
        if target.row and target.page not in self._has_entries:
            self._has_entries[target.page] = has_entries(self.book.tables[target.page])
        return not target.row or self._has_entries[target.page]

    def marks(self, *targets: Target) -> Text:
        """A mark for each of this game's rulings about any of these targets."""
        numbers = {
            cited.number
            for target in targets
            for cited in self._rulings.get(target, ())
            if cited.game == self.game.name
        }
        return [
            styled(
                (" " if position > 1 else NBSP) + ruling_mark(n),
                mark=True,
                to=self.linked and ruling_label(n),
            )
            for position, n in enumerate(sorted(numbers))
        ]

    def ruling_mark(self, target: Target) -> Text:
        """The mark of the ruling that a link leads to, if the book has it."""
        ids = [ruling.id for ruling in self.game.rulings] if self._rulings else []
        if target.game != self.game.name or target.heading not in ids:
            return []
        number = ids.index(target.heading) + 1
        return [
            styled(NBSP + ruling_mark(number), mark=True, to=self.linked and ruling_label(number))
        ]

    def omit(self, typed: str, message: str, hint: str) -> None:
        self.measurer.omissions.add(Omission(self.source, typed, message, hint))
