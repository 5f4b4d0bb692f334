"""The usual pipeline on the same rows: check-jsonschema, datamodel-code-generator and MkDocs."""

import json
from pathlib import Path

from benchmarks.processes import Command, tool
from benchmarks.projects import GROUPS, Tables, rows_as_yaml, write

_PROPERTIES = {
    "name": {"type": "string"},
    "group": {"enum": GROUPS},
    "damage": {"type": "string", "pattern": r"^\d+d\d+(\+\d+)?$"},
    "range": {"type": "integer", "minimum": 1},
    "weight": {"type": "number"},
    "cost": {"type": "integer"},
    "attacks": {"type": "integer"},
    "rare": {"type": "boolean"},
    "ammunition": {"type": "string"},
    "description": {"type": "string"},
}
_CONFIG = "site_name: Game\ntheme: {name: material, font: false}\nplugins: [search, table-reader]\n"


def write_baseline(root: Path, tables: Tables) -> list[Command]:
    """Its three commands. All tables share one schema, which is the quickest way for it."""
    row = {"type": "object", "properties": _PROPERTIES, "required": list(_PROPERTIES)}
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "array"}
    write(
        root / "schema.json", json.dumps(schema | {"items": row | {"additionalProperties": False}})
    )
    write(root / "mkdocs.yml", _CONFIG)
    write(root / "docs/index.md", "# Game\n")
    for name, rows in tables.items():
        write(root / f"tables/{name}.yaml", rows_as_yaml(rows))
        write(root / f"docs/{name}.md", f"# {name}\n\n{{{{ read_yaml('tables/{name}.yaml') }}}}\n")
    generate = [
        "--input",
        "schema.json",
        "--input-file-type",
        "jsonschema",
        "--output",
        "models.py",
    ]
    return [
        [
            tool("check-jsonschema"),
            "--schemafile",
            "schema.json",
            *(f"tables/{n}.yaml" for n in tables),
        ],
        [tool("datamodel-codegen"), *generate],
        [tool("mkdocs"), "build", "--quiet"],
    ]
