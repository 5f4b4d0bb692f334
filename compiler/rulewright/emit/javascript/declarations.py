"""A game's TypeScript declarations. web/library/api.d.ts has the types that they build on."""

import json
from collections.abc import Iterable, Iterator

from rulewright.columns.cells import field_type, result_class
from rulewright.columns.stored import table_class
from rulewright.model.book import Game, Rulebook
from rulewright.model.expressions import Field, Signature, Type
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose
from rulewright.model.tables import GameTable
from rulewright.names import class_name, python_name
from rulewright.views.descriptions import described

_SIMPLE = {
    "integer": "number",
    "number": "api.Exact",
    "boolean": "boolean",
    "dice": "api.Dice",
    "range": "api.Range",
    "nothing": "never",
}
# The further ways in which an argument may be written.
_ALSO = {
    "number": "string",
    "dice": "string | number",
    "table": "string",
    "range": "readonly [number | null, number | null]",
}
_RNG = "rng?: api.Rng"
# What every object inherits, so that to TypeScript it is never left out.
_INHERITED = frozenset(
    [
        "constructor",
        "hasOwnProperty",
        "isPrototypeOf",
        "propertyIsEnumerable",
        "toLocaleString",
        "toString",
        "valueOf",
    ]
)
# The maps that list a game's parts, or a package's, with the type of each part.
LISTINGS = {"tables": "api.Table", "formulas": "(inputs?: Record<string, unknown>) => unknown"}


def _comment(*texts: str | Prose | None, indent: str = "") -> str:
    words = " ".join(
        (plain_text(text) if isinstance(text, Prose) else text) for text in texts if text
    )
    return f"{indent}/** {' '.join(words.split()).replace('*/', '* /')} */\n" if words else ""


def _interface(name: str, members: Iterable[tuple[str, str]], about: str, bases: str = "") -> str:
    body = "".join(f"{_comment(note, indent='  ')}  {member};\n" for member, note in members)
    return f"{_comment(about)}export interface {name}{bases and f' extends {bases}'} {{\n{body}}}\n"


def game_declarations(book: Rulebook, game: Game) -> str:
    types = _Types(book, game)
    parts = [part for table in game.tables.values() for part in types.table(table)]
    parts += [part for formula in game.formulas.values() for part in types.formula(formula)]
    # Declared under other names, since a table's own may be a reserved word.
    names = {python_name(name): f"t_{python_name(name)}" for name in game.tables}
    names |= {python_name(name): f"f_{python_name(name)}" for name in game.formulas}
    for name, kind in LISTINGS.items():
        if name not in names:
            names[name] = f"all_{name}"
            parts.append(f"declare const all_{name}: ReadonlyMap<string, {kind}>;\n")
    imports = (f'import type * as g_{name} from "./{name}.js";\n' for name in sorted(types.others))
    return "".join(
        [
            'import type * as api from "../runtime/api.js";\n',
            *imports,
            *(f"\n{part}" for part in parts),
            "\nexport declare const _name: string;\n",
            f"export {{ {', '.join(f'{own} as {name}' for name, own in names.items())} }};\n",
        ]
    )


