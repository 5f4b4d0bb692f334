"""References within the schema of the `json` export."""

from urllib.parse import quote

from rulewright.model.columns import Schema


def definition(name: str) -> Schema:
    return {"$ref": "#/$defs/" + quote(name.replace("~", "~0").replace("/", "~1"))}
