"""The index: the names and terms that a volume's body lists as it is set."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rulewright.emit.print import flow
from rulewright.emit.print.boxes import Box, KeepGroup
from rulewright.emit.print.flow import TextArea
from rulewright.emit.print.markdown import paragraph
from rulewright.emit.print.measure import extent, has_known_widths
from rulewright.emit.print.papers import Paper
from rulewright.emit.print.text import Text, label, page_reference, plain
from rulewright.i18n import alphabet, english, is_english
from rulewright.model.design import IndexChoices
from rulewright.model.keys import Target
from rulewright.model.prose import Prose
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import slug

# The most page numbers that the index gives for one name.
MAX_INDEX_PAGES = 12
# In characters: a longer name is left out.
_MAX_NAME_LENGTH = 48
# In words: the longest name of a row or a title, and the longest term from a heading or the text.
_NAME_WORDS, _TERM_WORDS = 4, 3
# A table lists named things if this share of its rows' names read as names.
_MOSTLY = 0.75
# A heading that is used this often, such as "Example", tells a reader nothing.
_COMMON = 4
# A book with more terms in bold than this uses it for emphasis too, so a term must recur.
_MUCH_BOLD = 100
_SIZE = 8.5
_SENTENCE = re.compile(r"[?!;:=…\n]|[^\W\d_]{3}\.+$")
_REMARK = re.compile(r" \([^()]*\)$")
_TERM = re.compile(r"[^\W\d_]{2}(?:[^\W\d]|[-’' ])*[^\W\d_]")


class Index:
    def __init__(self, choices: IndexChoices) -> None:
        self._choices = choices
        # Each is a name, or a term of the chapters, with an anchor.
        self._names: list[tuple[str, str]] = []
        self._headings: list[tuple[str, str]] = []
        self._bold: dict[str, tuple[str, str]] = {}
        # How often each term is bold. One that opens a paragraph is defined there: it counts twice.
        self._stressed = Counter[str]()
        self._added: list[tuple[str, str]] = []
        self._anchors = 0

    def add_title(self, title: str, anchor: str) -> None:
        """Of a table or a formula, without a remark in brackets."""
        if _is_name(name := _REMARK.sub("", title), _NAME_WORDS):
            self._names.append((name, anchor))

    def add_heading(self, title: str, anchor: str) -> None:
        if title[:1].isalpha() and _is_name(title, _TERM_WORDS):
            self._headings.append((title, anchor))

    def add_rows(self, table: GameTable, rows: Sequence[TableRow], *, entries: bool) -> None:
        """By their names and aliases, if they are entries or the table is one of named things."""
        chosen = self._choices.tables.get(table.key)
        if chosen is False or not (chosen or entries or _lists_names(table)):
            return
        for row in rows:
            is_named = row.cells[table.name_column.name] is not None
            own = row.name if chosen or entries else _REMARK.sub("", row.name)
            if is_named and (chosen or entries or _is_name(own, _NAME_WORDS)):
                others = (alias for alias in row.aliases if alias != slug(alias))
                anchor = label(Target.table(table.key, row.id))
                self._names += ((name, anchor) for name in (own, *others))

    def add_terms(self, boxes: Iterable[Box]) -> None:
        """Where a chapter first has a term in bold, and wherever it has one of the author's."""
        added = [(term, _mention(term)) for term in self._choices.add]
        for box in (box for box in boxes if box.block.get("in_chapter")):
            for place, term in () if "title" in box.block else _bold_terms(box.block["text"]):
                self._stressed[term.casefold()] += 1 if place else 2
                if term.casefold() not in self._bold:
                    self._bold[term.casefold()] = (term[0].upper() + term[1:], self._anchor(box))
            words = plain(box.block["text"]) if added else ""
            self._added += ((term, self._anchor(box)) for term, one in added if one.search(words))

    def _anchor(self, box: Box) -> str:
        self._anchors += 1
        box.labels += (f"term:#{self._anchors}",)
        return box.labels[-1]

    def _lines(self) -> dict[str, tuple[str, dict[str, None]]]:
        """By its sort key, each name with its anchors."""
        uses = Counter(title for title, _ in self._headings)
        least = 2 if len(self._bold) > _MUCH_BOLD else 1
        terms = [
            *(pair for pair in self._headings if uses[pair[0]] < _COMMON),
            *(pair for key, pair in self._bold.items() if self._stressed[key] >= least),
        ]
        chosen = [
            (name, anchor)
            for name, anchor in (*self._names, *terms)
            if len(name) <= _MAX_NAME_LENGTH and any(map(str.isalpha, name))
        ]
        omitted = {_filed(name).casefold() for name in self._choices.omit}
        filed = [(_filed(name), anchor) for name, anchor in (*self._added, *chosen)]
        filed = [pair for pair in filed if pair[0].casefold() not in omitted]
        # Of two spellings, the first that is not all capitals.
        spellings: dict[str, str] = {}
        for name in sorted((name for name, _ in filed), key=str.isupper):
            spellings.setdefault(name.casefold(), name)
        term_anchors = {anchor for _, anchor in terms}
        found: dict[str, tuple[str, dict[str, None]]] = {}
        for name, anchor in filed:
            key = name.casefold()
            if anchor in term_anchors and is_english():
                # "Clock", "The clock" and "Clocks" are one term.
                bare = key.removesuffix(", the")
                key = next(one for one in (f"{bare}s", bare, key) if one in spellings)
            shown = spellings[key]
            found.setdefault(alphabet.sort_key(shown), (shown, {}))[1][anchor] = None
        return found

    def groups(self, paper: Paper, area: TextArea) -> list[KeepGroup]:
        count = paper.columns + 1
        area = area._replace(column_width=paper.column(count), size=_SIZE)
        found, groups = self._lines(), []
        for initial, keys in groupby(sorted(found), alphabet.initial):
            groups.append(KeepGroup(flow.heading([initial], 4, area), count))
            groups += (KeepGroup([_line(*found[key], area)], count) for key in keys)
        return groups


