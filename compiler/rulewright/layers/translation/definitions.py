"""A game's definition with its texts in another language. Its rows' cells stay as they were typed.

Each declaration gets `translations`, by which its cells are read, and `labels` for the values that
must not change.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from rulewright.columns.cells import leaves
from rulewright.layers.translation.flow import (
    FIELD,
    WHOLE,
    Flow,
    Slot,
    field_slot,
    formula_slot,
    rule_slot,
    table_slot,
)
from rulewright.layers.translation.markers import has_words
from rulewright.layers.translation.texts import Texts, Use
from rulewright.model.book import Game
from rulewright.model.columns import Column, Value
from rulewright.model.comments import without_comments
from rulewright.model.formulas import Formula
from rulewright.model.prose import Prose
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable
from rulewright.names import title_of
from rulewright.read.document import Document, LocatedValue
from rulewright.resolve.definitions import GameDefinition
from rulewright.runtime.language import respelled

Changes = dict[str, LocatedValue]
# Whole cells, each with what the translator is told of it.
Cells = list[tuple[Value, str]]
_TOLD = {"unit": "unit, as `singular | plural` if they differ"}
_MARKDOWN = ("about", "licence", "note", "printed", "ruling", "reason")


def _holding(located: LocatedValue, value: object) -> LocatedValue:
    return LocatedValue(located.document, located.path, value)


def _changed(located: LocatedValue, changes: Changes, bare: str = "") -> LocatedValue:
    """A value that stands alone, as a step's expression may, becomes the entry `bare`."""
    if not changes:
        return located
    own = dict(located.entries()) if isinstance(located.value, dict) else {bare: located}
    own.pop("", None)
    return located.with_entries(own | changes)


def _each(located: LocatedValue, key: str, one: Callable[[LocatedValue], LocatedValue]) -> Changes:
    some = located[key]
    return {key: some.with_items([one(item) for item in some.items()])} if some else {}


