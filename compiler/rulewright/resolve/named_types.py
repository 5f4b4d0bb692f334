"""Puts the declarations that game.yaml names under `types` in the places that use them."""

from collections.abc import Collection
from typing import NamedTuple

from rulewright import limits
from rulewright.columns.types import RESULT, TYPES
from rulewright.names import suggestion
from rulewright.problems import AlreadyReportedError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue

_FOREIGN_TYPES = {
    "string": "text", "str": "text", "int": "integer", "float": "number", "decimal": "number",
    "bool": "boolean", "enum": "choice", "reference": "ref", "object": "record",
}  # fmt: skip


class _Expanded(NamedTuple):
    declaration: LocatedValue
    # The fields that it has at any depth, and how deep those and the types that it uses go.
    size: int = 0
    depth: int = 0


class NamedTypes:
    """A declaration with a mistake is marked as invalid, and so is each that uses it."""

    def __init__(self, game: LocatedValue, misplaced: Collection[str] = ()) -> None:
        """The `misplaced` types are declared in another file, which has been reported."""
        self._misplaced = misplaced
        self._entered = dict(game["types"].entries())
        # A type that is not found may then be one that could not be read.
        self._incomplete = not (game or game.is_valid) or (
            not game["types"] and bool(game.invalid_keys)
        )
        self._expanded: dict[str, _Expanded] = {}
        self._open: list[str] = []
        self._fields_left = limits.FIELDS_OF_TYPES
        self.declarations = game["types"].with_entries(
            {name: self._named(name, 0).declaration for name in self._entered}
        )

    def expand(self, holder: LocatedValue, key: str, *, is_input: bool = False) -> LocatedValue:
        """`holder`, with built-in types alone in the declarations under `key`."""
        if not (isinstance(holder.value, dict) and isinstance(holder[key].value, dict)):
            return holder
        inner = {n: self._one(d, is_input).declaration for n, d in holder[key].entries()}
        return holder.with_entries(dict(holder.entries()) | {key: holder[key].with_entries(inner)})

    def _named(self, name: str, above: int) -> _Expanded:
        if (found := self._expanded.get(name)) is None:
            self._open.append(name)
            found = self._expanded[name] = self._one(self._entered[name], True, above)
            self._open.pop()
        return found

    def _one(self, declaration: LocatedValue, is_input: bool, above: int = 0) -> _Expanded:
        try:
            if not declaration.is_valid:
                raise AlreadyReportedError
            is_bare = isinstance(declaration.value, str)
            named = declaration if is_bare else declaration["type"]
            base, size, depth = self._base(named, is_input, above)
            options = {"type": named, **dict(base.entries())} if base else {"type": named}
            options |= {key: value for key, value in declaration.entries() if key != "type"}
            parts: list[_Expanded] = []
            for key in (key for key in ("fields", "sees") if declaration[key]):
                inner = {
                    n: self._one(d, is_input, above + 1) for n, d in declaration[key].entries()
                }
                options[key] = declaration[key].with_entries(
                    {name: part.declaration for name, part in inner.items()}
                )
                parts += inner.values()
            if declaration["gives"]:
                parts.append(self._one(declaration["gives"], is_input, above + 1))
                options["gives"] = parts[-1].declaration
            if parts:
                # Its own fields replace the type's, where a rule may keep one of its two parts.
                kept = (0, 0) if declaration["fields"] else (size, depth)
                size = kept[0] + sum(part.size + 1 for part in parts)
                depth = max(kept[1], *(part.depth + 1 for part in parts))
            return _Expanded(declaration.with_entries(options), size, depth)
        except AlreadyReportedError:
            declaration.mark_invalid()
            return _Expanded(declaration)

    def _base(
        self, named: LocatedValue, is_input: bool, above: int
    ) -> tuple[LocatedValue | None, int, int]:
        """The game's type of this name, with its size and depth. None for a built-in one."""
        name = named.text
        # A game's type wins over a built-in one, which only its own declaration can still name.
        if name in TYPES and (name not in self._entered or self._open[-1:] == [name]):
            return None, 0, 0
        if name not in self._entered:
            if not (self._incomplete or name in self._misplaced):
                self._report_unknown(named, is_input)
        elif name in self._open:
            cycle = " → ".join([*self._open[self._open.index(name) :], name])
            named.report(Code.BAD_OPTION, f"this type contains itself: {cycle}")
        elif above > limits.NESTING:
            _report_too_deep(named)
        elif (base := self._named(name, above + 1)).declaration.is_valid and self._fields_left >= 0:
            self._fields_left -= base.size
            if above + base.depth > limits.NESTING:
                _report_too_deep(named)
            elif self._fields_left >= 0:
                return base._replace(depth=base.depth + 1)
            else:
                message = f"this game's types stand for over {limits.FIELDS_OF_TYPES:,} fields"
                named.report(
                    Code.TOO_LARGE, message, "Keep large records in a table, and use a ref."
                )
        raise AlreadyReportedError

    def _report_unknown(self, named: LocatedValue, is_input: bool) -> None:
        choices = [
            name for name in (*self._entered, *TYPES) if is_input or TYPES.get(name) is not RESULT
        ]
        meant = _FOREIGN_TYPES.get(named.text.lower(), named.text)
        message = f"{quoted(named.text)} is not a type"
        named.report(Code.UNKNOWN_TYPE, message, suggestion(meant, choices))


def _report_too_deep(named: LocatedValue) -> None:
    named.report(Code.TOO_DEEP, f"types and fields are nested more than {limits.NESTING} deep")