def _line(name: str, anchors: Iterable[str], area: TextArea) -> Box:
    text = [name, *(page_reference(anchor, ", {number}", cite="index") for anchor in anchors)]
    block = paragraph(text, size=_SIZE, hangs=True)
    # It is measured with the most pages that it can show, unless it surely takes one line.
    shown = text[: 1 + MAX_INDEX_PAGES]
    short = has_known_widths(name) and extent(shown).lines[0] * _SIZE < area.column_width * 0.85
    return Box(
        block, 4.4, samples=[(block | {"text": ["0"] if short else shown}, area.column_width)]
    )


def _lists_names(table: GameTable) -> bool:
    """Not results to roll for nor the steps of a scale, unless each is described."""
    first, *others = table.columns.values()
    described = any(c.type.free_text for c in (first, *others) if c is not table.name_column)
    if table.rolls:
        is_list = bool(table.rolled_apart) or not described
    else:
        is_list = bool(table.key_column) or (first.type.numeric and not _has_sentences(table))
    if is_list or not table.name_column.type.free_text:
        return False
    names = sum(_is_name(_REMARK.sub("", row.name), _NAME_WORDS) for row in table.rows.values())
    return names >= _MOSTLY * len(table.rows)


def _has_sentences(table: GameTable) -> bool:
    """Whether most rows have a text that is longer than a name, as numbered spells do."""
    cells = (row.cells.values() for row in table.rows.values())
    texts = ([one.source if isinstance(one, Prose) else one for one in some] for some in cells)
    long = sum(
        any(isinstance(t, str) and len(t) > _MAX_NAME_LENGTH for t in some) for some in texts
    )
    return long >= _MOSTLY * len(table.rows)


def _is_name(text: str, most_words: int) -> bool:
    """Whether a reader would look it up, as "Rope" and not "A day" or "You are lost."."""
    is_phrase = is_english() and english.is_phrase(text)
    return len(text.split()) <= most_words and not (is_phrase or _SENTENCE.search(text))


def _bold_terms(text: Text) -> Iterator[tuple[int, str]]:
    """Each with the number of runs before it."""
    for place, run in enumerate(text):
        term = run["text"].strip() if isinstance(run, dict) and "bold" in run else ""
        if _TERM.fullmatch(term) and _is_name(term, _TERM_WORDS):
            yield place, term


def _mention(term: str) -> re.Pattern[str]:
    words = r"\s+".join(map(re.escape, term.split()))
    ending = "(?:e?s)?" if is_english() else ""
    # Scripts that put no spaces between words start at U+0E00.
    letter = r"[^\W\u0e00-\U0010ffff]"
    return re.compile(rf"(?<!{letter}){words}{ending}(?!{letter})", re.IGNORECASE)


def _filed(name: str) -> str:
    return english.filed(name) if is_english() else name