class DefinitionTranslator:
    def __init__(self, texts: Texts, flow: Flow) -> None:
        self.texts, self.flow = texts, flow
        # By slot: what readers see for each value that is the same in every language.
        self.labels: dict[Slot, dict[str, str]] = {}

    def game(self, entered: GameDefinition, game: Game) -> GameDefinition:
        use, title = Use(entered.game.document.file, "game", ""), title_of(game.name)
        changes = self._words(entered.game, use, "credit", "about", "licence", title=title)
        for key, shown in (("tables", game.groups), ("chapters", game.chapter_groups)):
            changes |= self._groups(entered.game, key, use, set(shown.values()))
        changes |= self._index(entered.game["print"], use.being("a word for the book's index"))
        tables = {
            name: self._table(located, game.tables[name])
            for name, located in entered.tables.items()
        }
        formulas = {
            name: self._formula(located, game.formulas[name])
            for name, located in entered.formulas.items()
        }
        rulings = [
            self._ruling(located, ruling.id)
            for located, ruling in zip(entered.rulings.items(), game.rulings, strict=True)
        ]
        sheets = {n: self._sheet(one, game.sheets[n]) for n, one in entered.sheets.entries()}
        return replace(
            entered,
            game=_changed(entered.game, changes),
            tables=tables,
            formulas=formulas,
            rulings=entered.rulings.with_items(rulings) if rulings else entered.rulings,
            sheets=_changed(entered.sheets, sheets),
        )

    def _words(self, located: LocatedValue, use: Use, *keys: str, **absent: str) -> Changes:
        """Those of these entries that have a translation. `absent` has what stands for one."""
        changes = {}
        for key in (*absent, *keys):
            entry = located[key]
            text = without_comments(entry.text).strip() if key in _MARKDOWN else entry.text
            text = text or absent.get(key, "")
            detail = f"{use.detail} {_TOLD.get(key, key)}".strip()
            here = Use(entry.document.file, use.place, detail)
            if (said := self.texts.say(text, here)) != text:
                changes[key] = _holding(entry, said)
        return changes

    def _groups(self, game: LocatedValue, key: str, use: Use, shown: set[str]) -> Changes:
        """The title of a part with only drafts or secrets is held back with them."""
        if not isinstance(game[key].value, dict):
            return {}
        groups: dict[str, list[LocatedValue]] = {}
        for title, some in game[key].entries():
            said = (
                self.texts.say(title, use.being(f"a group of {key}")) if title in shown else title
            )
            groups.setdefault(said, []).extend(some.items())
        return {
            key: game[key].with_entries({t: game[key].with_items(s) for t, s in groups.items()})
        }

    def _index(self, design: LocatedValue, use: Use) -> Changes:
        index, line = design["index"], partial(self._line, use)
        words = _each(index, "add", line) | _each(index, "omit", line)
        return {"print": _changed(design, {"index": _changed(index, words)})} if words else {}

    def _table(self, located: LocatedValue, table: GameTable) -> LocatedValue:
        use = Use(table.source, table.name, "")
        changes = self._words(located, use, "about", title=title_of(table.name))
        is_read = table_slot(table.name, WHOLE) in self.flow.fixed
        if not is_read:
            changes |= self._words(located, use, "template")
        columns = {}
        for name, column in table.columns.items():
            slot = table_slot(table.name, name)
            cells = [(row.cells[name], f"row {row.id}") for row in table.rows.values()]
            # The runtime would put its labels into a text that some rule tests.
            is_kept = is_read and slot in self.flow.reaching([table_slot(table.name, WHOLE)])
            columns[name] = self._column(
                located["columns"][name], column, slot, use.within(name), None if is_kept else cells
            )
        changes["columns"] = _changed(located["columns"], columns)
        changes |= _each(
            located, "charts", lambda c: _changed(c, self._words(c, use.being("chart"), "title"))
        )
        has_notes = any(row.note for row in table.rows.values())
        if has_notes and table_slot(table.name, "note") not in self.flow.fixed:
            changes |= _each(located, "rows", partial(self._noted, use.within("note")))
        return _changed(located, changes)

    def _noted(self, use: Use, row: LocatedValue) -> LocatedValue:
        if not row["note"]:
            return row
        first = row["name"].text or next(iter(row.entries()))[1].text
        return _changed(row, self._words(row, use.being(f"row {first[:60]},"), "note"))

    def _column(
        self, located: LocatedValue, column: Column, slot: Slot, use: Use, cells: Cells | None
    ) -> LocatedValue:
        """With None for `cells`, its values stay as they are."""
        changes = self._words(located, use, "about", "unit", title=column.title)
        if column.dice and not has_words(column.title):
            # Translators are not asked for a heading such as W20.
            notation = respelled("typed_dice", column.title).replace("D", "d")
            changes["title"] = _holding(located["title"], respelled("dice", notation))
        if cells is not None and column.default is not None:
            default = {"": column.default} if column.across else column.default
            cells = [(default, "default"), *cells]
        if column.fields:
            changes |= self._record(located, column, use, cells)
        elif rule := column.rule:
            sees = {
                seen.name: self._column(
                    located["sees"][seen.name],
                    seen,
                    rule_slot(rule.key, seen.name),
                    use.within(seen.name),
                    [],
                )
                for seen in rule.sees
            }
            gives = replace(rule.gives, title=column.title)
            changes["gives"] = self._column(
                located["gives"], gives, rule_slot(rule.key, ""), use, []
            )
            changes |= {"sees": _changed(located["sees"], sees)} if sees else {}
        elif cells is not None:
            changes |= self._values(located, column, slot, use, cells)
        if "translations" in changes or (column.computed and column.type.free_text):
            # The original has been held to it, and a translation need not fit it.
            return located.with_entries(
                {key: part for key, part in located.entries() if key != "pattern"} | changes
            )
        return _changed(located, changes)

    def _record(
        self, located: LocatedValue, column: Column, use: Use, cells: Cells | None
    ) -> Changes:
        fields = {}
        for field in column.fields:
            inner = cells and [(record[field.name], at) for record, at in _items(column, cells)]
            fields[field.name] = self._column(
                located["fields"][field.name],
                replace(field, computed=column.computed),
                field_slot(field.name),
                use.within(field.name),
                inner,
            )
        is_read = Slot(FIELD, WHOLE) in self.flow.fixed
        template = {} if is_read else self._words(located, use, "template")
        return template | {"fields": _changed(located["fields"], fields)}

    def _values(
        self, located: LocatedValue, column: Column, slot: Slot, use: Use, cells: Cells
    ) -> Changes:
        units = column.own.get("units")
        texts: Iterable[tuple[str, str]] = [(choice, "choice") for choice in column.of]
        if isinstance(units, Mapping):
            texts = [(unit, "unit") for unit in units]
        elif column.type.free_text:
            found = ((value, at) for cell, at in cells for _, value in leaves(column, cell))
            texts = ((v.source if isinstance(v, Prose) else v, at) for v, at in found)
        is_fixed = slot in self.flow.fixed or not column.type.free_text
        if column.computed and column.type.free_text:
            # What it is made of is translated, or else has a label.
            said = {text: self.texts.known(text) for text, _ in texts}
            is_fixed = True
        else:
            said = {text: self.texts.say(text, use.being(at)) for text, at in texts}
        if not (said := {text: words for text, words in said.items() if words != text}):
            return {}
        if is_fixed and not (units or (column.computed and slot not in self.flow.fixed)):
            self.labels.setdefault(slot, {}).update(said)
        changes = {"labels": _holding(located, said)} if is_fixed else {}
        if column.type.marked_up or not is_fixed:
            changes["translations"] = _holding(located, said)
        return changes

    def _formula(self, located: LocatedValue, formula: Formula) -> LocatedValue:
        use = Use(located.document.file, formula.name, "")
        changes = self._words(located, use, "about", title=formula.title)
        inputs = {}
        for name, column in formula.inputs.items():
            examples = () if column.result_of else formula.examples
            cells = [(one.given[name], "example") for one in examples if name in one.given]
            slot = formula_slot(formula.name, name)
            inputs[name] = self._column(
                located["inputs"][name], column, slot, use.within(name), cells
            )
        steps = {
            name: self._step(step, use.within(name), title_of(name))
            for name, step in located["steps"].entries()
        }
        changes |= {"inputs": _changed(located["inputs"], inputs)} if inputs else {}
        changes |= {"steps": _changed(located["steps"], steps)} if steps else {}
        if formula.result:
            changes["result"] = self._step(located["result"], use.within("result"), "")
        changes |= _each(located, "requires", lambda r: _changed(r, self._words(r, use, "message")))
        if written := list(located["examples"].items()):
            kept = (self._example(use.being("example"), written[e.place]) for e in formula.examples)
            changes["examples"] = located["examples"].with_items(list(kept))
        return _changed(located, changes)

    def _step(self, located: LocatedValue, use: Use, title: str) -> LocatedValue:
        return _changed(located, self._words(located, use, "about", "unit", title=title), "value")

    def _example(self, use: Use, located: LocatedValue) -> LocatedValue:
        """It has been checked in the original, whose words it expects. Here it is only shown."""
        shown = _changed(located, self._words(located, use, "title"))
        return LocatedValue(Document(use.file, "", []), (), shown.value)

    def _ruling(self, located: LocatedValue, ruling_id: str) -> LocatedValue:
        use = Use(located.document.file, "rulings", f"{ruling_id},")
        changes = self._words(located, use, "title", "printed", "ruling", "reason")
        return _changed(located, changes | {"id": _holding(located["id"], ruling_id)})

    def _sheet(self, located: LocatedValue, sheet: Sheet) -> LocatedValue:
        use = Use(located.document.file, f"sheet.{sheet.name}", "")

        def section(one: LocatedValue) -> LocatedValue:
            changes = self._words(one, use.being("section"), "title", "about")
            changes |= _each(one, "fields", partial(self._field, use))
            for key in ("roll", "actions"):
                changes |= _each(one, key, partial(self._action, use))
            return _changed(one, changes)

        changes = self._words(located, use, "about", title=sheet.title)
        changes |= _each(located, "sections", section)
        changes |= _each(located, "totals", partial(self._field, use))
        if located["name"] and sheet.named_by:
            changes["name"] = _holding(located["name"], sheet.named_by.name)
        return _changed(located, changes)

    def _field(self, use: Use, located: LocatedValue, *, is_written: bool = False) -> LocatedValue:
        """What a player writes is saved under the original's words, so only its title changes."""
        label = located["write"].text or (located.text if is_written else "")
        changes = self._words(located, use.being("field"), "about", title=label)
        changes |= _each(located, "columns", partial(self._field, use, is_written=bool(label)))
        changes |= _each(located, "blank", partial(self._line, use.being("line of a blank sheet")))
        changes |= _each(located, "actions", partial(self._action, use))
        return _changed(located, changes, "write")

    def _action(self, use: Use, located: LocatedValue) -> LocatedValue:
        changes = self._words(located, use.being("button"), "title")
        outcomes = _each(located, "says", partial(self._line, use.being("outcome of an action")))
        return _changed(located, changes | outcomes)

    def _line(self, use: Use, located: LocatedValue) -> LocatedValue:
        if isinstance(located.value, dict):
            return _changed(located, {"text": self._line(use, located["text"])})
        return _holding(located, self.texts.say(located.text, use)) if located else located


def _items(column: Column, cells: Cells) -> Iterable[tuple[Value, str]]:
    """Each record in these cells."""
    whole = replace(column, fields=())
    return ((record, at) for cell, at in cells for _, record in leaves(whole, cell))
