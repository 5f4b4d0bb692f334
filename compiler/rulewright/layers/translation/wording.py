"""A translation's part in resolving: the names of rows, and the texts within expressions."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace

from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.program import LABEL
from rulewright.layers.translation.flow import (
    LITERAL,
    LOOP,
    MADE,
    Flow,
    Slot,
    literal_of,
    makes_text,
)
from rulewright.layers.translation.texts import Texts, Use
from rulewright.model.book import Rulebook
from rulewright.model.comments import without_comments
from rulewright.model.expressions import (
    Comprehension,
    Constant,
    Expression,
    ListOf,
    Node,
    Variable,
    with_operands,
)
from rulewright.model.keys import Target
from rulewright.model.tables import own_name_column
from rulewright.names import slug
from rulewright.resolve.catalog import PendingTable, Wording
from rulewright.runtime.tables import fold


class TranslatedWording(Wording):
    def __init__(
        self,
        book: Rulebook,
        games: Collection[str],
        texts: Texts,
        flow: Flow,
        labels: Mapping[Slot, dict[str, str]],
    ) -> None:
        """`book` is the original. Every text is asked for here, before any resolving."""
        self.book, self.texts, self.flow, self.labels = book, texts, flow, dict(labels)
        self._words: dict[Slot, str] = {}
        for key, slots in (pair for pair in flow.words.items() if pair[0].game in games):
            owner = book.tables.get(key) or book.formulas[key]
            for slot in (slot for slot in slots if slot not in flow.rolled):
                is_loop = slot.owner == LOOP
                detail = "a word in a rule's explanation" if is_loop else "a text in a formula"
                if len(slot.name) > 2 or not is_loop:
                    self._words[slot] = texts.say(slot.name, Use(owner.source, key.name, detail))
        for slot, said in self._words.items():
            if slot in flow.fixed and said != slot.name:
                self.labels[slot] = {slot.name: said}
        self._aliases = {
            (table.key, alias): texts.say(alias, Use(table.source, f"{table.name}.aliases", at))
            for table in book.tables.values()
            if table.game in games
            for row in table.rows.values()
            for alias, at in ((alias, f"row {row.id}") for alias in row.aliases)
            # The others are former ids.
            if alias != slug(alias)
        }

    @property
    def every_label(self) -> dict[str, str]:
        return {text: label for some in self.labels.values() for text, label in some.items()}

    def name_rows(self, pending: PendingTable) -> None:
        first = min(pending.columns.values(), key=lambda column: column.type.weighs)
        named_by = [c for c in (own_name_column(pending.columns), first) if c and c.type.free_text]
        rows = pending.located["rows"].value
        for row in self.book.tables[pending.key].rows.values():
            ids = pending.ids_by_name.setdefault(fold(row.name), [])
            ids += [] if row.id in ids else [row.id]
            name, entered = pending.names[row.id], rows[pending.places[row.id]]
            for column in named_by:
                cell = entered.get(column.name)
                if isinstance(cell, str) and without_comments(cell).strip() == name.strip():
                    pending.names[row.id] = column.translations.get(name) or column.label(name)
                    break

    def index_rows(self, pending: PendingTable) -> None:
        is_sought = pending.name in self.flow.looked_up
        for row in self.book.tables[pending.key].rows.values():
            name, old = fold(pending.names[row.id]), (row.id, row.name, *row.aliases)
            # A translated name may be another row's in the original, where refs are typed.
            if name not in map(fold, old) and row.id in pending.ids_by_name.get(name, ()):
                pending.ids_by_name[name].remove(row.id)
            said = [self._aliases.get((pending.key, alias), alias) for alias in row.aliases]
            # An alias is an anchor too.
            kept = old[1:] if is_sought else [slug(a) for a in row.aliases if a not in said]
            aliases = (alias for alias in (*said, *kept) if alias and fold(alias) != name)
            pending.aliases[row.id] = tuple(dict.fromkeys(aliases))

    def anchors_from(self, chapter: Target, text: str) -> str:
        page = self.book.games[chapter.game].chapters.get(chapter.name)
        return page.text.source if page else text

    def expression(self, checked: Expression) -> Expression:
        return checked._replace(tree=self._node(checked.tree, self._labels_in(checked)))

    def shown(self, checked: Expression) -> Expression:
        return checked._replace(tree=_labelled(checked.tree, self._labels_in(checked)))

    def _labels_in(self, checked: Expression) -> dict[str, str]:
        """For what it joins into a new text, unless some rule depends on that."""
        made = Slot(MADE, checked.source)
        slots = () if made in self.flow.fixed else self.flow.reaching([made], into_tables=False)
        return {t: s for slot in sorted(slots) for t, s in self.labels.get(slot, {}).items()}

    def _node(self, node: Node, labels: dict[str, str]) -> Node:
        if (text := literal_of(node)) and isinstance(node, Constant):
            slot = Slot(LITERAL, text)
            if slot in self.flow.fixed:
                return replace(node, label=self._words.get(slot) or self.texts.known(text))
            said = self._words.get(slot, text)
            return Constant(replace(node.type, choices=(said,)), said)
        if isinstance(node, Variable):
            return self._variable(node)
        operands = [self._node(operand, labels) for operand in node.operands]
        if makes_text(node):
            operands = [_labelled(operand, labels) for operand in operands]
        node = with_operands(node, operands)
        if isinstance(node, Comprehension):
            clauses = (c._replace(variable=self._variable(c.variable)) for c in node.clauses)
            return replace(node, clauses=tuple(clauses))
        return node

    def _variable(self, node: Variable) -> Variable:
        return replace(node, title=self._words.get(Slot(LOOP, node.title), node.title))


def _labelled(node: Node, labels: dict[str, str]) -> Node:
    """The same value as readers see it."""
    one = kinds.item_of(node.type) if node.type.kind == "list" else node.type
    if one.kind != "text" or makes_text(node) or not labels:
        return node
    if isinstance(node, Constant):
        return Constant(kinds.TEXT, node.label) if node.label else node
    if isinstance(node, ListOf):
        return replace(node, items=tuple(_labelled(item, labels) for item in node.items))
    pairs = [pair for pair in labels.items() if not one.choices or pair[0] in one.choices]
    return fn.call(LABEL, node, Constant(kinds.TEXT, json.dumps(pairs))) if pairs else node
