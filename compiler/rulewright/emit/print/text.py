"""Text for the templates: flat runs that carry their own style, and the places they link to."""

import re
from collections.abc import Iterable
from typing import Any

from rulewright.model.book import Game, Rulebook
from rulewright.model.keys import Target
from rulewright.views.references import rulings_about

# A plain string, or its "text" with any of: bold, italic, code, faint, mark, to, page, url.
Run = str | dict[str, Any]
Text = list[Run]
# A paragraph, a table or the like. Its "kind" names the function in blocks.typ that sets it.
Block = dict[str, Any]

# Keeps a mark on the line of what it marks.
GLUE = "\u00a0"
_WEB = re.compile(r"(?:https?|mailto):.{1,2000}", re.IGNORECASE)


def styled(text: str, **style: object) -> Run:
    chosen = {name: value for name, value in style.items() if value}
    return {"text": text} | chosen if chosen else text


def plain(text: Text) -> str:
    return "".join(run if isinstance(run, str) else run["text"] for run in text)


def joined(texts: Iterable[Text], between: str) -> Text:
    return [run for text in texts for run in (between, *text)][1:]


def web_address(href: str) -> str:
    """The address if a PDF reader can follow it; a relative one means nothing outside the site."""
    return href if _WEB.fullmatch(href) else ""


class Places:
    """The link targets of one PDF. With `linked` off, the PDF has no internal links."""

    def __init__(self, book: Rulebook, game: Game, *, linked: bool = True) -> None:
        self.book, self.game, self.linked = book, game, linked
        self._rulings = rulings_about(book)
        self.ruled_rows = {(target.page, target.row) for target in self._rulings}
        self._labels: dict[Target, str] = {}
        self._rows: list[tuple[Target, Block]] = []

    def label(self, target: Target) -> str:
        """The label of a place, or nothing if it is not in this document."""
        if not self.linked or target.game != self.game.name or target.kind == "sheet":
            return ""
        if target.kind == "rulings" and not self.game.rulings:
            return ""
        if target.kind in ("game", "rulings"):
            return target.kind
        place = Target(target.kind, target.game, target.name, target.row)
        return self._labels.setdefault(place, f"p{len(self._labels)}")

    def link(self, text: str, target: Target) -> Run:
        return styled(text, to=self.label(target))

    def marks(self, *targets: Target) -> Text:
        """A mark for each of this game's rulings about any of these places."""
        numbers = {
            cited.number
            for target in targets
            for cited in self._rulings.get(target, ())
            if cited.game == self.game.name
        }
        return [
            styled(
                f"{' ' if place > 1 else GLUE}R{n}", mark=True, to=self.linked and ruling_label(n)
            )
            for place, n in enumerate(sorted(numbers))
        ]

    def offer(self, target: Target, row: Block) -> None:
        """Say where a row is printed. Labels are slow to set, so only those in use are kept."""
        self._rows.append((target, row))

    def label_rows(self) -> None:
        """Call this once every link has been made."""
        for target, row in self._rows:
            if target in self._labels:
                row["label"] = self._labels[target]


def ruling_label(number: int) -> str:
    return f"r{number}"
