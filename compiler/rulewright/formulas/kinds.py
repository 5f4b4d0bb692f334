"""How the types of expressions fit together, and what messages call them."""

from rulewright.model.expressions import Field, Kind, Type

INTEGER = Type("integer")
NUMBER = Type("number")
BOOLEAN = Type("boolean")
TEXT = Type("text")
DICE = Type("dice")
NOTHING = Type("nothing")
NONE = Type("nothing", optional=True)
NUMBERS: tuple[Kind, ...] = ("integer", "number")
# The kinds that can be compared with == and turned into text.
SIMPLE = (*NUMBERS, "boolean", "text", "dice", "range", "row", "table", "rule", "nothing")

_WORDS = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "text": "text",
    "dice": "dice",
    "range": "a range",
    "table": "a table",
    "grid": "a grid",
    "row": "a row",
    "list": "a list",
    "record": "a record",
    "rule": "a rule",
    "nothing": "None",
}


def list_of(item: Type) -> Type:
    return Type("list", item=Field(item))


def item_of(container: Type) -> Type:
    return container.item.type if container.item else NOTHING


def common(a: Type, b: Type) -> Type | None:
    """The narrowest type that holds both, if there is one."""
    optional = a.optional or b.optional
    a, b = a.with_optional(optional), b.with_optional(optional)
    if a == b or b.kind == "nothing":
        return a
    if a.kind == "nothing":
        return b
    if a.kind in NUMBERS and b.kind in NUMBERS:
        return Type("number", optional)
    if a.kind != b.kind:
        return None
    if a.kind == "text":
        choices = tuple(dict.fromkeys(a.choices + b.choices)) if a.choices and b.choices else ()
        return Type("text", optional, choices=choices)
    if a.signature and b.signature:
        ours, others = a.signature, b.signature
        columns = tuple(dict.fromkeys(ours.columns + others.columns))
        alike = (ours.gives, ours.sees) == (others.gives, others.sees)
        return Type("rule", optional, signature=ours._replace(columns=columns)) if alike else None
    if a.item and b.item and a.key == b.key:
        item = _common_field(a.item, b.item)
        return item and Type(a.kind, optional, a.key, item)
    if a.kind == "record" and dict(a.fields).keys() == dict(b.fields).keys():
        theirs = dict(b.fields)
        fields = [(name, _common_field(field, theirs[name])) for name, field in a.fields]
        found = tuple((name, field) for name, field in fields if field)
        record = Type("record", optional, fields=found, titles=a.titles or b.titles)
        return record if len(found) == len(fields) else None
    return None


def _common_field(a: Field, b: Field) -> Field | None:
    both = common(a.type, b.type)
    return Field(both, a.unknown or b.unknown) if both else None


def parts(whole: Type) -> list[Type]:
    """The types directly inside a list, a grid or a record."""
    return [whole.item.type] if whole.item else [field.type for _, field in whole.fields]


def holds_unknown(whole: Type) -> bool:
    fields = [whole.item] if whole.item else [field for _, field in whole.fields]
    return any(field.unknown or holds_unknown(field.type) for field in fields)


def fits(given: Type, wanted: Type) -> bool:
    """Whether a value can be an argument of this type. Its bounds are checked when it runs."""
    if given.kind == "nothing":
        return wanted.optional or not given.optional
    if wanted.kind == "row":
        return given.kind in ("text", "integer") or (given.kind, given.key) == ("row", wanted.key)
    if wanted.kind == "number":
        return given.kind in NUMBERS
    if given.kind != wanted.kind or (wanted.key and given.key != wanted.key):
        return False
    if given.item and wanted.item:
        return fits(given.item.type, wanted.item.type)
    have, need = dict(given.fields), dict(wanted.fields)
    return have.keys() <= need.keys() and all(
        fits(have[name].type, field.type) if name in have else field.omissible
        for name, field in need.items()
    )


def word(kind: str) -> str:
    return _WORDS[kind]


def describe(kind: Type) -> str:
    if kind.kind == "row":
        return f"a row of {kind.key.name or 'a roll table'}"
    if kind.kind == "list":
        item = item_of(kind)
        return "an empty list" if item == NOTHING else f"a list (each {describe(item)})"
    if kind.kind == "record":
        return f"a record of {', '.join(name for name, _ in kind.fields)}"
    if kind.signature:
        sees = ", ".join(name for name, _ in kind.signature.sees) or "nothing"
        return f"a rule (which sees {sees} and gives {describe(kind.signature.gives)})"
    return _WORDS[kind.kind]
