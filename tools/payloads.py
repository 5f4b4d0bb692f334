"""Declares in TypeScript what rulewright.payloads declares in Python, module for module.

A TypedDict becomes an interface and a TypeAlias a type. An upper-case name is a constant.
"""

import ast
import json
from collections.abc import Iterator
from importlib import import_module, resources
from types import EllipsisType

_PACKAGE = "rulewright.payloads"
_NAMES = {
    "str": "string",
    "int": "number",
    "float": "number",
    "bool": "boolean",
    "object": "unknown",
}


def declarations() -> dict[str, bytes]:
    files = (file for file in resources.files(_PACKAGE).iterdir() if file.name[0] != "_")
    sources = {file.name.removesuffix(".py"): file.read_text(encoding="utf-8") for file in files}
    return {f"{name}.ts": "\n".join(_module(name, text)).encode() for name, text in sources.items()}


def _module(name: str, source: str) -> Iterator[str]:
    yield f"// Generated from compiler/rulewright/payloads/{name}.py. Do not edit."
    for node in ast.parse(source).body:
        match node:
            case ast.ImportFrom(module=str(module)) if module.startswith(f"{_PACKAGE}."):
                names = ", ".join(alias.name for alias in node.names)
                yield f'import type {{ {names} }} from "./{module.rpartition(".")[2]}";'
            case ast.ClassDef():
                yield from _class(node)
            case ast.Assign([ast.Name(id)], ast.Call(ast.Name("TypedDict"), [_, ast.Dict() as of])):
                keys = (ast.literal_eval(key) for key in of.keys if key)
                yield from _interface(id, dict(zip(keys, of.values, strict=True)))
            case ast.AnnAssign(ast.Name(id), ast.Name("TypeAlias"), ast.expr() as value):
                yield f"export type {id} = {_type(value)};"
            case ast.Assign([ast.Name(id)]) | ast.AnnAssign(ast.Name(id)) if id.isupper():
                constant = getattr(import_module(f"{_PACKAGE}.{name}"), id)
                yield f"export const {id} = {json.dumps(constant, indent=2)} as const;"
    yield ""


def _class(node: ast.ClassDef) -> Iterator[str]:
    if about := ast.get_docstring(node):
        yield f"/** {about} */"
    bases = ", ".join(base for base in map(ast.unparse, node.bases) if base != "TypedDict")
    declared = (field for field in node.body if isinstance(field, ast.AnnAssign))
    yield from _interface(
        f"{node.name} extends {bases}" if bases else node.name,
        {ast.unparse(field.target): field.annotation for field in declared},
        total="total=False" not in map(ast.unparse, node.keywords),
    )


def _interface(head: str, fields: dict[str, ast.expr], total: bool = True) -> Iterator[str]:
    yield f"export interface {head} {{"
    for name, annotation in fields.items():
        required = total
        match annotation:
            case ast.Subscript(ast.Name("Required" | "NotRequired" as wrapper), inner):
                required, annotation = wrapper == "Required", inner
        yield f"  {name}{'' if required else '?'}: {_type(annotation)};"
    yield "}"


def _type(node: ast.expr) -> str:
    match node:
        case ast.Constant(None):
            return "null"
        case ast.Constant(str(quoted)):
            return _type(ast.parse(quoted, mode="eval").body)
        case ast.Name(name) if name != "Any":
            return _NAMES.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name("Literal"), inner):
            values = inner.elts if isinstance(inner, ast.Tuple) else [inner]
            return " | ".join(json.dumps(ast.literal_eval(value)) for value in values)
        case ast.Subscript(ast.Name("list" | "Sequence"), item) | ast.Subscript(
            ast.Name("tuple"), ast.Tuple([item, ast.Constant(EllipsisType())])
        ):
            return f"Array<{_type(item)}>"
        case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)):
            return f"[{', '.join(map(_type, items))}]"
        case ast.Subscript(ast.Name("dict" | "Mapping"), ast.Tuple([_, value])):
            return f"{{ [key: string]: {_type(value)} }}"
    raise TypeError(f"a payload cannot be of the type {ast.unparse(node)}")