class _Types:
    def __init__(self, book: Rulebook, game: Game) -> None:
        self.book, self.game = book, game
        # The other games whose rows it names.
        self.others: set[str] = set()

    def table(self, table: GameTable) -> Iterator[str]:
        row, cells = self._row(table.key), class_name(table.name, "Cells")
        columns = [(python_name(n), field_type(c), c) for n, c in table.columns.items()]
        members = [(f"readonly id: {' | '.join(map(json.dumps, table.rows)) or 'string'}", "")]
        members += [(f"readonly {n}: {self.of(field)}", described(c)) for n, field, c in columns]
        if all(name != "replace" for name, *_ in columns):
            about = "A checked copy with these cells, and its computed cells worked out again."
            members.append((f"replace(cells: {cells}): {row}", about))
        bases = f"api.Row, api.Replaceable<{cells}>"
        yield _interface(row, members, f"One row of {table.title}.", bases)
        given = ((_optional(n, self.accepting(f)), "") for n, f, c in columns if not c.computed)
        yield _interface(cells, given, f"What a copy of a row of {table.title} takes.")
        kind = f"api.{table_class(table).__name__}<{row}>"
        about = _comment(f"{table.title}.", table.about)
        yield f"{about}declare const t_{python_name(table.name)}: {kind};\n"

    def formula(self, formula: Formula) -> Iterator[str]:
        inputs, pairs = (
            class_name(formula.name, "Inputs"),
            [*zip(formula.inputs.values(), formula.takes, strict=True)],
        )
        members = [(self._input(python_name(c.name), field), described(c)) for c, field in pairs]
        members += [(_RNG, "")] if formula.rolls else []
        yield _interface(
            inputs, members or [("[name: string]: never", "")], f"The inputs of {formula.title}."
        )
        if not formula.result:
            steps = (
                (
                    f"readonly {python_name(s.name)}: {self.of(Field(s.value.tree.type))}",
                    described(s),
                )
                for s in formula.steps
            )
            about, base = f"The steps of {formula.title}.", f"api.Steps<{json.dumps(formula.key)}>"
            yield _interface(result_class(formula.key), steps, about, base)
        parameter = _parameter(formula.takes, inputs)
        gives, name = self.of(Field(formula.returns)), python_name(formula.name)
        about = _comment(f"{formula.title}.", formula.about)
        yield f"{about}declare function f_{name}({parameter}): {gives};\n"

    def of(self, field: Field) -> str:
        """The type of a value that is given out."""
        more = ["api.Unknown"] * field.unknown + ["null"] * field.type.optional
        return " | ".join([self._plain(field.type), *more])

    def accepting(self, field: Field) -> str:
        """The type of an argument, which may be written in more ways than a result is."""
        kind = field.type
        if kind.kind == "list" and kind.item:
            # A text can be iterated over too, and is no list.
            forms = [f"(Iterable<{self.accepting(kind.item)}> & object)"]
        elif kind.kind == "grid" and kind.item:
            forms = [
                f'{{ readonly [Id in {self._row(kind.key)}["id"]]?: {self.accepting(kind.item)} }}'
            ]
        elif kind.kind == "row":
            forms = [f"api.RowLike<{self._row(kind.key)}>"]
        elif kind.kind == "record" and kind.key:
            forms = [result_class(kind.key), class_name(kind.key.name, "Inputs")]
        elif kind.kind == "record":
            forms = [_object(self._input(name, one) for name, one in kind.fields)]
        else:
            forms = [self._plain(kind), *filter(None, [_ALSO.get(kind.kind)])]
        more = ["api.Unknown"] * field.unknown + ["null"] * (field.omissible or kind.optional)
        return " | ".join([*forms, *more])

    def _input(self, name: str, field: Field) -> str:
        kind = self.accepting(field)
        return _optional(name, kind) if _is_omissible(field) else f"{name}: {kind}"

    def _plain(self, kind: Type) -> str:
        match kind.kind:
            case "text":
                return " | ".join(map(json.dumps, kind.choices)) or "string"
            case "row":
                return self._row(kind.key)
            case "table":
                base = table_class(self.book.tables[kind.key]).__name__ if kind.key else "RollTable"
                return f"api.{base}<{self._row(kind.key)}>"
            case "list" if kind.item:
                return f"ReadonlyArray<{self.of(kind.item)}>"
            case "grid" if kind.item:
                return f'{{ readonly [Id in {self._row(kind.key)}["id"]]: {self.of(kind.item)} }}'
            case "record" if kind.key:
                return result_class(kind.key)
            case "record":
                return _object(f"readonly {name}: {self.of(one)}" for name, one in kind.fields)
            case "rule" if kind.signature:
                return self._rule(kind.signature)
        return _SIMPLE[kind.kind]

    def _row(self, key: Key) -> str:
        if not key:
            return "api.Row"
        if key.game == self.game.name:
            return class_name(key.name, "Row")
        self.others.add(python_name(key.game))
        return f"g_{python_name(key.game)}.{class_name(key.name, 'Row')}"

    def _rule(self, signature: Signature) -> str:
        inputs = _object([*(self._input(name, seen) for name, seen in signature.sees), _RNG])
        parameter = _parameter((seen for _, seen in signature.sees), inputs)
        return f"(api.Rule & (({parameter}) => {self.of(Field(signature.gives))}))"


def _is_omissible(field: Field) -> bool:
    cell = field.type.item if field.type.kind == "grid" else None
    return (cell or field).omissible


def _optional(name: str, kind: str) -> str:
    return f'{name}?: {kind} | Object["{name}"]' if name in _INHERITED else f"{name}?: {kind}"


def _object(members: Iterable[str]) -> str:
    return f"{{ {'; '.join(members)} }}"


def _parameter(inputs: Iterable[Field], kind: str) -> str:
    return f"inputs{'?' if all(map(_is_omissible, inputs)) else ''}: {kind}"
