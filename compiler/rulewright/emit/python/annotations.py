"""The annotations of one game's modules, with the protocols that they need.

They name types through `_t`, the package's `_library`, and `_game`. Both import a name only when it
is read, so `typing.get_type_hints` finds each and a plain import pays for none.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulewright.columns.cells import field_type, result_class
from rulewright.columns.stored import table_class
from rulewright.formulas import kinds, program
from rulewright.formulas.translate.code import string
from rulewright.model.book import Game, Rulebook
from rulewright.model.expressions import Field, Signature, Type
from rulewright.model.keys import Key
from rulewright.names import class_name, python_name

# What `_t` has. A place that starts with a dot is in the package.
PLACES = {
    **dict.fromkeys(("Any", "Literal", "Never"), "typing"),
    **dict.fromkeys(("Callable", "Iterable", "Mapping"), "collections.abc"),
    "Fraction": "fractions",
    "ModuleType": "types",
    "Random": "random",
    "Dice": "._runtime.dice",
    **dict.fromkeys(("Odds", "RecordOdds"), "._runtime.odds"),
    **dict.fromkeys(("Row", "Table", "LookupTable", "RollTable"), "._runtime.tables"),
    **dict.fromkeys(("Grid", "Range", "Unknown"), "._runtime.values"),
}
_SIMPLE = {"integer": "int", "boolean": "bool", "dice": "Dice", "range": "Range"}


class Protocol(NamedTuple):
    name: str
    fields: tuple[tuple[str, str], ...]
    # For a rule cell: its `__call__`, from the parameters on.
    call: str = ""


def row_class(table_key: Key) -> str:
    return class_name(table_key.name, "Row")


def table_place(package: str, table_key: Key) -> str:
    return f"{package}.{python_name(table_key.game)}._tables.{python_name(table_key.name)}"


def field_names(kind: Type) -> Iterator[str]:
    yield from (name for name, _ in kind.fields)
    if kind.signature:
        for part in (kind.signature.gives, *(seen.type for _, seen in kind.signature.sees)):
            yield from field_names(part)
    for part in kinds.parts(kind):
        yield from field_names(part)


class Annotations:
    """`taken` holds the authors' names in the game: a column `int` must not hide the type."""

    def __init__(self, book: Rulebook, game: str, taken: Iterable[str]) -> None:
        self.book = book
        self.game = game
        self.taken = set(taken)
        self._protocols: dict[Protocol, str] = {}

    def name(self, name: str) -> str:
        """What the modules call a built-in, or one of `PLACES`."""
        if name in PLACES:
            return f"_t.{name}"
        return f"_t.builtins.{name}" if name in self.taken else name

    def exported(self, game: str, name: str) -> str:
        return f"_game.{name}" if game == self.game else f"_t.package.{python_name(game)}.{name}"

    def of(self, field: Field, hint: str = "") -> str:
        """The type of a value that is given out. `hint` names any record in it."""
        options = [self._plain(field.type, hint)]
        options += [self.name("Unknown")] if field.unknown else []
        if field.type.optional:
            options = [*(options if field.type.kind != "nothing" else []), "None"]
        return " | ".join(options)

    def accepting(self, field: Field, hint: str) -> str:
        """The type of an argument, which may be written in more ways than a result is."""
        kind, name = field.type, self.name
        if kind.kind == "list" and kind.item:
            wider = f"{name('Iterable')}[{self.accepting(kind.item, hint)}]"
        elif kind.kind == "grid" and kind.item:
            wider = f"{name('Mapping')}[{name('str')}, {self.accepting(kind.item, hint)}]"
        else:
            others = {"number": ["float"], "dice": ["str"], "row": ["str", "int"], "table": ["str"]}
            forms = [self._plain(kind, hint), *map(name, others.get(kind.kind, ()))]
            if kind.kind == "range":
                forms.append(f"{name('tuple')}[{name('int')} | None, {name('int')} | None]")
            if kind.kind == "record" and not kind.key:
                forms.append(f"{name('Mapping')}[{name('str')}, {name('object')}]")
            wider = " | ".join(forms)
        return f"{wider} | {name('Unknown')}" if field.unknown else wider

    def _plain(self, kind: Type, hint: str) -> str:
        name = self.name
        match kind.kind:
            case "number":
                return f"{name('int')} | {name('Fraction')}"
            case "text" if kind.choices:
                return f"{name('Literal')}[{', '.join(map(string, kind.choices))}]"
            case "text":
                return name("str")
            case "row":
                return self._row(kind.key)
            case "table":
                base = table_class(self.book.tables[kind.key]).__name__ if kind.key else "RollTable"
                return f"{name(base)}[{self._row(kind.key)}]"
            case "list" if kind.item:
                return f"{name('tuple')}[{self.of(kind.item, hint)}, ...]"
            case "grid" if kind.item:
                return f"{name('Grid')}[{self.of(kind.item, hint)}]"
            case "record" if kind.key:
                return self.exported(kind.key.game, result_class(kind.key))
            case "record":
                return self._protocol(kind, hint)
            case "rule" if kind.signature:
                return self._rule(kind.signature, hint)
            case "nothing":
                return "None" if kind.optional else name("Never")
        return name(_SIMPLE[kind.kind])

    def _row(self, key: Key) -> str:
        return self.exported(key.game, row_class(key)) if key else self.name("Row")

    def _protocol(self, kind: Type, hint: str) -> str:
        """Records are typed by their shape, so one fits wherever those fields are wanted."""
        fields = tuple((name, self.of(field, f"{hint}_{name}")) for name, field in kind.fields)
        return self._named(Protocol("", fields), class_name(hint, "Record"))

    def _rule(self, signature: Signature, hint: str) -> str:
        parameters = ["_self" if "self" in dict(signature.sees) else "self", "/"]
        after_default = False
        for name, seen in signature.sees:
            annotation = self.accepting(seen, f"{hint}_{name}")
            if seen.omissible:
                annotation, after_default = f"{annotation} | None = None", True
            elif after_default and "*" not in parameters:
                parameters.append("*")
            parameters.append(f"{name}: {annotation}")
        parameters += [] if "*" in parameters else ["*"]
        parameters.append(f"rng: {self.name('Random')} | None = None")
        call = f"({', '.join(parameters)}) -> {self.of(Field(signature.gives), hint)}"
        shape = Protocol("", (("source", self.name("str")),), call)
        return self._named(shape, class_name(hint, "Rule"))

    def _named(self, shape: Protocol, name: str) -> str:
        if shape not in self._protocols:
            taken = name in self._protocols.values()
            self._protocols[shape] = f"{name}{len(self._protocols)}" if taken else name
        return f"_game.{self._protocols[shape]}"

    def protocols(self) -> list[Protocol]:
        """Ask once every annotation is made."""
        return [shape._replace(name=name) for shape, name in self._protocols.items()]


def annotations_for(book: Rulebook, game: Game) -> Annotations:
    taken: set[str] = set()
    types: list[Type] = []
    for table in game.tables.values():
        taken.update(map(python_name, table.columns))
        types += [field_type(column).type for column in table.columns.values()]
    for formula in game.formulas.values():
        steps = (step.name for step in formula.steps)
        taken.update(map(python_name, (formula.name, *formula.inputs, *steps)))
        types += [*(tree.type for tree in program.trees(formula)), *(f.type for f in formula.takes)]
    return Annotations(book, game.name, taken.union(*map(field_names, types)))
