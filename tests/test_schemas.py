"""The schemas are valid and described, and serve editors under an independent validator."""

import json

import pytest
from check_jsonschema import main as check_jsonschema
from click.testing import CliRunner
from jsonschema import Draft202012Validator
from tests.projects import HARBOUR, REPOSITORY

from rulewright.columns.types import TYPES

SCHEMAS = {
    path.name: json.loads(path.read_bytes()) for path in sorted(REPOSITORY.glob("schemas/*.json"))
}


def properties(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for part in (
        schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
    ):
        yield from properties(part)


def accepts(schemas, file, name):
    own = schemas / f"{name.partition('/')[2]}.schema.json"
    schema = schemas / f"{name}.schema.json"
    return CliRunner().invoke(
        check_jsonschema, ["--schemafile", str(schema if schema.exists() else own), str(file)]
    )


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_valid_and_describes_every_property(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert {bool(value.get("description")) for _, value in properties(SCHEMAS[name])} == {True}


def test_the_schema_names_the_types_that_the_compiler_has():
    column = SCHEMAS["column.schema.json"]
    assert column["$defs"]["type"]["examples"] == list(TYPES)


@pytest.mark.parametrize("root", [REPOSITORY, HARBOUR], ids=["shipped", "harbour"])
def test_the_exported_schemas_accept_every_file(root, built):
    for file in root.glob("tables/*/*.yaml"):
        result = accepts(
            built(root, "schemas") / "schemas", file, f"{file.parent.name}/{file.stem}"
        )
        assert result.exit_code == 0, result.output


def test_the_exported_schemas_reject_a_misspelled_column_and_offer_choices(built, tmp_path):
    schemas, typed = (
        built(HARBOUR, "schemas") / "schemas",
        (HARBOUR / "tables/harbour/goods.yaml").read_bytes(),
    )
    (tmp_path / "goods.yaml").write_bytes(typed.replace(b"fragile: Yes", b"fragle: Yes"))
    assert (
        "'fragle' was unexpected"
        in accepts(schemas, tmp_path / "goods.yaml", "harbour/goods").output
    )
    offered = json.dumps(
        dict(properties(json.loads((schemas / "harbour/goods.schema.json").read_bytes())))
    )
    assert '["Bulk", "Fine"]' in offered and '"far-light"' in offered
