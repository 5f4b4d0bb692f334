"""The texts that only a resolved game has: its examples' results, and titles made from names."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from rulewright.layers.translation.texts import Texts, Use
from rulewright.model.book import Game
from rulewright.model.columns import Value
from rulewright.model.formulas import Example, RecordValue
from rulewright.model.sheets import SheetField
from rulewright.names import title_of


def with_labels(game: Game, labels: Mapping[str, str]) -> Game:
    def shown(value: Value) -> Value:
        if isinstance(value, RecordValue):
            return RecordValue(shown(value.fields))
        if isinstance(value, Mapping):
            return MappingProxyType({key: shown(part) for key, part in value.items()})
        if type(value) is tuple:
            return tuple(map(shown, value))
        return labels.get(value, value) if isinstance(value, str) else value

    def example(one: Example) -> Example:
        return replace(one, results=tuple((step, shown(value)) for step, value in one.results))

    formulas = {
        name: replace(formula, examples=tuple(map(example, formula.examples)))
        for name, formula in game.formulas.items()
    }
    return replace(game, formulas=MappingProxyType(formulas))


def with_titles(game: Game, texts: Texts) -> Game:
    """On a sheet, a field of a record that some step makes is titled by its name."""

    def titled(field: SheetField, use: Use) -> SheetField:
        title = field.title
        if field.kind == "step" and title == title_of(field.name.rpartition(".")[2]):
            title = texts.say(title, use)
        return replace(field, title=title, columns=tuple(titled(c, use) for c in field.columns))

    sheets = {}
    for name, sheet in game.sheets.items():
        use = Use(game.source, f"sheet.{name}", "field title")
        sections = (
            replace(section, entries=tuple(titled(entry, use) for entry in section.entries))
            for section in sheet.sections
        )
        totals = tuple(titled(total, use) for total in sheet.totals)
        sheets[name] = replace(sheet, sections=tuple(sections), totals=totals)
    return replace(game, sheets=MappingProxyType(sheets))
