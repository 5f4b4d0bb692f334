"""What changed in a cell, a passage or a column's declaration."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.compare.changes import (
    added,
    from_to,
    in_quotes,
    label,
    prose_change,
    removed,
    reworded,
    text_change,
)
from rulewright.compare.normalize import Normalizer
from rulewright.compare.pairs import Matching, Pairs
from rulewright.formulas.translate.readable import readable
from rulewright.i18n import N_, gettext, is_english
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.expressions import Expression
from rulewright.model.prose import Prose
from rulewright.model.runs import DOES_NOT_APPLY
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import gap_in, show, show_with_unit

_FLAGS = {"optional": N_("optional"), "unknown": N_("possibly unknown"), "many": N_("a list")}
_TARGETS = {"to": N_("refers to"), "across": N_("across"), "result_of": N_("takes")}
_OPTIONS = (N_("unit"), N_("dice"), N_("minimum"), N_("maximum"))


def cell_text(column: Column, value: Value, book: Rulebook) -> str:
    """A cell, or a cell of a grid, as it reads in a sentence."""
    if gap := gap_in(value):
        return gettext("not applicable") if gap is DOES_NOT_APPLY else gap.text
    if column.type.free_text:
        return in_quotes(show(column, value, book))
    return show_with_unit(column, value, book)


def filled(column: Column, whole: Value, book: Rulebook) -> Iterator[str]:
    """Each part of a whole cell that applies, with its label."""
    for key, value in whole.items() if column.across else [("", whole)]:
        if value is not None:
            yield f"{_label(column, key, book)} {cell_text(column, value, book)}"


def _label(column: Column, key: str, book: Rulebook) -> str:
    return label(column.title) + (f" ({book.row_name(column.across, key)})" if key else "")


class Comparer:
    def __init__(self, matching: Matching) -> None:
        self.matching = matching
        self.old, self.new = Normalizer.of_both(matching)

    def cell(self, old: Column, before: Value, new: Column, after: Value) -> Iterator[str]:
        """A whole cell. A grid's cells under a row that was added are listed too."""
        if not (old.across or new.across):
            yield from self._value(label(new.title), old, before, new, after)
            return
        cells = before.items() if old.across else ()
        earlier = {self.old.row(old.across, key): value for key, value in cells}
        for key, value in after.items() if new.across else [("", after)]:
            name = _label(new, key, self.new.book)
            if key in earlier:
                yield from self._value(name, old, earlier[key], new, value)
            elif value is not None:
                yield gettext(
                    "{name} is {value}", name=name, value=cell_text(new, value, self.new.book)
                )

    def _value(
        self, name: str, old: Column, before: Value, new: Column, after: Value
    ) -> Iterator[str]:
        alike = old.type == new.type and old.many == new.many
        if alike and self.old.cell(old, before) == self.new.cell(new, after):
            return
        there = not any(value is None or value is UNKNOWN for value in (before, after))
        shown = show(old, before, self.old.book), show(new, after, self.new.book)
        if not alike and (before is after or (there and _same_figure(before, after, shown))):
            return
        single = there and alike and not new.many
        if single and new.fields:
            for a, b in _by_name(old.fields, new.fields).kept():
                for change in self.cell(a, before[a.name], b, after[b.name]):
                    yield f"{name}, {change}"
        elif single and new.type.marked_up:
            yield from prose_change(name, before, after)
        elif single and new.type.free_text:
            yield f"{name} {reworded(before, after)}"
        elif single and shown[0] == shown[1]:
            # Rounded figures, or rows of one name, differ in a way that is not shown.
            yield f"{name} {from_to(before, after)}"
        else:
            earlier = replace(old, unit="") if there and old.unit == new.unit else old
            texts = cell_text(earlier, before, self.old.book), cell_text(new, after, self.new.book)
            yield f"{name} {from_to(*texts)}"

    def prose(self, name: str, old: Prose | None, new: Prose | None) -> Iterator[str]:
        if old != new and self.old.prose(old) != self.new.prose(new):
            yield from prose_change(name, old, new)

    def expression(
        self, name: str, old: Expression | None, new: Expression | None
    ) -> Iterator[str]:
        if self.old.expression(old) != self.new.expression(new):
            texts = [
                readable(book, e) if e else ""
                for book, e in zip(self.matching.books, (old, new), strict=True)
            ]
            if old and new and texts[0] == texts[1]:
                texts = [old.source, new.source]
            yield next(
                text_change(name, *texts),
                gettext("{name} now reads something else of that name", name=name),
            )

    def declaration(self, old: Column, new: Column) -> Iterator[str]:
        """How a column, field or input is declared. How its numbers are shown is no rule."""
        if old.name != new.name:
            yield gettext("renamed from {old} to {new}", old=old.name, new=new.name)
        elif old.title != new.title:
            yield f"{gettext('title')} {reworded(old.title, new.title)}"
        options = _plain_options(old), _plain_options(new)
        for option in {**options[0], **options[1]}:
            before, after = (some.get(option) for some in options)
            if before != after:
                yield f"{gettext(option)} {from_to(_or_none(before), _or_none(after))}"
        for option, words in _FLAGS.items():
            if getattr(old, option) != getattr(new, option):
                message = N_("now {state}") if getattr(new, option) else N_("no longer {state}")
                yield gettext(message, state=gettext(words))
        for option, words in _TARGETS.items():
            before, after = getattr(old, option), getattr(new, option)
            if self.old.key(before) != after:
                yield gettext(
                    "{option} {new} instead of {old}",
                    option=gettext(words),
                    new=_or_none(after),
                    old=_or_none(before),
                )
        if (old.then and (self.old.key(old.then[0]), self.old.column(*old.then))) != new.then:
            rolls = (_or_none(".".join(column.then or ())) for column in (old, new))
            yield gettext("next roll") + f" {from_to(*rolls)}"
        choices = Pairs(dict.fromkeys(old.of), dict.fromkeys(new.of)).by_name()
        for verb, some in ((added, choices.added), (removed, choices.removed)):
            yield from (verb(gettext("choice {name}", name=in_quotes(one))) for one in some)
        if (old.default is None) != (new.default is None):
            now = new.default is not None
            name = gettext("default")
            yield f"{name} {cell_text(new, new.default, self.new.book)}" if now else removed(name)
        else:
            yield from self._value(gettext("default"), old, old.default, new, new.default)
        yield from self.expression(gettext("formula"), old.formula, new.formula)
        yield from self.prose(gettext("description"), old.about, new.about)
        if old.rule and new.rule:
            # What a rule gives is named after its column, whose renaming is told already.
            gives = replace(old.rule.gives, name=new.rule.gives.name, title=new.rule.gives.title)
            changes = self.declaration(gives, new.rule.gives)
            yield from (f"{gettext('result')}, {change}" for change in changes)
            yield from self.declarations(gettext("input"), _by_name(old.rule.sees, new.rule.sees))
        yield from self.declarations(gettext("field"), _by_name(old.fields, new.fields))

    def declarations(self, noun: str, pairs: Pairs[Column]) -> Iterator[str]:
        yield from (added(f"{noun} {column.title}") for column in pairs.added.values())
        yield from (removed(f"{noun} {column.title}") for column in pairs.removed.values())
        for old, new in pairs.kept():
            yield from (f"{noun} {new.title}, {change}" for change in self.declaration(old, new))


def type_words(column: Column) -> str:
    return column.type.name if is_english() else gettext(column.type.noun)


def _plain_options(column: Column) -> dict[str, object]:
    shared = {name: getattr(column, name) for name in _OPTIONS}
    shared[N_("priority")] = column.priority or None
    return {N_("type"): type_words(column), **shared, **column.own}


def _by_name(old: tuple[Column, ...], new: tuple[Column, ...]) -> Pairs[Column]:
    return Pairs({c.name: c for c in old}, {c.name: c for c in new}).by_name()


def _same_figure(before: Value, after: Value, shown: tuple[str, str]) -> bool:
    """Whether the value is unchanged, although the column's type has changed."""
    return shown[0] == shown[1] or (type(before) is type(after) and before == after)


def _or_none(option: object) -> str:
    return gettext("none") if option is None or option == "" else str(option)
